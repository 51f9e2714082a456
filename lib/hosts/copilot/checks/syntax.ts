// Whether each reader finds the frontmatter, and reads it as written.
import { FENCE } from "../../../../parsers/frontmatter/block.js";
import { isReadable, type Frontmatter } from "../../../../parsers/frontmatter/index.js";
import type { Mask } from "../../../../parsers/frontmatter/masks.js";
import type { Range } from "../../../../parsers/tree.js";
import { applyEdits, remove, restOfLine, type Edit } from "../../../document/edits.js";
import { missingKeyRange, quote } from "../../../document/frontmatter-edits.js";
import { describe, toPlain } from "../../../document/values.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import { findLostText, LOST_TEXT } from "../../shared/lost-text.js";
import { bodyStart, findSyntaxFaults, SYNTAX_FAULTS } from "../../shared/strict-frontmatter.js";
import type { Definition } from "../files.js";
import { findTextValues, FRONTMATTER, INDENTING_TABS, isUnclosed } from "../frontmatter.js";
import { describeHarm, judge, readersOf, SKIPS, type Finding, type Harm } from "../readers.js";
import { CLOUD_PROMPT_LIMIT } from "../schema.js";

const SEVERITIES = ["refusedFrontmatter", "readLeniently"] as const;
const TYPES = [...SYNTAX_FAULTS, ...SEVERITIES, "displaced"] as const;

