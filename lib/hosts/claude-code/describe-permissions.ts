// The permission rules and modes that `status` lists.
import type { Value } from "../../../parsers/tree.js";
import { itemsOf, stringOf, stringsOf, valueAt } from "../../document/values.js";
import type { FileContext } from "../shared/behaviour.js";
import { outlineCommand } from "../shared/outline.js";
import { modeParts, offsetsIn, rulePart, type Action, type Part } from "../shared/parts.js";
import { MODES_NOT_FOR_PROJECTS } from "./config/keys.js";
import type { Definition } from "./files.js";
import { findFlaw } from "./permissions/flaws.js";
import { parseRule } from "./permissions/rule.js";
import { isRealTool, readTools } from "./tools.js";

const DEAD_RULES = ["deadRestriction", "deadAllowRule", "redundantRule", "outrankedRule", "deadException"];
const MODES = { plan: -2, dontAsk: -1, default: 0, manual: 0, acceptEdits: 1, auto: 2, bypassPermissions: 3 };
const SKILL_LISTS = [
  ["disallowed-tools", "deny"],
  ["disallowedTools", "deny"],
  ["allowed-tools", "allow"],
] as const;
const TAKES_PATH = /^(?:Read|Edit|Write|Glob|Grep)$/u;
const NAMES_ONE_THING = /^(?:WebFetch\(domain:[\w.*-]+|(?:Agent|Task|Skill)\(\/?[\w.-]+:[\w.-]+(?:[ :]\*)?)\)$/u;
const COMMENT = /^\s*(?:\/\/|#)/u;

function outlineRule(text: string): string {
  const { name, specifier, isUnclosed } = parseRule(text);
  if (!/^[\w*.-]+\s*$/u.test(name)) return outlineCommand(text);
  if (!specifier || NAMES_ONE_THING.test(text) || (TAKES_PATH.test(name) && !specifier.includes("://"))) return text;
  return `${name}(${outlineCommand(specifier)}${isUnclosed ? "" : ")"}`;
}

function describeRule(action: Action, text: string, problem: string | undefined, source: number[]): Part {
  const part = { ...rulePart(action, outlineRule(text), text, problem), source };
  // An exception takes something out of a restriction.
  return action !== "allow" && parseRule(text).specifier?.startsWith("!") ? { ...part, power: 1 } : part;
}

export function describePermissions(permissions: Value | undefined, { findingsOf }: FileContext): Part[] {
  const problems = new Map(findingsOf(DEAD_RULES).map(({ range, message }) => [range[0], message]));
  const rules = (["deny", "ask", "allow"] as const).flatMap((action) =>
    itemsOf(valueAt(permissions, action)).flatMap((value) => {
      const text = stringOf(value);
      return text === undefined || COMMENT.test(text)
        ? []
        : describeRule(action, text, problems.get(value.range[0]), offsetsIn(value));
    }),
  );
  const folders = itemsOf(valueAt(permissions, "additionalDirectories")).flatMap((value) =>
    stringsOf(value).map((folder) => ({
      ...rulePart("allow", `additionalDirectories: ${folder}`, folder),
      source: offsetsIn(value),
    })),
  );
  const mode = valueAt(permissions, "defaultMode");
  const problem = MODES_NOT_FOR_PROJECTS.includes(stringOf(mode) ?? "") ? "a project may not choose it" : undefined;
  return [...modeParts("defaultMode", mode, MODES).map((part) => ({ ...part, problem })), ...rules, ...folders];
}

export function describeAgentMode({ frontmatter }: Definition): Part[] {
  return modeParts("permissionMode", valueAt(frontmatter.root, "permissionMode"), MODES);
}

/** What a skill or a command approves and denies while it runs. */
export function describeSkillRules(file: Definition, { additionalTools }: FileContext): Part[] {
  const root = file.plugin ? undefined : file.root;
  return SKILL_LISTS.flatMap(([key, list]) => {
    const offsets = offsetsIn(valueAt(file.frontmatter.root, key));
    return readTools(file, key, additionalTools).map((tool) => {
      const isTool = isRealTool(tool) || tool.status === "all";
      // Claude Code splits `Bash (git log *)` at the space, and so reads the whole tool.
      const text = tool.isDetached ? tool.name : tool.text;
      const flaw = findFlaw(parseRule(text), { list, root, additionalTools })?.problem;
      const source = offsets.filter((offset) => offset <= tool.range[0]).slice(-1);
      return describeRule(list, text, flaw ?? (isTool ? undefined : "Claude Code has no such tool"), source);
    });
  });
}
