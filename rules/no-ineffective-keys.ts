import type { Entry } from "../parsers/tree.js";
import { createRule, DEFINITIONS, namesOption, NO_NAMES, type Context } from "../lib/create-rule.js";
import { removeKeys, setKey } from "../lib/document/frontmatter-edits.js";
import { entryAt, isNull, stringOf } from "../lib/document/values.js";
import { ifHarmless } from "../lib/hosts/claude-code/harmless.js";
import { GUARD_EVENT } from "../lib/hosts/claude-code/hook-events.js";
import {
  findKeyMistake,
  findMisspelling,
  restrictionMeantBy,
  type KeyMistake,
} from "../lib/hosts/claude-code/key-mistakes.js";
import { suggestKey } from "../lib/hosts/claude-code/key-suggestions.js";
import { KEYS } from "../lib/hosts/claude-code/keys.js";
import { commandName } from "../lib/hosts/claude-code/skill-names.js";
import type { Definition } from "../lib/linted-file.js";
import { fold, nearMiss } from "../lib/near-miss.js";
import { relativeTo } from "../lib/project/paths.js";
import type { Suggestion } from "../lib/report.js";
import { REPLACE_MESSAGE } from "../lib/suggestions.js";

const messages = {
  misspelt: "Claude Code does not know `{{key}}`, so it does nothing. Use `{{meant}}`.",
  invented: "Claude Code has no `{{key}}` setting, so it does nothing. Remove it.",
  missingSpace:
    "With no space after `{{meant}}:`, YAML takes all of this for a key, which does nothing. Add the space.",
  experimental: "At the top level `{{key}}` does nothing. Write it as `cacheTtl` under `experimental`.",
  otherKind: "Claude Code reads `{{key}}` only in {{readers}}, so in this {{kind}} it does nothing. Remove it.",
  agentTools:
    "Claude Code reads `tools` only in agents, so in this {{kind}} it does nothing. Use `allowed-tools` to approve these tools, or remove it.",
  commandName:
    "A command is named after its file, so this one is `/{{actual}}` whatever `name` says. Rename the file, or remove the key.",
  ignoredInPlugin:
    "Plugin agents ignore `{{key}}`, so it does nothing here. Remove it, or move the agent to `.claude/agents`.",
  needsFork: "`{{key}}` does nothing without `context: fork`. Add that, or remove this.",
  approve: "Change it to `allowed-tools`, which lets these tools run without asking.",
  addFork: "Add `context: fork`.",
  remove: "Remove `{{key}}`.",
  replace: REPLACE_MESSAGE,
};

type RuleContext = Context<keyof typeof messages>;

function suggestRemoving(file: Definition, key: string): Suggestion<"remove"> {
  return { messageId: "remove", data: { key }, fix: ifHarmless(file, removeKeys(file, [key])) };
}

/** A `context` that is misspelt or corrupted is one fault, which has its own finding. */
function isMeantToFork({ kind, frontmatter: { root } }: Definition): boolean {
  const written = root.entries.get("context") ?? findMisspelling(root, "context", kind);
  const [word = ""] = stringOf(written?.value)?.split(" #", 1) ?? [];
  return word === "fork" || nearMiss(word, ["fork"]) !== undefined;
}

function checkKnownKey(context: RuleContext, file: Definition, { key, keyRange: range }: Entry): void {
  const { isIgnoredInPlugins, needsFork } = KEYS[file.kind].get(key) ?? {};
  if (isIgnoredInPlugins && file.plugin) {
    context.report({ range, messageId: "ignoredInPlugin", data: { key }, suggest: [suggestRemoving(file, key)] });
  } else if (needsFork && !isMeantToFork(file)) {
    const addFork = { messageId: "addFork", fix: ifHarmless(file, setKey(file, "context", "fork")) } as const;
    context.report({ range, messageId: "needsFork", data: { key }, suggest: [addFork, suggestRemoving(file, key)] });
  }
}

function lettersOf(commandName: string): string {
  return fold(commandName).replace(/[:/]/gu, "");
}

function checkCommandName(context: RuleContext, file: Definition, { key, keyRange: range, value }: Entry): void {
  const ownName = commandName(relativeTo(file.folder, file.path));
  const actual = file.plugin ? `${file.plugin.name}:${ownName}` : ownName;
  // A name that matches the file's says nothing untrue.
  if (lettersOf(actual).endsWith(lettersOf(stringOf(value) ?? ""))) return;
  context.report({ range, messageId: "commandName", data: { actual }, suggest: [suggestRemoving(file, key)] });
}

/** Whether the key does worse than nothing, and so is an error in another rule. */
function isFatal({ kind, plugin, frontmatter: { root } }: Definition, entry: Entry, { meant }: KeyMistake): boolean {
  if (restrictionMeantBy(entry.key, kind) !== undefined) return true;
  if (kind !== "agent" || plugin) return false;
  if (meant === "name" || meant === "description") return findMisspelling(root, meant, kind) === entry;
  return entryAt(entry.value, GUARD_EVENT) !== undefined;
}

function readersOf(key: string): string {
  if (!KEYS.skill.has(key)) return "agents";
  return KEYS.command.has(key) ? "skills and commands" : "skills";
}

function checkUnknownKey(context: RuleContext, file: Definition, entry: Entry): void {
  const { kind } = file;
  const { key, keyRange: range } = entry;
  const mistake = findKeyMistake(key, kind);
  if (!mistake || isFatal(file, entry, mistake)) return;

  const { type: messageId, meant } = mistake;
  if (messageId === "misspelt") {
    const suggest = suggestKey(file, entry, meant);
    context.report({ range, messageId, data: { key, meant }, suggest });
  } else if (messageId === "agentTools") {
    const approvals = suggestKey(file, entry, meant).map(({ fix }) => ({ messageId: "approve", fix }) as const);
    context.report({ range, messageId, data: { kind }, suggest: [...approvals, suggestRemoving(file, key)] });
  } else if (messageId === "otherKind") {
    const data = { key: meant, kind, readers: readersOf(meant) };
    context.report({ range, messageId, data, suggest: [suggestRemoving(file, key)] });
  } else if (messageId === "invented") {
    context.report({ range, messageId, data: { key }, suggest: [suggestRemoving(file, key)] });
  } else {
    context.report({ range, messageId, data: { key, meant } });
  }
}

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow frontmatter keys that look like settings and do nothing",
      severity: "warn",
      hosts: ["claude-code"],
      files: DEFINITIONS,
    },
    hasSuggestions: true,
    schema: [namesOption("allow", "Keys that another tool of yours reads.")],
    defaultOptions: [{ allow: NO_NAMES }],
    messages,
  },
  create(context, file) {
    const [{ allow }] = context.options;
    for (const entry of file.frontmatter.root.entries.values()) {
      if (allow.includes(entry.key) || isNull(entry.value)) continue;
      if (KEYS[file.kind].has(entry.key)) checkKnownKey(context, file, entry);
      else if (file.kind === "command" && entry.key === "name") checkCommandName(context, file, entry);
      else checkUnknownKey(context, file, entry);
    }
  },
});
