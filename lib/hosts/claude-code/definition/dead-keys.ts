// Keys that Claude Code knows, and passes over where they stand.
import type { Entry } from "../../../../parsers/tree.js";
import { renameKey } from "../../../document/editor.js";
import { fold } from "../../../document/near-miss.js";
import { entriesOf, isNull, stringOf } from "../../../document/values.js";
import type { DeadKey } from "../../../model/keys/key-set.js";
import { suggestRemoving, suggestSetting } from "../../../model/suggestions.js";
import type { DefinitionFile } from "../files.js";
import { listedName } from "../identity.js";
import { IGNORED_IN_PLUGINS } from "../keys.js";
import { resolve } from "../resolve.js";
import { isHiddenFromClaude, isHiddenFromUser, isMeantToFork } from "../running.js";
import { suitsKey } from "./key-sets.js";

type Finding = Omit<DeadKey, "type" | "entry"> | undefined;

function lettersOf(name: string): string {
  return fold(name).replace(/[:/]/gu, "");
}

function judgeCommandName(command: DefinitionFile, { value }: Entry): Finding {
  const actual = listedName(command);
  // A name that matches the file's says nothing untrue.
  if (lettersOf(actual).endsWith(lettersOf(stringOf(value) ?? ""))) return undefined;
  const result = `this one is \`/${actual}\`, after its file`;
  return { where: "in a command", result, advice: "Rename the file, or remove the key." };
}

function judgeInSkill(file: DefinitionFile, entry: Entry): Finding {
  const { kind } = file;
  const { root } = file.frontmatter;
  const { key } = entry;
  if (kind === "command" && key === "name") return judgeCommandName(file, entry);
  if (fold(key) === "tools") {
    const fix = suitsKey(file, entry, "allowed-tools") ? renameKey(file, root, entry, "allowed-tools") : undefined;
    const advice = "Use `allowed-tools` to approve these tools, or remove it.";
    return { where: `in a ${kind}`, advice, suggest: [{ id: "approve", fix }] };
  }
  if ((key === "agent" || key === "background") && !isMeantToFork(root)) {
    const suggest = suggestSetting(file, root, "context", "fork");
    return { where: "without `context: fork`", advice: "Add that, or remove this.", suggest };
  }
  const needsUser = key === "model" && isHiddenFromUser(root) && !isHiddenFromClaude(root) && !isMeantToFork(root);
  return needsUser && "name" in resolve(file).model.declared
    ? { where: `in a ${kind} that only Claude can invoke`, advice: "Add `context: fork`, or remove `model`." }
    : undefined;
}

function judgeInAgent({ plugin }: DefinitionFile, { key }: Entry): Finding {
  return plugin && IGNORED_IN_PLUGINS.includes(key)
    ? { where: "in a plugin's agent", advice: "Remove it, or move the agent to `.claude/agents`." }
    : undefined;
}

export function* readDeadKeys(file: DefinitionFile): Generator<DeadKey> {
  const { root } = file.frontmatter;
  for (const entry of entriesOf(root).filter(({ value }) => !isNull(value))) {
    const found = file.kind === "agent" ? judgeInAgent(file, entry) : judgeInSkill(file, entry);
    if (found) {
      const suggest = [...(found.suggest ?? []), ...suggestRemoving(file, root, entry.key)];
      yield { type: "DeadKey", entry, ...found, suggest };
    } else if (file.kind === "agent" && /^cache[-_ ]?ttl$/iu.test(entry.key)) {
      const advice = "Write it as `cacheTtl` under `experimental`.";
      yield { type: "DeadKey", entry, where: "at the top level", advice };
    }
  }
}
