// The ways in which `paths` does not decide when a rule or a skill loads.
import { linesOf } from "../../../../parsers/frontmatter/block.js";
import { isReadable } from "../../../../parsers/frontmatter/index.js";
import type { Entry, Range, Value } from "../../../../parsers/tree.js";
import { restOfLine, type Edit } from "../../../document/edits.js";
import { fold } from "../../../document/near-miss.js";
import { isNotUtf8 } from "../../../document/text.js";
import { entriesOf, entryAt, scalarOf, valueRange } from "../../../document/values.js";
import { faultRange, ifValidAfter } from "../../../model/frontmatter/mends.js";
import { findMissedOpening } from "../../../model/frontmatter/opening.js";
import { findDirectives } from "../../../model/frontmatter/script-directives.js";
import { patternsIn } from "../../../model/globs.js";
import { suggestRemoving, suggestRenaming } from "../../../model/suggestions.js";
import { defineOddity, type Faults } from "../../../model/visitor.js";
import type { DefinitionFile, InstructionFile, MistakenFile } from "../files.js";
import { isCorrupted } from "../frontmatter/corruption.js";
import { findCut } from "../frontmatter/fences.js";
import { acceptedEntry, hasPaths, isHiddenFromClaude } from "../running.js";
import { checkPatterns, PATTERN_MESSAGES, quoteItem } from "./paths.js";

const MESSAGES = {
  inert: {
    ...PATTERN_MESSAGES,
    commentInPattern:
      "This value is not valid YAML, so Claude Code reads the comment as part of the pattern, which never matches. Quote the pattern.",
    noPatterns:
      "`paths` holds no pattern, so this rule loads in every session. List some, each in quotes, or remove the key.",
    scopeNotYaml:
      "The frontmatter is not valid YAML, so this rule loads in every session. Write `paths` as a list, with each pattern in quotes.",
    scopeNotFenced:
      "Claude Code reads frontmatter only from a `---` on the very first line to another below it, so this rule loads in every session. Put the keys between two such lines.",
    scopeCutOff:
      "Claude Code ends the frontmatter at this `---`, above `paths`, so this rule loads in every session. Remove the dashes.",
    foreignScope: "Claude Code does not read `{{key}}`, so this rule loads in every session. Use `paths`.",
    neverApplied:
      "Claude Code does not read `alwaysApply`, so this rule loads in every session. Add `paths`, or make it a skill.",
    ruleInPlugin:
      "Claude Code loads no rule from a plugin, so this one never arrives for these files. Make it a skill, or have each project copy it to `.claude/rules`.",
    pathsInPlugin:
      "A plugin's skill is listed from the start, whatever its `paths`. Remove the key, and say in `description` which files it is for.",
    pathsHideSkill:
      "Only the user can invoke this skill, and with `paths` its name is unknown until a matching file has been read. Remove `paths`.",
  },
};

