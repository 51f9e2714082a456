// Whether each reader finds the frontmatter, and reads it as written.
import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import type { Mask } from "../../../parsers/frontmatter/masks.js";
import type { Range } from "../../../parsers/tree.js";
import { quote } from "../../document/editor.js";
import { mentionOf, restOfLine, type Edit } from "../../document/edits.js";
import { isNotUtf8 } from "../../document/text.js";
import { describe, entriesOf } from "../../document/values.js";
import { SKIPS_AGENT, type Loss } from "../../model/fault.js";
import { certainFix, findMends, ifMended, ifValidAfter } from "../../model/frontmatter/mends.js";
import { findMissedOpening } from "../../model/frontmatter/opening.js";
import { findDirectives } from "../../model/frontmatter/script-directives.js";
import type { Syntax } from "../../model/nodes.js";
import { defineOddity, type FaultIn, type Faults } from "../../model/visitor.js";
import type { CopilotFile } from "./files.js";
import { findTextValues, isUnclosed } from "./frontmatter.js";
import { CLI, isFound, VSCODE } from "./readers.js";
import { KEYS_BY_KIND } from "./schema.js";

const MESSAGES = {
  notLoaded: {
    insideCodeFence: "This code fence hides the frontmatter, so {{outcome}}. Remove it, and the one that closes it.",
    keySetTwice: "`{{key}}` is set twice, so {{outcome}}. Keep one. VS Code takes the first.",
    unreadableValue: "YAML cannot read this value, so {{outcome}}. Put it in single quotes.",
    indentedWithTabs: "YAML cannot be indented with tabs, so {{outcome}}. Use spaces.",
    cutValue:
      "YAML cannot read this value, so {{outcome}}. VS Code keeps only {{kept}}. Quote all of it, and double any `'` inside single quotes.",
    notStrictYaml: "This is not valid YAML ({{reason}}), so {{outcome}}. Correct it.",
  },
  inert: {
    aliasAsText: "VS Code does not follow a YAML alias, and takes its name for the value. Write the value out.",
  },
};

