// Whether Claude Code reads the block whole and as written.
import { isReadable } from "../../../../parsers/frontmatter/index.js";
import type { ReadFault } from "../../../../parsers/read-error.js";
import type { Entry } from "../../../../parsers/tree.js";
import { missingKeyRange } from "../../../document/files.js";
import { listNames } from "../../../document/text.js";
import { describe, entriesOf } from "../../../document/values.js";
import { SKIPS_AGENT, type Effect, type Loss } from "../../../model/fault.js";
import { certainFix, faultRange, findMends, ifMended } from "../../../model/frontmatter/mends.js";
import { findDirectives } from "../../../model/frontmatter/script-directives.js";
import { findSwallowedPrompt } from "../../../model/frontmatter/swallowed-prompt.js";
import type { Syntax } from "../../../model/nodes.js";
import type { Suggestion } from "../../../model/suggestions.js";
import { defineOddity, type Faults } from "../../../model/visitor.js";
import { DEFINITIONS, type DefinitionFile } from "../files.js";
import { canBeSkipped, IDENTITY } from "../identity.js";
import { actsOn } from "../keys.js";
import { resolve } from "../resolve.js";
import { isCorrupted } from "./corruption.js";
import { findCut, type Cut } from "./fences.js";
import { isTakenLiterally } from "./repair-pass.js";

const MESSAGES = {
  notLoaded: {
    cutsValue:
      "Claude Code ends the frontmatter at this `---`, in the middle of a value, so {{outcome}}. Remove the dashes.",
  },
  inert: {
    cutsSetting:
      "Claude Code ends the frontmatter at this `---`, so it never reads the rest of `{{key}}`. Remove the dashes.",
    cutsKeys: "Claude Code ends the frontmatter at this `---`, so it never reads {{keys}}. Remove the dashes.",
    corrupted:
      "The frontmatter is not valid YAML, so Claude Code rewrites it before reading it, which turns `{{key}}` into the literal text {{actual}}{{consequence}}. Correct the invalid line, usually by quoting its value.",
  },
  textLost: {
    lostAfterDashes:
      "Claude Code ends the frontmatter at this `---`, so the rest of the value spills into the prompt. Remove the dashes.",
  },
  tolerated: {
    repairedValue:
      "This value is not valid YAML. Claude Code loads the file only by rewriting its frontmatter, which can corrupt other settings. Quote the value, or if this line belongs to the prompt, add a `---` line below the keys.",
    repairedYaml:
      "This is not valid YAML ({{reason}}). Claude Code loads the file only by rewriting its frontmatter, which can corrupt other settings. Correct the YAML here.",
  },
};

function lossWithoutKeys(file: DefinitionFile): Loss {
  if (canBeSkipped(file)) return SKIPS_AGENT;
  const does =
    file.kind === "agent"
      ? "loads this plugin agent on its caller's model with every tool"
      : `runs this ${file.kind} with none of its settings`;
  return { effect: "notLoaded", does, lost: missingKeyRange(file) };
}

/** A `---` in the middle of a value is why the block cannot be read. */
function isHalved(file: DefinitionFile): boolean {
  return file.frontmatter.status === "unreadable" && !findSwallowedPrompt(file) && findCut(file)?.isInValue === true;
}

export function readSyntax(file: DefinitionFile): Syntax {
  return {
    type: "Syntax",
    loss: lossWithoutKeys(file),
    // A skill or a command can do without frontmatter, but not without a prompt too.
    isRequired: file.kind === "agent" || !/\S/u.test(file.text),
    isExplained: isHalved(file),
    takesLiterally: isTakenLiterally,
    lastKeyWins: true,
  };
}

function* checkCut(file: DefinitionFile, { range, lostKeys, cutSetting }: Cut): Faults<typeof MESSAGES> {
  const loss =
    canBeSkipped(file) &&
    lostKeys.some((key) => Object.hasOwn(IDENTITY, key) && !file.frontmatter.root.entries.has(key))
      ? SKIPS_AGENT
      : {};
  if (cutSetting !== undefined) yield { id: "cutsSetting", range, data: { key: cutSetting } };
  else if (lostKeys.length > 0) {
    yield { id: "cutsKeys", range, ...loss, data: { keys: listNames(new Set(lostKeys), "and") } };
  } else if (isReadable(file.frontmatter)) yield { id: "lostAfterDashes", range };
}

function effectOfCorruption(file: DefinitionFile, { key, value }: Entry): Effect {
  if (canBeSkipped(file) && (key === "hooks" || (key === "name" && !IDENTITY.name.accepts(value)))) return "notLoaded";
  // An agent's model has a finding of its own.
  const breaksModel = key === "model" && file.kind !== "agent" && resolve(file).model.effective.type === "unknown";
  return breaksModel ? "cannotStart" : "inert";
}

function* checkRepaired(file: DefinitionFile, fault: ReadFault, cut: Cut | undefined): Faults<typeof MESSAGES> {
  const { text, kind, frontmatter } = file;
  // A closing quote before a stray `---` would land in the middle of the author's value.
  const mends = cut?.isInValue ? [] : findMends(file, isTakenLiterally);
  const fix = certainFix(file, mends);
  const suggest: Suggestion[] = [{ id: "mend", fix: fix ? undefined : ifMended(file, mends) }];
  const corrupted = entriesOf(frontmatter.root).filter((entry) => actsOn(kind, entry.key) && isCorrupted(file, entry));
  for (const entry of corrupted) {
    const { key, value } = entry;
    const effect = effectOfCorruption(file, entry);
    const data = {
      key,
      actual: describe(value),
      consequence: effect === "notLoaded" ? ", so it skips this agent" : "",
    };
    yield { id: "corrupted", range: value.range, effect, data, fix, suggest };
  }

  const unquoted = mends.find(({ cause }) => cause === "needsQuotes");
  // Half of a value is often not valid YAML. The fault is then the `---` that halved it.
  if (cut?.isInValue || corrupted.some(({ value }) => value.range[0] === unquoted?.range[0])) return;
  const range = mends.find(({ cause }) => cause === "tabs")?.culprit ?? faultRange(text, fault, mends);
  if (unquoted) yield { id: "repairedValue", range: unquoted.culprit, fix, suggest };
  else yield { id: "repairedYaml", range, data: { reason: fault.reason }, fix, suggest };
}

export const claudeSyntax = defineOddity(DEFINITIONS, MESSAGES, function* (file: DefinitionFile) {
  const { frontmatter } = file;
  const isOverLimit = frontmatter.status === "unreadable" && frontmatter.fault.isOverLimit;
  if (isOverLimit || findDirectives(file).length > 0 || findSwallowedPrompt(file)) return;
  const cut = findCut(file);
  if (cut && isHalved(file)) yield { id: "cutsValue", range: cut.range, ...lossWithoutKeys(file) };
  else if (cut) yield* checkCut(file, cut);
  if (frontmatter.status === "repaired") yield* checkRepaired(file, frontmatter.fault, cut);
});
