// A value of the wrong type makes the CLI skip an agent, where VS Code ignores the value.
import { isReadable } from "../../../../parsers/frontmatter/index.js";
import type { Entry, Value } from "../../../../parsers/tree.js";
import type { Edit } from "../../../document/edits.js";
import { missingKeyRange } from "../../../document/frontmatter-edits.js";
import { nearMiss } from "../../../document/near-miss.js";
import { boolean, checkEntry, type Shape, type ShapeFault } from "../../../document/shape.js";
import { listNames } from "../../../document/text.js";
import { describe, entriesOf, isBlank, stringOf, valueAt } from "../../../document/values.js";
import { defineCheck, type Fault, type Faults } from "../../shared/check.js";
import { FRONTMATTER_REFUSALS, toRefusal } from "../../shared/refusals.js";
import { suggestRenaming, suggestReplacing } from "../../shared/suggestions.js";
import type { Definition } from "../files.js";
import { flagOf } from "../frontmatter.js";
import { findRefusals } from "../loading.js";
import { judge, readersOf, SKIPS, toAll, type Finding } from "../readers.js";
import { EFFORTS, FLAG, KEYS } from "../schema.js";

const TYPES = ["refusedFrontmatter", "readLeniently", "ineffectiveValue", "ineffectiveRestriction"] as const;

function describeFault({ text }: Definition, fault: ShapeFault): Omit<Finding, "harm"> {
  const { name, range } = fault;
  if (fault.type === "missing") return { range, problem: `\`${name}\` has no \`${fault.key}\``, advice: "Add it." };
  if (fault.type === "unknown" || fault.type === "ignored") {
    const { entry, parent, accepted } = fault;
    const meant = nearMiss(entry.key, accepted);
    const advice = meant ? `Use \`${meant}\`.` : "Remove it.";
    return {
      range,
      problem: `\`${name}\` takes no \`${entry.key}\``,
      advice,
      suggest: suggestRenaming(text, parent, entry, meant),
    };
  }
  // The shared words keep a secret out of the message.
  const { data, suggest } = toRefusal(FRONTMATTER_REFUSALS, text, fault, "") ?? {};
  return {
    range,
    problem: `\`${name}\` is ${String(data?.actual)}`,
    advice: `Make it ${String(data?.expected)}.`,
    suggest,
  };
}

