import type { Entry } from "../parsers/tree.js";
import { createRule, DEFINITIONS, namesOption, NO_NAMES, type Context } from "../lib/create-rule.js";
import { removeKeys, setKey } from "../lib/document/frontmatter-edits.js";
import { isNull, stringOf, valueAt } from "../lib/document/values.js";
import { findKeyMistake, KEYS, restrictionMeantBy } from "../lib/hosts/claude-code/keys.js";
import { findStrayGuards } from "../lib/hosts/claude-code/hooks.js";
import type { Definition } from "../lib/linted-file.js";
import { fold } from "../lib/near-miss.js";
import { relativeTo } from "../lib/project/paths.js";
import { REPLACE_MESSAGE, suggestRenaming } from "../lib/suggestions.js";

const messages = {
  misspelt: "Claude Code does not know `{{key}}`, so it does nothing. Use `{{meant}}`.",
  invented: "Claude Code has no `{{key}}` setting, so it does nothing. Remove it.",
  otherKind: "Claude Code reads `{{key}}` only in {{readers}}, so in this {{kind}} it does nothing. Remove it.",
  commandName:
    "A command is named after its file, so this one is `/{{actual}}` whatever `name` says. Rename the file, or remove the key.",
  ignoredInPlugin:
    "Plugin agents ignore `{{key}}`, so it does nothing here. Remove it, or move the agent to `.claude/agents`.",
  needsFork: "`{{key}}` does nothing without `context: fork`. Add that, or remove this.",
  addFork: "Add `context: fork`.",
  remove: "Remove `{{key}}`.",
  replace: REPLACE_MESSAGE,
};

type RuleContext = Context<keyof typeof messages>;

function suggestRemoving(
  file: Definition,
  key: string,
): { messageId: "remove"; data: { key: string }; fix: ReturnType<typeof removeKeys> } {
  return { messageId: "remove", data: { key }, fix: removeKeys(file, [key]) };
}

function checkKnownKey(context: RuleContext, file: Definition, { key, keyRange: range }: Entry): void {
  const { isIgnoredInPlugins, needsFork } = KEYS[file.kind].get(key) ?? {};
  if (isIgnoredInPlugins && file.plugin) {
    context.report({ range, messageId: "ignoredInPlugin", data: { key }, suggest: [suggestRemoving(file, key)] });
  } else if (needsFork && stringOf(valueAt(file.frontmatter.root, "context")) !== "fork") {
    const suggest = [
      { messageId: "addFork", fix: setKey(file, "context", "fork") } as const,
      suggestRemoving(file, key),
    ];
    context.report({ range, messageId: "needsFork", data: { key }, suggest });
  }
}

function checkCommandName(context: RuleContext, file: Definition, { key, keyRange, value }: Entry): void {
  const actual = relativeTo(file.folder, file.path).slice(0, -".md".length).replaceAll("/", ":");
  const [claimed, real] = [stringOf(value) ?? "", `${file.plugin?.name ?? ""}:${actual}`].map((name) =>
    fold(name).replace(/[:/]/gu, ""),
  );
  // A name that matches the file's says nothing untrue.
  if (!real?.endsWith(claimed ?? ""))
    context.report({
      range: keyRange,
      messageId: "commandName",
      data: { actual },
      suggest: [suggestRemoving(file, key)],
    });
}

function checkUnknownKey(context: RuleContext, file: Definition, entry: Entry): void {
  const { kind, text, frontmatter } = file;
  const { key, keyRange: range } = entry;
  const mistake = findKeyMistake(key, kind);
  // These two are errors, in `no-ineffective-restriction` and `valid-hooks`.
  const isGuard = kind === "agent" && !file.plugin && findStrayGuards(entry.value).length > 0;
  if (!mistake || restrictionMeantBy(key, kind) !== undefined || isGuard) return;

  const { meant } = mistake;
  if (meant !== undefined) {
    context.report({
      range,
      messageId: "misspelt",
      data: { key, meant },
      suggest: suggestRenaming(text, frontmatter.root, entry, meant),
    });
  } else if (mistake.type === "invention") {
    context.report({ range, messageId: "invented", data: { key }, suggest: [suggestRemoving(file, key)] });
  } else {
    const readers = KEYS.skill.has(key) ? (KEYS.command.has(key) ? "skills and commands" : "skills") : "agents";
    context.report({
      range,
      messageId: "otherKind",
      data: { key, kind, readers },
      suggest: [suggestRemoving(file, key)],
    });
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
    schema: [
      {
        type: "object",
        properties: { allow: namesOption("Keys that another tool of yours reads.") },
        additionalProperties: false,
      },
    ],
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