/** A title, a comment or a code fence, and then a block with one of Copilot's keys. */
const DISPLACED_BLOCK =
  /^\s*(?:#.*|<!--.*-->|`{3,4}(?:chatagent|chatmode|prompt|instructions))\s*\n---\r?\n(?:name|description|applyTo|agent|mode|model|tools):/u;
const SEARCHED_LENGTH = 1000;

const WITHOUT_KEYS = {
  agent: { cli: SKIPS, vscode: "runs it on the picker's model and tools" },
  prompt: { vscode: "sends it with none of its settings" },
  instructions: { cli: "sends it with every request", vscode: "never attaches it" },
} satisfies Record<string, Harm>;

function* explainAbsence(file: Definition): Faults<typeof TYPES> {
  const { kind, text } = file;
  const outcome = describeHarm(readersOf(file), WITHOUT_KEYS[kind]);
  for (const fault of findSyntaxFaults(FRONTMATTER, file, outcome)) {
    if (fault.type !== "noFrontmatter") {
      if (fault.type !== "emptyFile" || kind === "agent") yield fault;
    } else if (DISPLACED_BLOCK.test(text.slice(0, SEARCHED_LENGTH))) yield { ...fault, type: "displaced" };
    else if (kind === "agent") yield fault;
  }
}

/** Whether a prompt or instructions without frontmatter were meant to have some. */
export function hasHiddenBlock(file: Definition): boolean {
  return !explainAbsence(file).next().done;
}

/** The edits, if they make the block valid and leave it meaning what VS Code reads now. */
function vet({ text, frontmatter }: Definition, edits: Edit[]): Edit[] | undefined {
  const { status, root } = FRONTMATTER.parse(applyEdits(text, edits)).document;
  const isSame = JSON.stringify(toPlain(root)) === JSON.stringify(toPlain(frontmatter.root));
  return status === "valid" && isSame ? edits : undefined;
}

/** A comment after the value may be the rest of it, and an escape may be meant as one. */
function quoteValue(text: string, { range, value }: Mask): Edit[] {
  const isWhole = text.slice(...restOfLine(text, range[1])).trim() === "" && text.slice(...range) === value;
  return isWhole ? [{ range, text: quote(value) }] : [];
}

/** The first thing in a block that YAML refuses and VS Code reads past. */
function findLeniency(
  file: Definition,
  { block, root, fault }: Extract<Frontmatter, { status: "repaired" }>,
): Omit<Finding, "harm"> {
  const { text } = file;
  const values = findTextValues(text, block);
  const tabs = Array.from(text.slice(0, block[1]).matchAll(INDENTING_TABS), ({ 0: run, index }) => ({
    range: [index, index + run.length] as Range,
    text: "  ".repeat(run.length),
  }));
  const repeated = root.written.find((entry) => root.entries.get(entry.key) !== entry);
  if (repeated) {
    const advice = "VS Code takes the first. Keep one.";
    return { range: repeated.keyRange, problem: `\`${repeated.key}\` is set twice`, advice };
  }
  const quotes = values.flatMap((value) => quoteValue(text, value));
  const fix = vet(file, quotes) ?? vet(file, [...quotes, ...tabs]);
  if (values[0]) {
    return { range: values[0].range, problem: "YAML cannot read this value", advice: "Put it in single quotes.", fix };
  }
  if (tabs[0]) {
    return { range: tabs[0].range, problem: "YAML cannot be indented with tabs", advice: "Use spaces.", fix };
  }
  const last = root.written.at(-1);
  if (last?.value.type === "scalar" && last.value.isRepaired) {
    const problem = `YAML cannot read this value, and VS Code keeps only ${describe(last.value)}`;
    return { range: last.value.range, problem, advice: "Quote all of it, and double any `'` inside single quotes." };
  }
  return {
    range: restOfLine(text, fault.offset),
    problem: `This is not valid YAML (${fault.reason})`,
    advice: "Correct it.",
  };
}

function* judgeLeniency(file: Definition, finding: Omit<Finding, "harm">): Faults<typeof TYPES> {
  const readers = readersOf(file);
  if (file.kind === "agent" && readers.includes("cli")) {
    yield* judge(readers, SEVERITIES, { ...finding, harm: { cli: SKIPS } });
  } else {
    const { problem, advice, ...rest } = finding;
    const outcome = "it works only because GitHub Copilot is lenient here";
    yield { type: "readLeniently", data: { problem, outcome, advice }, ...rest };
  }
}

function* explainUnreadable(
  file: Definition,
  { block, fault }: Extract<Frontmatter, { status: "unreadable" }>,
): Faults<typeof TYPES> {
  const readers = readersOf(file);
  const loses = "may lose every key from here on";
  const harm = { cli: file.kind === "agent" ? SKIPS : loses, vscode: loses };
  const [shared] = findSyntaxFaults(FRONTMATTER, file, describeHarm(readers, harm));
  if (shared && shared.type !== "invalidYaml" && shared.type !== "needsQuotes") yield shared;
  else {
    yield* judge(readers, SEVERITIES, {
      range: restOfLine(file.text, Math.min(fault.offset, block[1])),
      problem: `The frontmatter is not valid YAML (${fault.reason})`,
      harm,
      advice: "Correct its syntax.",
    });
  }
}

export const checkSyntax = defineCheck(TYPES, function* (file: Definition): Faults<typeof TYPES> {
  const { frontmatter, kind, hasBom } = file;
  const fence: Range = [0, FENCE.length];
  if (!frontmatter.block) {
    yield* explainAbsence(file);
    return;
  }
  if (hasBom) {
    yield* judge(readersOf(file), SEVERITIES, {
      range: fence,
      problem: "A byte order mark hides this frontmatter",
      harm: { vscode: WITHOUT_KEYS[kind].vscode },
      advice: "Save the file without one.",
      // ESLint counts the mark as the character before the first.
      fix: remove([-1, 0]),
    });
  }
  if (frontmatter.status === "unreadable") yield* explainUnreadable(file, frontmatter);
  else if (isUnclosed(file)) {
    const harm = { cli: kind === "agent" && SKIPS, vscode: "takes the whole text for frontmatter" };
    yield { type: "unterminated", range: fence, data: { outcome: describeHarm(readersOf(file), harm) } };
  } else {
    const directives = [...findSyntaxFaults(FRONTMATTER, file, "")];
    if (directives.length > 0) yield* directives;
    else if (frontmatter.status === "repaired") yield* judgeLeniency(file, findLeniency(file, frontmatter));
  }
});

export const checkLostText = defineCheck(LOST_TEXT, function* (file: Definition) {
  for (const [key, role] of [
    ["description", "prose"],
    ["argument-hint", "prose"],
    ["name", "name"],
  ] as const) {
    const entry = file.frontmatter.root.entries.get(key);
    if (entry) yield* findLostText(file, entry, role);
  }
});

export const checkPromptLength = defineCheck(["ineffectiveValue"], function* (file: Definition) {
  const { text, frontmatter } = file;
  if (text.length <= CLOUD_PROMPT_LIMIT || !isReadable(frontmatter) || !readersOf(file).includes("cli")) return;
  const prompt = text.slice(bodyStart(file)).replaceAll("\r\n", "\n").trim();
  if (prompt.replace(/[\u{10000}-\u{10FFFF}]/gu, " ").length <= CLOUD_PROMPT_LIMIT) return;
  const data = {
    problem: "This prompt has more than 30,000 characters",
    outcome: "it is over the cloud agent's limit",
    advice: "Shorten it, or set `target: vscode`.",
  };
  yield { type: "ineffectiveValue", range: missingKeyRange(file), data };
});
