import type { Entry, Mapping, Range, Value } from "../../parsers/tree.js";
import { removeKeys, renameKey, setKey } from "../document/editor.js";
import { replaceWord, type Edit } from "../document/edits.js";
import { exampleIn, type DataText } from "../document/files.js";
import { nearMiss } from "../document/near-miss.js";
import type { InvalidValue } from "../document/shape.js";
import { describe, stringOf } from "../document/values.js";
import type { Fault } from "./fault.js";

export const SUGGESTIONS = {
  replace: "Change it to `{{replacement}}`.",
  rename: "Change it to `{{replacement}}`.",
  remove: "Remove `{{key}}`.",
  pin: "Pin `{{model}}`.",
  reword: "Start the comment with `inherit:`, so that it counts as the reason.",
  removeComment: "Remove the comment.",
  quote: "Put it in quotes.",
  keepBackslashes: "Use double quotes, and keep each backslash as text.",
  mend: "Make the frontmatter valid YAML.",
  addFences: "Put the keys between two `---` lines.",
  useBlockScalar: "Write `description: |-`, with its text indented below.",
  approve: "Change it to `allowed-tools`, which lets these tools run without asking.",
  startParagraph: "Start a paragraph with it.",
  removeBom: "Remove the byte order mark.",
  addKey: "Add `{{entry}}`.",
  // It does not quote the rule, because a command can hold a secret.
  mendRule: "Respell the rule, so that it takes effect.",
  startPath: "Start the path with `{{start}}`.",
  splitCommand: "Move the arguments to `args`.",
  splitItem: "Give each argument an item of its own.",
  useChat: "Use the editor's chat, and remove {{keys}}.",
  keepAgent: "Keep the agent, and remove `dispatch`.",
  repeat: "Copy {{ceilings}} from `agent-harness.json`.",
  followBlock: "Set `{{field}}: {{expected}}` in this command.",
  followCommand: "Set the {{field}} of `{{stage}}` to `{{value}}`.",
  removePins: "Remove `model` and `effort`.",
};

/** What fills the placeholders of a message. */
export type Data = Readonly<Record<string, string | number | undefined>>;

/** Absent where the edit cannot be made. */
export type Edits = Edit | readonly Edit[] | undefined;

export interface Suggestion {
  readonly id: keyof typeof SUGGESTIONS;
  readonly data?: Data;
  /** Without one, the suggestion is not offered. */
  readonly fix: Edits;
}

/** Offers an edit that writes `replacement`, if there is both. */
export function suggestEdit(replacement: string | undefined, fix: Edits): Suggestion[] {
  return replacement === undefined || !fix ? [] : [{ id: "replace", data: { replacement }, fix }];
}

export function suggestReplacing(text: string, range: Range, replacement: string | undefined): Suggestion[] {
  return replacement === undefined ? [] : suggestEdit(replacement, replaceWord(text, range, replacement));
}

export function suggestRenaming(file: DataText, parent: Mapping, entry: Entry, name: string | undefined): Suggestion[] {
  if (name === undefined) return [];
  return [{ id: "rename", data: { replacement: name }, fix: renameKey(file, parent, entry, name) }];
}

export function suggestRemoving(file: DataText, parent: Value, key: string): Suggestion[] {
  return [{ id: "remove", data: { key }, fix: removeKeys(file, parent, [key]) }];
}

export function suggestSetting(file: DataText, parent: Mapping, key: string, word: string): Suggestion[] {
  return [{ id: "addKey", data: { entry: exampleIn(file, key, word) }, fix: setKey(file, parent, key, word) }];
}

/** Offers the choice of its shape that a value is nearest to. */
export function suggestChoice(text: string, { range, value, shape }: InvalidValue): Suggestion[] {
  const written = stringOf(value);
  return suggestReplacing(text, range, written ? nearMiss(written, shape.choices ?? []) : undefined);
}

/** The parts of a fault about a value of the wrong shape, in a file that holds no secrets. */
export function describeInvalid(text: string, fault: InvalidValue): Pick<Fault, "range" | "data" | "suggest"> {
  const { name, range, value, shape } = fault;
  return {
    range,
    data: { name, expected: shape.expected, actual: describe(value) },
    suggest: suggestChoice(text, fault),
  };
}
