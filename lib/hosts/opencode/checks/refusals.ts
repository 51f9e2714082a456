// One wrong value keeps the whole of OpenCode from starting.
import { isShared } from "../../../document/nested-edits.js";
import type { ShapeFault } from "../../../document/shape.js";
import { entryAt, itemsOf, scalarOf, stringOf } from "../../../document/values.js";
import { wordsOf } from "../../../document/words.js";
import { defineCheck, defineRefusal, type Suggestion } from "../../shared/check.js";
import { FRONTMATTER_REFUSALS, SETTINGS_REFUSALS, toRefusal } from "../../shared/refusals.js";
import { suggestEdit, suggestReplacing } from "../../shared/suggestions.js";
import { hasSignOfOpenCode } from "../config-signs.js";
import { definitionsIn, failsAlone, findRefusals, type Definition } from "../definitions.js";
import { findFatal } from "../fatal.js";
import type { ConfigFile, File } from "../files.js";
import { ACTIONS, PERMISSIONS } from "../schema.js";
import { permissionMeantBy } from "../tool-names.js";
import { explain } from "./define.js";

const NO_START = "OpenCode does not start";

type Invalid = Extract<ShapeFault, { type: "invalid" }>;

/** Claude Code's list of tools, as the permission that grants the same. */
function suggestPermission(file: File, { keys }: Definition, { value }: Invalid): Suggestion[] {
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
  const write = (word: string): string => ("json" in file || word.includes("*") ? `"${word}"` : word);
  const rules = [`"*": ${write("deny")}`, ...names.map((name) => `${write(name)}: ${write("allow")}`)];
  const text = `${write("permission")}: { ${rules.join(", ")} }`;
  return suggestEdit(text, { range: entry.range, text });
}

function suggestValue(file: File, definition: Definition, fault: Invalid): Suggestion[] {
  const { value, shape, range } = fault;
  const scalar = scalarOf(value);
  if (shape.choices === ACTIONS && typeof scalar === "boolean") {
    const action = scalar ? "allow" : "deny";
    return "json" in file
      ? suggestEdit(action, { range, text: `"${action}"` })
      : suggestReplacing(file.text, range, action);
  }
  return suggestPermission(file, definition, fault);
}

export const checkValues = defineCheck([...FRONTMATTER_REFUSALS, ...SETTINGS_REFUSALS], (file: File) =>
  definitionsIn(file).flatMap((definition) =>
    findRefusals(definition).flatMap((fault) => {
      const outcome = failsAlone(definition) ? "OpenCode skips this agent" : NO_START;
      const refusal = toRefusal("json" in file ? SETTINGS_REFUSALS : FRONTMATTER_REFUSALS, file.text, fault, outcome);
      if (!refusal || fault.type !== "invalid") return refusal ?? [];
      return { ...refusal, suggest: [...(refusal.suggest ?? []), ...suggestValue(file, definition, fault)] };
    }),
  ),
);

export const checkConfig = defineRefusal(["refusedSetting"], function* ({ path, folder, cwd, json }: ConfigFile) {
  if (folder !== cwd && !hasSignOfOpenCode(path)) return;
  for (const { range, problem, advice } of json.root ? findFatal(path, json.root) : []) {
    yield { type: "refusedSetting", range, data: explain(problem, NO_START, advice) };
  }
});