/** VS Code takes `true` and `false`, quoted or not, in lower case alone. */
function isFlagInVsCode(text: string, value: Value): boolean {
  return /^(["']?)(?:true|false)\1$/u.test(text.slice(...value.range));
}

/** Writes `"false"` or `False` in the one way that every reader takes. */
function respellFlag(text: string, value: Value): Edit | undefined {
  const flag = flagOf(text, value);
  return flag === undefined ? undefined : { range: value.range, text: String(flag) };
}

function findIgnored({ text }: Definition, entry: Entry, shape: Shape | undefined): ShapeFault[] {
  const { key: name, value } = entry;
  if (!shape || isBlank(value) || value.isAlias) return [];
  if (shape === FLAG && !isFlagInVsCode(text, value)) {
    return [{ type: "invalid", name, range: value.range, value, shape }];
  }
  return [...checkEntry(entry, shape)].filter(
    (fault) => fault.type !== "invalid" || fault.shape !== FLAG || !isFlagInVsCode(text, fault.value),
  );
}

function describeIgnoring(key: string, fault: ShapeFault): string {
  if (fault.type === "missing") return "drops it";
  return key === "tools" ? "grants every tool" : "ignores it";
}

/** `"false"` and `False` have one right spelling, so their warning is one that can be fixed. */
function judgeValue(file: Definition, { key, value }: Entry, finding: Finding): Fault<(typeof TYPES)[number]>[] {
  const fix = isFlagKey(file, key) ? respellFlag(file.text, value) : undefined;
  return judge(readersOf(file), ["refusedFrontmatter", fix ? "readLeniently" : "ineffectiveValue"], {
    ...finding,
    fix,
  });
}

function isFlagKey({ kind }: Definition, key: string): boolean {
  return KEYS[kind].get(key)?.cli === boolean;
}

function explainIgnored(file: Definition, entry: Entry, fault: ShapeFault): Fault<(typeof TYPES)[number]>[] {
  const { key, value } = entry;
  const does = describeIgnoring(key, fault);
  const harm = file.kind === "instructions" || key === "target" ? toAll(does) : { vscode: does };
  const finding = { ...describeFault(file, fault), harm };
  if (!isFlagKey(file, key)) {
    return judge(readersOf(file), [key === "tools" ? "ineffectiveRestriction" : "ineffectiveValue"], finding);
  }
  const isMiscased = flagOf(file.text, value) !== undefined;
  const problem = isMiscased ? `The value of \`${key}\` is not in lower case` : finding.problem;
  return judgeValue(file, entry, { ...finding, problem });
}

function* checkValue(file: Definition, entry: Entry): Faults<typeof TYPES> {
  const { key, value } = entry;
  const shapes = KEYS[file.kind].get(key);
  const refused = file.kind === "agent" && readersOf(file).includes("cli") ? findRefusals(entry) : [];
  const ignored = findIgnored(file, entry, shapes?.vscode ?? (file.kind === "instructions" ? shapes?.cli : undefined));
  const ignoredNames = new Set(ignored.map(({ name }) => name));

  if (value.isAlias && shapes?.vscode && key !== "metadata") {
    const harm = { vscode: "takes its name for the value" };
    const advice = "Write the value out.";
    yield* judgeValue(file, entry, { range: value.range, problem: "This is a YAML alias", harm, advice });
  }
  // The check of the model reports a value that is no name at all.
  for (const fault of refused.filter(({ name }) => name !== "model")) {
    // An event that the CLI does not know may be one that VS Code has gained.
    const isAlsoIgnored = fault.type !== "unknown" && ignoredNames.has(fault.name);
    const harm = { cli: SKIPS, vscode: isAlsoIgnored && describeIgnoring(key, fault) };
    yield* judgeValue(file, entry, { ...describeFault(file, fault), harm });
  }
  if (refused.length > 0 || key === "model") return;
  for (const fault of ignored) yield* explainIgnored(file, entry, fault);
}

export const checkValues = defineCheck(TYPES, function* (file: Definition): Faults<typeof TYPES> {
  for (const entry of entriesOf(file.frontmatter.root)) yield* checkValue(file, entry);
});

export const checkDescription = defineCheck(["badIdentity", "ineffectiveValue"], function* (file: Definition) {
  const readers = readersOf(file);
  if (!isReadable(file.frontmatter) || file.frontmatter.root.entries.has("description") || !readers.includes("cli")) {
    return;
  }
  const range = missingKeyRange(file);
  const advice = "Say in one when to use it.";
  if (readers.includes("vscode")) {
    yield* judge(readers, ["ineffectiveValue"], {
      range,
      problem: "There is no `description`",
      harm: { cli: SKIPS },
      advice,
    });
  } else {
    const data = { host: "The Copilot CLI", key: "description", problem: "is missing", advice };
    yield { type: "badIdentity", range, data };
  }
});

export const checkEffort = defineCheck(["ineffectiveEffort"], (file: Definition) => {
  const value = valueAt(file.frontmatter.root, "reasoning-effort");
  const effort = stringOf(value);
  if (!value || effort === undefined || EFFORTS.includes(effort)) return [];
  return judge(readersOf(file), ["ineffectiveEffort"], {
    range: value.range,
    problem: `${describe(value)} is no level of effort`,
    harm: toAll("cannot apply it"),
    advice: `Use ${listNames(EFFORTS)}.`,
    suggest: suggestReplacing(file.text, value.range, nearMiss(effort, EFFORTS)),
  });
});
