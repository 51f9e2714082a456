// An output style, as of Claude Code 2.1.358. It needs no frontmatter.
import type { Entry } from "../../../../parsers/tree.js";
import { restOfLine } from "../../../document/edits.js";
import { removeKeys } from "../../../document/frontmatter-edits.js";
import { nearMiss } from "../../../document/near-miss.js";
import { isNotUtf8 } from "../../../document/text.js";
import { describe, isNull, scalarOf } from "../../../document/values.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import { DIRECTIVE_FAULTS } from "../../shared/script-directives.js";
import { suggestRemoving, suggestRenaming } from "../../shared/suggestions.js";
import type { Instruction } from "../files.js";
import { faultRange, findDirectives } from "../frontmatter/mends.js";
import { findMissedOpening } from "../frontmatter/opening.js";
import { isSkillFlagOn } from "../keys.js";

const UNREAD = ["notUtf8", "unterminated", "invalidYaml", "overLimit"] as const;
const NOT_OPENED = ["blankLines", "displaced", "malformedFence", "missingFence", "carriageReturns"] as const;
const OF_KEYS = ["misspeltKey", "ineffectiveKey", "ignoredValue"] as const;

const FLAGS = ["keep-coding-instructions", "force-for-plugin"];
const KEYS = ["name", "description", ...FLAGS];
const FLAG_OFF = /^(?:false|no|off|0)$/iu;

const MODEL = {
  problem: "An output style has no `model`",
  outcome: "the session's model stays as it is",
  advice: "Set `model` in the project's settings.",
};
const FORCED = {
  problem: "Claude Code reads `force-for-plugin` only in a plugin",
  outcome: "this style is not forced on",
  advice: "Set `outputStyle` in the project's settings.",
};

function* checkBlock({ text, frontmatter }: Instruction): Faults<[...typeof UNREAD, ...typeof NOT_OPENED]> {
  const data = { outcome: "this style is named after its file and has none of its settings" };
  const opening = restOfLine(text, 0);
  if (isNotUtf8(text)) yield { type: "notUtf8", range: [0, 0], data };
  else if (frontmatter.status === "unterminated") yield { type: "unterminated", range: opening, data };
  else if (frontmatter.status === "absent") {
    const missed = findMissedOpening(text);
    if (missed) yield { ...missed, data };
  } else if (frontmatter.status === "unreadable") {
    const { fault } = frontmatter;
    const { reason } = fault;
    if (fault.isOverLimit) yield { type: "overLimit", range: opening, data: { reason } };
    else yield { type: "invalidYaml", range: faultRange(text, fault, []), data: { ...data, reason } };
  }
}

function* checkKey(file: Instruction, entry: Entry): Faults<typeof OF_KEYS> {
  const { text, plugin, frontmatter } = file;
  const { key, keyRange: range, value } = entry;
  const meant = nearMiss(key, KEYS);
  if (key === "model" || (key === "force-for-plugin" && !plugin && isSkillFlagOn(value))) {
    const suggest = suggestRemoving(key, removeKeys(file, [key]));
    yield { type: "ineffectiveKey", range, subject: key, data: key === "model" ? MODEL : FORCED, suggest };
  } else if (meant !== undefined && !frontmatter.root.entries.has(meant)) {
    const suggest = suggestRenaming(text, frontmatter.root, entry, meant);
    yield { type: "misspeltKey", range, subject: key, data: { key, meant }, suggest };
  } else if (FLAGS.includes(key) && !isSkillFlagOn(value) && !FLAG_OFF.test(String(scalarOf(value)))) {
    const data = { name: key, actual: describe(value), expected: "`true` or `false`" };
    yield { type: "ignoredValue", range: value.range, data };
  }
}

export const checkOutputStyle = defineCheck(
  [...UNREAD, ...NOT_OPENED, ...OF_KEYS, ...DIRECTIVE_FAULTS],
  function* (file: Instruction) {
    const directives = findDirectives(file);
    yield* directives.length > 0 ? directives : checkBlock(file);
    for (const entry of file.frontmatter.root.entries.values()) if (!isNull(entry.value)) yield* checkKey(file, entry);
  },
);