/** An editor wraps a file in one of these when it is copied from a chat. */
const WRAPPING_FENCE = /^\s*(`{3,4}(?:chatagent|chatmode|prompt|instructions))\s*\n---\r?\n\w+:/u;
const SEARCHED_LENGTH = 1000;

const FORGIVEN: Loss = { effect: "tolerated", does: "reads this only because it is lenient" };

function isRefusedWhole({ kind, reader }: CopilotFile): boolean {
  return kind === "agent" && reader === CLI;
}

function lossWithoutKeys(file: CopilotFile): Loss {
  const { kind, reader } = file;
  if (isRefusedWhole(file)) return SKIPS_AGENT;
  if (kind === "agent") return { effect: "unchosen", does: "runs it on the picker's model and tools" };
  if (kind === "prompt") return { effect: "inert", does: "sends it with none of its settings" };
  return { effect: "inert", does: reader === CLI ? "sends it with every request" : "never attaches it" };
}

function lossOfBlock(file: CopilotFile): Loss {
  if (isRefusedWhole(file) || !file.frontmatter.block) return lossWithoutKeys(file);
  return {
    effect: "inert",
    does: isUnclosed(file) ? "takes the whole text for frontmatter" : "may lose every key from here on",
  };
}

function findWrappingFence({ text }: CopilotFile): Range | undefined {
  const fence = WRAPPING_FENCE.exec(text.slice(0, SEARCHED_LENGTH))?.[1];
  return fence === undefined ? undefined : mentionOf(text, fence);
}

/** Where frontmatter is optional, a block that follows more than a title or a comment is an example. */
function holdsExample({ kind, text }: CopilotFile): boolean {
  const missed = kind === "agent" ? undefined : findMissedOpening(text);
  if (!missed || missed.id === "missingFence" || missed.id === "unfenced") return false;
  return !/^\s*(?:#.*|<!--.*-->)?\s*$/u.test(text.slice(0, missed.range[0]));
}

/** Whether a file without frontmatter was meant to have some. */
export function hasHiddenBlock(file: CopilotFile): boolean {
  const { text } = file;
  return (
    isNotUtf8(text) ||
    findWrappingFence(file) !== undefined ||
    (findMissedOpening(text) !== undefined && !holdsExample(file))
  );
}

export function readSyntax(file: CopilotFile): Syntax {
  return {
    type: "Syntax",
    loss: lossOfBlock(file),
    // Claude Code's folder may hold notes, of which that host is the judge.
    isRequired: file.kind === "agent" && file.role !== "guest",
    isExplained: !file.frontmatter.block && (findWrappingFence(file) !== undefined || holdsExample(file)),
    isUnclosed: isUnclosed(file),
    ifBom: file.reader === VSCODE ? lossWithoutKeys(file) : undefined,
  };
}

/** A comment after the value may be the rest of it, and an escape may be meant as one. */
function quoteWhole(text: string, { range, value }: Mask): Edit[] {
  const isWhole = text.slice(...restOfLine(text, range[1])).trim() === "" && text.slice(...range) === value;
  return isWhole ? [{ range, text: quote(value) }] : [];
}

/** The first thing in a block that YAML refuses and VS Code reads past. */
function explainRepair(
  file: CopilotFile,
  { block, root, fault }: Extract<Frontmatter, { status: "repaired" }>,
): FaultIn<typeof MESSAGES> {
  const { text } = file;
  const repeated = root.written.find((entry) => root.entries.get(entry.key) !== entry);
  if (repeated) return { id: "keySetTwice", range: repeated.keyRange, data: { key: repeated.key } };

  // What VS Code makes of these is known, so they have one right answer at any depth.
  const values = findTextValues(text, block);
  const quotes = values.flatMap((value) => quoteWhole(text, value));
  const mends = findMends(file);
  const tabs = mends.filter(({ cause }) => cause === "tabs");
  const fix = ifValidAfter(file, quotes) ?? ifValidAfter(file, [...quotes, ...tabs]) ?? certainFix(file, mends);
  const suggest = fix ? [] : [{ id: "mend", fix: ifMended(file, mends) } as const];
  if (values[0]) return { id: "unreadableValue", range: values[0].range, fix, suggest };
  if (tabs[0]) return { id: "indentedWithTabs", range: tabs[0].range, fix, suggest };

  const last = root.written.at(-1)?.value;
  return last?.type === "scalar" && last.isRepaired
    ? { id: "cutValue", range: last.range, data: { kept: describe(last) } }
    : { id: "notStrictYaml", range: restOfLine(text, fault.offset), data: { reason: fault.reason }, fix, suggest };
}

export const copilotSyntax = defineOddity(
  ["copilot/agent", "copilot/prompt", "copilot/instructions"],
  MESSAGES,
  function* (file: CopilotFile): Faults<typeof MESSAGES> {
    const { kind, frontmatter, reader } = file;
    if (!isFound(file)) return;
    const fence = frontmatter.block ? undefined : findWrappingFence(file);
    if (fence) yield { id: "insideCodeFence", range: fence, ...lossWithoutKeys(file) };
    if (frontmatter.status === "repaired" && !isUnclosed(file)) {
      // A directive in the block has a finding of its own.
      const isEcho = findDirectives(file).length > 0;
      const fault = explainRepair(file, frontmatter);
      const lenience = fault.id === "cutValue" ? { ...FORGIVEN, does: "does not read it as meant" } : FORGIVEN;
      yield { ...fault, ...(isRefusedWhole(file) ? SKIPS_AGENT : lenience), isEcho };
    }
    for (const { key, value } of reader === VSCODE ? entriesOf(frontmatter.root) : []) {
      if (value.isAlias && KEYS_BY_KIND[kind].get(key)?.vscode && key !== "metadata") {
        yield { id: "aliasAsText", range: value.range };
      }
    }
  },
);
