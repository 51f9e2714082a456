// Values that a host refuses or passes over, and keys that it needs.
import { documentIn } from "../../lib/document/files.js";
import type { InvalidValue, MissingKey, ShapeFault } from "../../lib/document/shape.js";
import { hasContent } from "../../lib/document/values.js";
import type { File } from "../../lib/model/host.js";
import { misspellingIn, type KeySet } from "../../lib/model/keys/key-set.js";
import { describeDiscreetly } from "../../lib/model/outline.js";
import { suggestChoice, suggestRenaming } from "../../lib/model/suggestions.js";
import { defineVisitor, type FaultIn } from "../../lib/model/visitor.js";
import { isFloat } from "../../parsers/toml/values.js";

const MESSAGES = {
  notLoaded: {
    refusedValue: "{{name}} must be {{expected}}, not {{actual}}, so {{outcome}}.{{advice}}",
    missingKey: "{{name}} has no `{{key}}`, so {{outcome}}. {{advice}}",
    misspeltNeededKey: "There is no key `{{written}}`, and `{{key}}` is missing, so {{outcome}}. Rename it.",
  },
  inert: {
    ignoredValue: "{{reader}} ignores {{actual}} in {{name}}. Use {{expected}}.",
  },
};

const ADVICE = new Map([
  ["name", "Give it a name such as `code-reviewer`."],
  ["description", "Say in text when to use it."],
]);

function describeActual(file: File, { value, shape }: InvalidValue): string {
  if (!("toml" in file)) return describeDiscreetly(value, shape);
  if (value.type === "mapping") return shape.expected.startsWith("a table") ? "this one" : "a table";
  return isFloat(value) ? "a fraction" : describeDiscreetly(value, shape);
}

function nameIn({ name }: ShapeFault, { noun = "file", value }: KeySet, file: File): string {
  if (name) return `\`${name}\``;
  return value === documentIn(file).root ? `This ${noun}` : "This entry";
}

function judgeInvalid(file: File, keys: KeySet, fault: InvalidValue): FaultIn<typeof MESSAGES> {
  const { range, shape } = fault;
  const { advice, ...edits } = keys.remedy?.(fault) ?? {};
  const data = { name: nameIn(fault, keys, file), expected: shape.expected, actual: describeActual(file, fault) };
  const suggest = suggestChoice(file.text, fault);
  if (!keys.loss) return { id: "ignoredValue", range, lost: fault.value.range, data, suggest, ...edits };
  const withAdvice = { ...data, advice: advice ? ` ${advice}` : "" };
  return { id: "refusedValue", range, ...keys.loss, data: withAdvice, suggest, ...edits };
}

function judgeMissing(file: File, keys: KeySet, fault: MissingKey): FaultIn<typeof MESSAGES> | undefined {
  const { key, range, parent } = fault;
  const loss = keys.loss ?? { effect: "inert", does: "ignores it", lost: parent.range };
  const stray = misspellingIn(keys, fault);
  // A key that the host refuses has its own finding.
  if (stray?.type === "unknown") return undefined;
  if (stray) {
    const suggest = hasContent(stray.entry.value) ? suggestRenaming(file, parent, stray.entry, key) : [];
    return { id: "misspeltNeededKey", range: stray.range, ...loss, data: { key, written: stray.entry.key }, suggest };
  }
  const { advice = (keys.noun && ADVICE.get(key)) ?? "Add it.", ...edits } = keys.remedy?.(fault) ?? {};
  return { id: "missingKey", range, ...loss, data: { name: nameIn(fault, keys, file), key, advice }, ...edits };
}

export const values = defineVisitor({
  messages: MESSAGES,
  visit: {
    *KeySet(keys, file) {
      for (const fault of keys.faults) {
        if (fault.type !== "invalid" && fault.type !== "missing") continue;
        const found = fault.type === "invalid" ? judgeInvalid(file, keys, fault) : judgeMissing(file, keys, fault);
        const key = fault.type === "missing" && fault.parent === keys.value ? fault.key : fault.name;
        if (found) yield { topic: keys.identity?.includes(key) ? "identity" : keys.topic, ...found };
      }
    },
  },
});
