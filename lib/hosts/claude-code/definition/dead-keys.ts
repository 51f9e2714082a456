// Keys that Claude Code knows, and passes over where they stand.
import type { Entry } from "../../../../parsers/tree.js";
import { renameKey } from "../../../document/editor.js";
import { fold } from "../../../document/near-miss.js";
import { entriesOf, isNull, stringOf } from "../../../document/values.js";
import type { DeadKey } from "../../../model/keys/key-set.js";
import { suggestRemoving, suggestSetting } from "../../../model/suggestions.js";
import type { DefinitionFile } from "../files.js";
import { listedName } from "../identity.js";
import { KEYS } from "../keys.js";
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
  return {
    where: "in a command",
    result: `this one is \`/${actual}\`, after its file`,
    advice: "Rename the file, or remove the key.",
  };
}

function judgeInSkill(file: DefinitionFile, entry: Entry): Finding {
  const {
    kind,
    frontmatter: { root },
  } = file;
  const { key } = entry;
  if (kind === "command" && key === "name") return judgeCommandName(file, entry);
  if (fold(key) === "tools") {
    const fix = suitsKey(file, entry, "allowed-tools") ? renameKey(file, root, entry, "allowed-tools") : undefined;
    return {
      where: `in a ${kind}`,
      advice: "Use `allowed-tools` to approve these tools, or remove it.",
      suggest: [{ id: "approve", fix }],
    };
  }
  if (KEYS[kind].get(key)?.needsFork && !isMeantToFork(root)) {
    return {
      where: "without `context: fork`",
      advice: "Add that, or remove this.",
      suggest: suggestSetting(file, root, "context", "fork"),
    };
  }
  const needsUser = key === "model" && isHiddenFromUser(root) && !isHiddenFromClaude(root) && !isMeantToFork(root);
  return needsUser && "name" in resolve(file).model.declared
    ? { where: `in a ${kind} that only Claude can invoke`, advice: "Add `context: fork`, or remove `model`." }
    : undefined;
}

function judgeInAgent({ plugin }: DefinitionFile, { key }: Entry): Finding {
  return plugin && KEYS.agent.get(key)?.isIgnoredInPlugins
    ? { where: "in a plugin's agent", advice: "Remove it, or move the agent to `.claude/agents`." }
    : undefined;
}

export function* readDeadKeys(file: DefinitionFile): Generator<DeadKey> {
  const {
    kind,
    frontmatter: { root },
  } = file;
  for (const entry of entriesOf(root).filter(({ value }) => !isNull(value))) {
    const found = kind === "agent" ? judgeInAgent(file, entry) : judgeInSkill(file, entry);
    if (found) {
      yield {
        type: "DeadKey",
        entry,
        ...found,
        suggest: [...(found.suggest ?? []), ...suggestRemoving(file, root, entry.key)],
      };
    } else if (kind === "agent" && fold(entry.key) === "cachettl") {
      yield {
        type: "DeadKey",
        entry,
        where: "at the top level",
        advice: "Write it as `cacheTtl` under `experimental`.",
      };
    }
  }
}
