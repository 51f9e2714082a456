// Why a permission rule matches nothing, as of Claude Code 2.1.358.
import type { Value } from "../../../../parsers/tree.js";
import { replaceWord } from "../../../document/edits.js";
import type { Suggestion } from "../../../model/suggestions.js";
import { agentsIn } from "../discovery/names.js";
import { FOLDERS } from "../files.js";
import { BUILT_IN_AGENTS } from "../identity.js";
import { identifyTool, PATH_RULE_OWNERS } from "../tool-names.js";
import { COMMAND_FLAWS } from "./commands.js";
import { findMcpFlaw } from "./mcp.js";
import { PATH_FLAWS } from "./paths.js";
import {
  MAX_JUDGED_LENGTH,
  parseRule,
  type Flaw,
  type ParsedRule,
  type PatternFlaw,
  type RuleContext,
} from "./rule.js";

/** Rules know these names, though no list of tools does. */
const ONLY_IN_RULES = ["Cd", "BashOutput", "TaskOutput"];
/** What the terminal calls two of the tools. */
const SHOWN_AS = new Map([
  ["Update", "Edit"],
  ["Fetch", "WebFetch"],
]);

function toDomain(specifier: string): string {
  return `domain:${specifier.replace(/^(?:domain:|url:)?\s*(?:\w+:\/\/)?/u, "")}`;
}

function builtInLike(name: string): string | undefined {
  return BUILT_IN_AGENTS.find((agent) => agent !== name && agent.toLowerCase() === name.toLowerCase());
}

const FETCH_FLAWS: readonly PatternFlaw[] = [
  {
    applies: (specifier) => !specifier.startsWith("domain:") || specifier.includes("://"),
    problem: "Claude Code skips a `WebFetch` rule that is not `domain:` and a host's name",
    advice: "Write it as `WebFetch(domain:example.com)`.",
    mend: toDomain,
  },
  {
    applies: (specifier) => /[/, ]|:\d+$/u.test(specifier),
    problem: "`domain:` takes one host's name, without a path, a port or a space",
    advice: "Write one rule for each host.",
    mend: toDomain,
  },
];

const SEARCH_FLAWS: readonly PatternFlaw[] = [
  {
    applies: (specifier) => /^domain:|[*?]/u.test(specifier),
    problem: "A `WebSearch` rule takes no domain and no wildcard",
    advice: "Write `WebSearch` alone.",
  },
];

const AGENT_FLAWS: readonly PatternFlaw[] = [
  {
    applies: (specifier) => /^[^:]*[,*][^:]*$/u.test(specifier),
    problem: "An `Agent` rule takes one exact name",
    advice: "Write one rule for each agent.",
  },
  {
    applies: (name, { root }) =>
      builtInLike(name) !== undefined && root !== undefined && !agentsIn(`${root}/${FOLDERS.agents}`).has(name),
    problem: "An agent's name is case-sensitive",
    advice: "Spell it as the built-in agent is spelt.",
    mend: (name) => builtInLike(name) ?? name,
  },
];

const SKILL_FLAWS: readonly PatternFlaw[] = [
  {
    applies: (specifier) => /^[^ :]*\*/u.test(specifier),
    problem: "A `Skill` rule takes no wildcard in the skill's name",
    advice: "Write one rule for each skill.",
  },
  {
    applies: (specifier) => /^[^ ]*,/u.test(specifier),
    problem: "A `Skill` rule takes one name",
    advice: "Write one rule for each skill.",
  },
];

const FLAWS_BY_TOOL = new Map([
  ["Bash", COMMAND_FLAWS],
  ...["Read", "Edit", ...PATH_RULE_OWNERS.keys()].map((tool) => [tool, PATH_FLAWS] as const),
  ["WebFetch", FETCH_FLAWS],
  ["WebSearch", SEARCH_FLAWS],
  ["Agent", AGENT_FLAWS],
  ["Skill", SKILL_FLAWS],
]);

