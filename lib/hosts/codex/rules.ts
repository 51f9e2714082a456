// Reads `.codex/rules/*.rules`. Each is a Starlark program, of which only the literal calls are judged.
import type { Call } from "../../../parsers/starlark/calls.js";
import { STARLARK } from "../../../parsers/starlark/index.js";
import { createMapping, type Entry, type Value } from "../../../parsers/tree.js";
import { restOfLine } from "../../document/edits.js";
import type { StarlarkText } from "../../document/files.js";
import { nearMiss } from "../../document/near-miss.js";
import {
  all,
  anything,
  either,
  listOf,
  nonEmptyListOf,
  objectOf,
  oneOf,
  string,
  type Shape,
  type ShapeFault,
} from "../../document/shape.js";
import { listNames, splitWords } from "../../document/text.js";
import { hasContent, itemsOf, oneOrMany, stringOf, stringsOf, valueAt } from "../../document/values.js";
import { DOES_NOT_START } from "../../model/fault.js";
import type { FileKind, Source } from "../../model/host.js";
import { keysUnder, type KeySet, type Remedy } from "../../model/keys/key-set.js";
import type { Node } from "../../model/nodes.js";
import { outlineWords } from "../../model/outline.js";
import { searchByPrefix, type DeadRule, type RankedRule } from "../../model/permissions.js";
import type { Place } from "../../model/place.js";
import type { PermissionRule } from "../../model/settings.js";
import { suggestReplacing, type Edits } from "../../model/suggestions.js";
import { defineOddity } from "../../model/visitor.js";
import { choicesIn, explainWord, fitsExample, prefixesOf } from "./rule-patterns.js";
import { notBlank } from "./schema.js";

type StarlarkFile = Place & Source & StarlarkText;

const RULE = "prefix_rule";
const USUAL_NAMES = [RULE, "network_rule", "host_executable", "True", "False", "None"];
const BUILT_IN_NAMES = splitWords(
  `abs all any bool bytes chr dict dir enumerate fail float getattr hasattr hash int len list max min ord range repr
  reversed sorted str tuple type zip`,
);

/** From loose to strict. */
const DECISIONS = ["allow", "prompt", "forbidden"];
const ACTIONS = ["allow", "ask", "deny"] as const;
const RESULTS = ["allows no command", "asks about no command", "forbids no command"];

const words = either(string, { ...nonEmptyListOf(string), expected: "a non-empty list of strings" });

/** In the order in which they may be given without their names. */
function argumentsFor(pattern: Value | undefined): Record<string, Shape> {
  const choices = pattern ? choicesIn(pattern) : [];
  const isKnown = choices.length > 0 && choices.every(({ length }) => length > 0);
  const examples = (expected: string, isMatch: boolean): Shape =>
    listOf({
      expected,
      accepts: (value) => hasContent(value) && (!isKnown || fitsExample(choices, value) !== !isMatch),
    });
  return {
    pattern: { ...nonEmptyListOf(words), expected: 'a list of words such as `["git", "push"]`' },
    decision: oneOf(DECISIONS),
    match: examples("a command that starts with `pattern`", true),
    not_match: examples("a command that does not start with `pattern`", false),
    justification: notBlank,
  };
}

const ARGUMENTS = Object.keys(argumentsFor(undefined));

interface Rule extends RankedRule {
  readonly call: Call;
  readonly pattern: Value;
  readonly hasExamples: boolean;
}

function remedyOf({ text }: StarlarkFile, fault: ShapeFault): Remedy | undefined {
  if (fault.type === "unknown") {
    const meant = nearMiss(fault.entry.key, ARGUMENTS);
    return meant ? undefined : { advice: `It takes only ${listNames(ARGUMENTS, "and")}.`, suggest: [] };
  }
  if (fault.type !== "invalid" || fault.name !== `${RULE}.decision`) return undefined;
  const meant = DECISIONS[ACTIONS.findIndex((action) => action === stringOf(fault.value))];
  return meant ? { suggest: suggestReplacing(text, fault.range, meant) } : undefined;
}

function readArguments(file: StarlarkFile, { name, args, range }: Call): KeySet {
  const given = args.map((one, index) => ({ ...one, key: one.name?.text ?? ARGUMENTS[index] ?? String(index + 1) }));
  const entries = given.map(({ key, name: written, value, range: whole }): Entry => ({
    key,
    keyRange: written?.range ?? whole,
    value: value ?? { type: "scalar", value: null, range: whole },
    range: whole,
  }));
  const value = createMapping(entries, range);
  const computed = given.flatMap((one) => (one.value || !ARGUMENTS.includes(one.key) ? [] : one.key));
  const fields = { ...argumentsFor(valueAt(value, "pattern")), ...all(computed.join(" "), anything) };
  const shape = objectOf(fields, { required: ["pattern"] });
  const entry = { key: RULE, keyRange: name.range, value, range };
  return keysUnder(entry, shape, { loss: DOES_NOT_START, remedy: (fault) => remedyOf(file, fault) });
}

function toRule(call: Call, { value }: KeySet): Rule | [] {
  const [pattern, decision] = [valueAt(value, "pattern"), valueAt(value, "decision")];
  const rank = decision ? DECISIONS.indexOf(stringOf(decision) ?? "") : 0;
  if (!pattern || itemsOf(pattern).length === 0 || rank === -1) return [];
  const hasExamples = itemsOf(valueAt(value, "match")).length > 0;
  return { call, pattern, rank, prefixes: prefixesOf(pattern), hasExamples };
}

