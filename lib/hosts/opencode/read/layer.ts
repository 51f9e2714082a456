// What agents and commands have in common.
import { createMapping, type Value } from "../../../../parsers/tree.js";
import { isShared, writeString } from "../../../document/editor.js";
import type { InvalidValue } from "../../../document/shape.js";
import { entryAt, itemsOf, scalarOf, stringOf } from "../../../document/values.js";
import { wordsOf } from "../../../document/words.js";
import {
  labelOf,
  nameRangeIn,
  ONE_OF_TWO,
  ONLY_THE_OTHER,
  type Definition,
  type Rival,
} from "../../../model/definition.js";
import { DOES_NOT_START, SKIPS_AGENT } from "../../../model/fault.js";
import type { KeySet, Remedy } from "../../../model/keys/key-set.js";
import { suggestEdit, type Suggestion } from "../../../model/suggestions.js";
import type { OpenCodeFile } from "../files.js";
import { failsAlone, isCommand, shapeFaultsOf, shapeOf, type Layer } from "../layers.js";
import { findNamesake, isShadowed } from "../project.js";
import { ACTIONS, FOREIGN_KEYS, PERMISSIONS, type Action } from "../schema.js";
import { permissionMeantBy } from "../tool-names.js";

function rivalOf(file: OpenCodeFile, layer: Layer): Rival | undefined {
  if ("json" in file && isShadowed(file.json.root, layer)) {
    return { label: "An entry under `agent`", loss: { ...ONLY_THE_OTHER, lost: layer.entry?.range } };
  }
  const namesake = findNamesake(file, layer);
  return namesake && { label: labelOf(file, namesake.path), ...ONE_OF_TWO };
}

export function definitionOf(file: OpenCodeFile, layer: Layer): Definition {
  const { name, entry } = layer;
  const kind = isCommand(layer) ? "command" : "agent";
  const range = entry?.keyRange ?? nameRangeIn(file);
  return { type: "Definition", kind, name, range, extent: entry?.range, rival: rivalOf(file, layer) };
}

/** Claude Code's list of tools, as the permission that grants the same. */
function suggestPermission(file: OpenCodeFile, { keys }: Layer, value: Value): Suggestion[] {
  const entry = entryAt(keys, "tools");
  if (entry?.value !== value || keys.entries.has("permission") || isShared(file, entry.range)) return [];
  const words = wordsOf(file.text, value).map(({ text }) => text);
  const names = [...new Set(words.map((word) => permissionMeantBy(file, word) ?? word))];
  const isPlain =
    words.length > 0 &&
    itemsOf(value).every((item) => stringOf(item)) &&
    words.every((word) => /^\w+$/u.test(word)) &&
    names.every((name) => PERMISSIONS.includes(name) || name.includes("_"));
  if (!isPlain) return [];
  const write = (key: string, action: Action): string => `${writeString(file, key)}: ${writeString(file, action)}`;
  const rules = [write("*", "deny"), ...names.map((name) => write(name, "allow"))];
  const text = `${writeString(file, "permission")}: { ${rules.join(", ")} }`;
  return suggestEdit(text, { range: entry.range, text });
}

function remedyFor(file: OpenCodeFile, layer: Layer, { value, shape, range }: InvalidValue): Remedy | undefined {
  const isOn = scalarOf(value);
  if (shape.choices === ACTIONS && typeof isOn === "boolean") {
    const action = isOn ? "allow" : "deny";
    return { suggest: suggestEdit(action, { range, text: writeString(file, action) }) };
  }
  const suggest = suggestPermission(file, layer, value);
  return suggest.length > 0 ? { suggest } : undefined;
}

export function keySetOf(file: OpenCodeFile, layer: Layer): KeySet {
  return {
    type: "KeySet",
    value: layer.written,
    shape: shapeOf(layer),
    faults: shapeFaultsOf(layer),
    loss: failsAlone(layer) ? { ...SKIPS_AGENT, lost: layer.entry?.range } : DOES_NOT_START,
    noun: isCommand(layer) ? "command" : "agent",
    foreign: FOREIGN_KEYS,
    remedy: (fault) => (fault.type === "invalid" ? remedyFor(file, layer, fault) : undefined),
    suits(entry, key) {
      const keys = createMapping([{ ...entry, key }], layer.written.range);
      return shapeFaultsOf({ ...layer, written: keys, keys }).every(({ type }) => type !== "invalid");
    },
  };
}