function findSyntaxFlaw({ text, name, specifier, isUnclosed }: ParsedRule): Flaw | undefined {
  if (text.trim() === "") return { problem: "Claude Code skips an empty rule", advice: "Remove it." };
  if (isUnclosed) {
    const closing = text.lastIndexOf(")");
    const isMendable = closing === -1 || /^\s*(?:$|#|\/\/)/u.test(text.slice(closing + 1));
    const meant = closing === -1 ? `${text})` : text.slice(0, closing + 1);
    const problem = "Claude Code skips a rule that has a `(` and does not end with `)`";
    return { problem, advice: "End it there.", meant: isMendable ? meant : undefined };
  }
  if (specifier !== "" && specifier !== ":*") return undefined;
  const problem = "Claude Code skips a rule with no pattern in its parentheses";
  return { problem, advice: "Write a pattern, or the tool's name alone.", meant: name };
}

function findNameFlaw({ text, name }: ParsedRule, { list, additionalTools }: RuleContext): Flaw | undefined {
  const { status, meant: similar } = identifyTool(name, additionalTools);
  if (status === "known" || ONLY_IN_RULES.includes(name)) return undefined;
  if (/^[A-Z*][\w*]*$/u.test(name) && name.includes("*")) {
    const problem = "Claude Code skips an allow rule with `*` in the tool's name";
    return list === "allow" ? { problem, advice: "Name each tool." } : undefined;
  }
  const tool = similar ?? SHOWN_AS.get(name);
  const isWord = /^[\w-]+$/u.test(name);
  const problem = isWord ? `Claude Code has no tool \`${name}\`` : "This does not start with exactly one tool's name";
  if (tool !== undefined) return { problem, advice: `Use \`${tool}\`.`, meant: tool + text.slice(name.length) };
  return {
    problem,
    advice: status === "removed" ? "Remove it." : "Write a rule such as `Bash(npm test)` or `Read(.env)`.",
  };
}

function findSpecifierFlaw({ name, tool, specifier }: ParsedRule, context: RuleContext): Flaw | undefined {
  if (specifier === undefined || specifier.length > MAX_JUDGED_LENGTH) return undefined;
  // A hook's `if` names the tool that is called, so there a path counts on each of them.
  const owner = context.list === "if" ? undefined : PATH_RULE_OWNERS.get(tool);
  if (owner !== undefined) {
    const problem = `Claude Code never consults a path on \`${tool}\``;
    return { problem, advice: `Use \`${owner}\`, which covers it.`, meant: `${owner}(${specifier})` };
  }
  const flaw = FLAWS_BY_TOOL.get(tool)?.find(({ applies }) => applies(specifier, context));
  if (!flaw) return undefined;
  const { problem, advice, matchesOwnText, isUnreliable, mend } = flaw;
  return { problem, advice, matchesOwnText, isUnreliable, meant: mend && `${name}(${mend(specifier)})` };
}

function findFirstFlaw(rule: ParsedRule, context: RuleContext): Flaw | undefined {
  if (/^mcp_/iu.test(rule.name)) return findSyntaxFlaw(rule) ?? findMcpFlaw(rule, context);
  return findSyntaxFlaw(rule) ?? findNameFlaw(rule, context) ?? findSpecifierFlaw(rule, context);
}

/** A rule may have several flaws. Only a spelling that is free of them all is offered. */
function mendFully(text: string | undefined, context: RuleContext, stepsLeft = 3): string | undefined {
  if (text === undefined || stepsLeft === 0) return undefined;
  const flaw = findFirstFlaw(parseRule(text), context);
  return flaw ? mendFully(flaw.meant, context, stepsLeft - 1) : text;
}

export function findFlaw(rule: ParsedRule, context: RuleContext): Flaw | undefined {
  const flaw = findFirstFlaw(rule, context);
  if (!flaw) return undefined;
  const meant = mendFully(flaw.meant, context);
  const mended = meant === undefined ? undefined : parseRule(meant);
  if (context.list === "allow" && mended && rule.specifier !== undefined && mended.specifier === undefined) {
    const warning = `Without a narrower pattern, that approves every use of \`${mended.name}\`.`;
    return { ...flaw, advice: `${flaw.advice} ${warning}`, meant: undefined };
  }
  return { ...flaw, meant };
}

export function suggestMending(text: string, { range }: Value, meant: string | undefined): Suggestion[] {
  return meant === undefined ? [] : [{ id: "mendRule", fix: replaceWord(text, range, meant) }];
}