/** Splits the only item of a pattern into its words. Beside other items, it may have been meant as one of several. */
function splitItem({ text }: StarlarkFile, pattern: Value, item: Value): Edits {
  const [only, ...others] = itemsOf(pattern);
  const written = stringOf(item) ?? "";
  if (only !== item || others.length > 0 || /["'\\*|&]/u.test(written)) return undefined;
  const quote = text[item.range[0]] === "'" ? "'" : '"';
  return { range: item.range, text: quote + splitWords(written).join(`${quote}, ${quote}`) + quote };
}

/** The first word that leaves the rule dead, or else each choice that does nothing. */
function findDeadWords(file: StarlarkFile, { call, pattern, rank, hasExamples }: Rule): DeadRule[] {
  const isLimit = rank > 0;
  const before: string[] = [];
  const deadChoices: DeadRule[][] = [];
  for (const item of hasExamples ? [] : itemsOf(pattern)) {
    const choices = oneOrMany(item);
    const dead = choices.flatMap((choice): DeadRule | [] => {
      const flaw = explainWord(stringOf(choice) ?? "", before, isLimit);
      const mend = flaw && splitItem(file, pattern, choice);
      return flaw ? { type: "DeadRule", ...flaw, range: choice.range, result: "misses this one", isLimit, mend } : [];
    });
    const [first] = dead;
    if (first && dead.length === choices.length) return [{ ...first, lost: call.range, result: RESULTS[rank] ?? "" }];
    deadChoices.push(dead);
    before.push(stringsOf(item)[0] ?? "");
  }
  return deadChoices.flat();
}

/** Rules of the file that never decide, because the strictest one that matches does. */
function* findOutranked(rules: readonly Rule[]): Generator<DeadRule> {
  const strictestFor = searchByPrefix(rules);
  for (const { call, pattern, prefixes, rank } of rules) {
    if (prefixes.length === 0 || prefixes.some((prefix) => strictestFor(prefix)?.rank === rank)) continue;
    yield {
      type: "DeadRule",
      range: pattern.range,
      lost: call.range,
      problem: "A stricter rule covers all of this one, and the strictest wins",
      result: "never applies",
      advice: "Narrow that rule, or remove this one.",
      isLimit: false,
    };
  }
}

function toPermissionRule({ call, pattern, rank }: Rule): PermissionRule {
  const choices = choicesIn(pattern);
  const more = choices.some(({ length }) => length > 1) ? ", and others" : "";
  const shown = `${RULE}(${outlineWords(choices.map(([first = ""]) => first))}${more})`;
  return {
    type: "PermissionRule",
    action: ACTIONS[rank] ?? "allow",
    text: JSON.stringify(choices),
    shown,
    value: call.args.every(({ value }) => value) ? { type: "scalar", value: shown, range: call.range } : undefined,
    extent: call.range,
  };
}

function* readRules(file: StarlarkFile): Generator<Node> {
  yield { type: "Syntax", loss: DOES_NOT_START, ifBom: DOES_NOT_START };
  const { calls, freeNames } = file.starlark;
  // A program may define a function of that name itself.
  const isCodexs = freeNames.some(({ text }) => text === RULE);
  const read = calls
    .filter(({ name }) => isCodexs && name.text === RULE)
    .map((call) => ({ call, keys: readArguments(file, call) }));
  const rules = read.flatMap(({ call, keys }) => toRule(call, keys));
  const dead = new Map(rules.map((rule) => [rule, findDeadWords(file, rule)]));
  yield* read.map(({ keys }) => keys);
  yield* rules.map(toPermissionRule);
  yield* [...dead.values()].flat();
  yield* findOutranked(rules.filter((rule) => dead.get(rule)?.length === 0));
}

export const RULES_KIND: FileKind = {
  format: STARLARK,
  counts: { noun: "rules file", example: ".codex/rules/*.rules" },
  read: readRules,
};

const MESSAGES = {
  unchecked: { rulesOverLimit: "This file cannot be checked: {{reason}}. Make it smaller." },
  hostFails: {
    invalidStarlark:
      "This is not valid Starlark ({{reason}}), so Codex does not start. The file takes calls of `prefix_rule`, and comments that start with `#`.",
    undefinedName: "Nothing defines this name, so Codex does not start. {{advice}}",
  },
};

export const codexRules = defineOddity(["codex/rules"], MESSAGES, function* ({ text, starlark }: StarlarkFile) {
  const { fault, freeNames } = starlark;
  if (fault) {
    const id = fault.isOverLimit ? "rulesOverLimit" : "invalidStarlark";
    yield { id, range: restOfLine(text, fault.offset), data: { reason: fault.reason } };
  }
  // Codex stops at the first, and in prose every word is one.
  const unknown = freeNames.find(({ text: name }) => !USUAL_NAMES.includes(name) && !BUILT_IN_NAMES.includes(name));
  if (unknown) {
    const { text: name, range } = unknown;
    const meant = nearMiss(name, USUAL_NAMES);
    const advice = meant ? `Use \`${meant}\`.` : `Write a rule as a call of \`${RULE}\`, and put each word in quotes.`;
    yield { id: "undefinedName", range, data: { advice }, suggest: suggestReplacing(text, range, meant) };
  }
});