/** Other tools' keys for a scope, and slips for ours. Each is folded. */
const SCOPE_KEYS = ["paths", "path", "globs", "glob", "applyto", "appliesto", "filematchpattern"];
const SCOPE_LINE = /^["']?(?:paths?|globs?|applyTo)["']? ?:/imu;
const EVERYTHING = /^(?:\*\*\/)?\*{1,2}$/u;
const UNQUOTED_ITEM = /^(\s*- +)([*{!]\S*)\s*$/u;

function quoteItems(text: string, block: Range): Edit[] {
  return [...linesOf(text, block)].flatMap((line) => {
    const [, dash = "", item] = UNQUOTED_ITEM.exec(line.text) ?? [];
    const start = line.start + dash.length;
    return item === undefined ? [] : { range: [start, start + item.length] as const, text: quoteItem(item) };
  });
}

/** A block that Claude Code does not read matters only if it was to scope the rule. */
function* checkUnread(file: InstructionFile): Faults<typeof MESSAGES> {
  const { text, frontmatter } = file;
  if (frontmatter.status === "unreadable") {
    const { block, fault } = frontmatter;
    if (fault.isOverLimit || !SCOPE_LINE.test(text.slice(...block))) return;
    const edits = quoteItems(text, block);
    const range = edits[0]?.range ?? faultRange(text, fault, []);
    yield { id: "scopeNotYaml", range, suggest: [{ id: "quote", fix: ifValidAfter(file, edits) }] };
    return;
  }
  const range = frontmatter.status === "absent" ? findMissedOpening(text)?.range : restOfLine(text, 0);
  if (!range) return;
  const [keys = ""] = text
    .slice(range[0])
    .replace(/^\s*-{3}/u, "")
    .split("---", 1);
  if (SCOPE_LINE.test(keys)) yield { id: "scopeNotFenced", range };
}

function narrows(text: string, { value }: Entry): boolean {
  const patterns = patternsIn(text, value);
  return patterns.length > 0 && !patterns.some((pattern) => EVERYTHING.test(pattern.text));
}

function* checkUnscoped(file: InstructionFile): Faults<typeof MESSAGES> {
  const { text, frontmatter } = file;
  const { root } = frontmatter;
  const cut = findCut(file);
  const always = entryAt(root, "alwaysApply");
  const scopes = entriesOf(root).filter(({ key }) => SCOPE_KEYS.includes(fold(key)));
  const scope = scopes.find((entry) => narrows(text, entry));
  const hasPatterns = scopes.some(({ value }) => patternsIn(text, value).length > 0);
  if (cut?.lostKeys.includes("paths")) yield { id: "scopeCutOff", range: cut.range };
  else if (scope && scalarOf(always?.value) !== true) {
    const suggest = suggestRenaming(file, root, scope, "paths");
    yield { id: "foreignScope", range: scope.keyRange, data: { key: scope.key }, suggest };
  } else if (always && scalarOf(always.value) === false && !hasPatterns) {
    yield { id: "neverApplied", range: always.keyRange };
  }
}

export function swallowsComment(file: InstructionFile, paths: Entry): boolean {
  return isCorrupted(file, paths) && /\s#/u.test(String(scalarOf(paths.value)));
}

function* checkRule(file: InstructionFile): Faults<typeof MESSAGES> {
  const { text, frontmatter } = file;
  const paths = entryAt(frontmatter.root, "paths");
  if (findDirectives(file).length > 0 || isNotUtf8(text)) return;
  if (!isReadable(frontmatter)) yield* checkUnread(file);
  else if (!paths) yield* checkUnscoped(file);
  else if (patternsIn(text, paths.value).length === 0) yield { id: "noPatterns", range: valueRange(paths) };
  else if (swallowsComment(file, paths)) yield { id: "commentInPattern", range: paths.value.range };
  else yield* checkPatterns(file, paths.value);
}

/** The patterns that keep a skill out of a session until a matching file is read. */
export function scopeOfSkill(file: DefinitionFile): Value | undefined {
  const { root } = file.frontmatter;
  const isMoot = file.plugin !== undefined || (hasPaths(root) && isHiddenFromClaude(root));
  return isMoot ? undefined : acceptedEntry(file, "paths")?.value;
}

function* checkSkill(skill: DefinitionFile): Faults<typeof MESSAGES> {
  const { root } = skill.frontmatter;
  const paths = acceptedEntry(skill, "paths");
  if (scopeOfSkill(skill) && paths) yield* checkPatterns(skill, paths.value);
  else if (paths && hasPaths(root)) {
    const id = skill.plugin ? "pathsInPlugin" : "pathsHideSkill";
    yield { id, range: paths.keyRange, suggest: suggestRemoving(skill, root, paths.key) };
  }
}

function* checkMisplaced({ mistake, frontmatter }: MistakenFile): Faults<typeof MESSAGES> {
  // Without `paths`, it may be a page that the plugin's skills read.
  const paths = entryAt(frontmatter.root, "paths");
  if (mistake === "pluginRule" && paths) yield { id: "ruleInPlugin", range: paths.keyRange };
}

export const claudeScopes = defineOddity(
  ["claude-code/rule", "claude-code/skill", "claude-code/misplaced"],
  MESSAGES,
  (file: InstructionFile | DefinitionFile | MistakenFile) => {
    if (file.kind === "misplaced") return checkMisplaced(file);
    return file.kind === "skill" ? checkSkill(file) : checkRule(file as InstructionFile);
  },
);
