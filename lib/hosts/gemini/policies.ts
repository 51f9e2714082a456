// Policy files. Gemini CLI reads those of a project only where `policyPaths` names them.
import { TOML } from "../../../parsers/toml/index.js";
import type { Entry, Range, Value } from "../../../parsers/tree.js";
import {
  all,
  anything,
  boolean,
  either,
  listOf,
  numberWhere,
  oneOf,
  openObject,
  recordOf,
  string,
} from "../../document/shape.js";
import { splitWords } from "../../document/text.js";
import {
  entriesOf,
  entryAt,
  itemsOf,
  numberOf,
  oneOrMany,
  stringOf,
  stringsOf,
  toPlain,
  valueAt,
} from "../../document/values.js";
import type { Loss } from "../../model/fault.js";
import type { FileKind, JsonFile, TomlFile } from "../../model/host.js";
import { topKeys } from "../../model/keys/key-set.js";
import type { Node } from "../../model/nodes.js";
import { outlineCommand, outlineRule } from "../../model/outline.js";
import { searchByPrefix, type DeadRule, type RankedRule } from "../../model/permissions.js";
import { followPath, type Place } from "../../model/place.js";
import type { PermissionRule } from "../../model/settings.js";
import { remember } from "../../project/cache.js";
import { exists } from "../../project/disk.js";
import { holdsDotFiles } from "../../project/dot-files.js";
import { folderAndParents, isInside, parentOf, relativeTo } from "../../project/paths.js";
import { listFolder } from "../../project/walk.js";
import { SETTINGS, settingsOf } from "./files.js";
import { deadRule, explainName, explainPrefix, RESULTS, SHELL, type Slip } from "./tool-rules.js";

export const POLICIES = ".gemini/policies";
const IN_USUAL_FOLDER = /^(.*)\/\.gemini\/policies\/.+\.toml$/su;
const SKIPS_FILE: Loss = { effect: "notLoaded", does: "skips every rule of this file" };

const ACTIONS = new Map<string, PermissionRule["action"]>([
  ["allow", "allow"],
  ["ask_user", "ask"],
  ["deny", "deny"],
]);

const names = either(string, listOf(string));
const RULE = openObject(
  {
    toolName: names,
    commandPrefix: names,
    decision: oneOf([...ACTIONS.keys()]),
    priority: numberWhere("a whole number from 0 to 999", (one) => Number.isInteger(one) && one >= 0 && one <= 999),
    modes: listOf(oneOf(["default", "autoEdit", "yolo", "plan"])),
    toolAnnotations: recordOf(anything),
    ...all("subagent mcpName argsPattern commandRegex denyMessage deny_message", string),
    ...all("interactive allowRedirection allow_redirection", boolean),
    ...all("allowCommandSubstitution allow_command_substitution", boolean),
  },
  "toolName",
  "decision",
  "priority",
);
const POLICY = openObject({
  rule: { ...listOf(RULE), expected: "written `[[rule]]`" },
  safety_checker: listOf(anything),
});

/** With one of these, a rule does not apply to every call that starts with its tool and its prefix. */
const CONDITIONS = splitWords("subagent mcpName argsPattern commandRegex modes interactive toolAnnotations");

/** Absent for a path that differs by machine. */
function resolve(item: Value, root: string): string | undefined {
  return /^$|\$/u.test(stringOf(item) ?? "") ? undefined : followPath(item, root)?.replace(/\/$/u, "");
}

function policyPathsIn(settings: Value | undefined): Value[] {
  return ["policyPaths", "adminPolicyPaths"].flatMap((key) => itemsOf(valueAt(settings, key)));
}

const namedPaths = remember((root) => policyPathsIn(settingsOf({ root })).map((item) => resolve(item, root)));

function isNamed({ path, root }: Pick<Place, "path" | "root">): boolean {
  return namedPaths(root).some((named) => named === path || named === parentOf(path));
}

export function locatePolicy(path: string): Place | undefined {
  if (!path.endsWith(".toml")) return undefined;
  const folder = parentOf(path);
  const root =
    [...folderAndParents(folder)].find((one) => isNamed({ path, root: one })) ?? IN_USUAL_FOLDER.exec(path)?.[1];
  return root === undefined ? undefined : { kind: "policy", path, folder, root };
}

/** A path with a variable may lead anywhere, and in the home folder these are the user's own policies. */
function isUnread({ path, root }: Pick<Place, "path" | "root">): boolean {
  return !isNamed({ path, root }) && !namedPaths(root).includes(undefined) && !holdsDotFiles(root);
}

function leadsNowhere(path: string | undefined, root: string): boolean {
  return path !== undefined && isInside(path, root) && !exists(path);
}

export function findMissingPolicies({ root, json }: JsonFile): DeadRule[] {
  const missing = policyPathsIn(json.root).filter((item) => leadsNowhere(resolve(item, root), root));
  const usual = missing.length > 0 ? (listFolder(`${root}/${POLICIES}`).content ?? []) : [];
  const isLimit = usual.some(
    ({ name }) => name.endsWith(".toml") && isUnread({ path: `${root}/${POLICIES}/${name}`, root }),
  );
  const advice = isLimit
    ? `Write \`${POLICIES}\`, whose policies are not read.`
    : "Write it from the project's folder.";
  return missing.map(({ range }) => {
    const flaw = { problem: "No file or folder has this path", advice };
    return { type: "DeadRule", ...flaw, range, lost: range, result: "loads no policy", isLimit };
  });
}

function hasUnpairedBracket(regex: string): boolean {
  // Gemini CLI's dialect quotes brackets in ways that JavaScript's does not.
  if (/\\Q|\[:|\[\^?\]/u.test(regex)) return false;
  try {
    new RegExp(regex);
    return false;
  } catch (error) {
    return /: (?:Unterminated (?:group|character class)|Unmatched '\)')$/u.test(String(error));
  }
}

function explainRegex(key: string, regex: string): Slip | undefined {
  if (/(?<!\\)\(\?<?[=!]/u.test(regex)) {
    return { problem: "Gemini CLI's patterns cannot look ahead or behind", advice: "Write it without that." };
  }
  if (hasUnpairedBracket(regex)) {
    return { problem: "A bracket in this pattern has no partner", advice: "Add it, or escape this one." };
  }
  if (key !== "commandRegex") return undefined;
  const problem = "`commandRegex` is matched inside the call's JSON, where `^` and `$` find no start or end";
  const branches = regex.replace(/\([^()]*\)/gu, "()").split("|");
  if (branches.every((branch) => branch.startsWith("^"))) {
    const meant = branches.length === 1 ? regex.slice(1).replace(/(?<!\\)\$$/u, '"') : undefined;
    return { problem, advice: "Remove the `^`: it matches from the command's start anyway.", meant };
  }
  const isAnchored = branches.length === 1 && /(?<![\\*+])\$$/u.test(regex);
  return isAnchored ? { problem, advice: 'End it with `"` instead.', meant: `${regex.slice(0, -1)}"` } : undefined;
}

function explainValue(file: TomlFile, rule: Value, key: string, text: string): Slip | undefined {
  if (key === "commandPrefix") return explainPrefix(text);
  if (key !== "toolName") return explainRegex(key, text);
  if (text.includes("(")) {
    return { problem: "`toolName` takes only a name", advice: "Put a command in `commandPrefix`." };
  }
  // Beside `mcpName` it is the server's own name for a tool.
  return entryAt(rule, "mcpName") ? undefined : explainName(text, file);
}

function actionOf(rule: Value): PermissionRule["action"] | undefined {
  return ACTIONS.get(stringOf(valueAt(rule, "decision")) ?? "");
}

/** The range of a table is only that of its header. */
function extentOf(rule: Value): Range {
  return [rule.range[0], Math.max(rule.range[1], entriesOf(rule).at(-1)?.range[1] ?? 0)];
}

function findDeadValues(file: TomlFile, rule: Value, action: PermissionRule["action"]): DeadRule[] {
  const isLimit = action !== "allow";
  return ["toolName", "commandPrefix", "commandRegex", "argsPattern"].flatMap((key) => {
    const values = oneOrMany(valueAt(rule, key));
    const dead = values.flatMap((value) => {
      const slip = explainValue(file, rule, key, stringOf(value) ?? "");
      return slip ? deadRule(file, value, slip, { result: "misses this one", isLimit }) : [];
    });
    const isWhole = dead.length === values.length;
    return isWhole ? dead.map((one) => ({ ...one, result: RESULTS[action], lost: extentOf(rule) })) : dead;
  });
}

interface Ranked extends RankedRule {
  readonly rule: Value;
}

function rankRule(rule: Value): Ranked {
  const commands = stringsOf(valueAt(rule, "commandPrefix")).map((prefix) => prefix.split(" "));
  const prefixes = [...new Set(stringsOf(valueAt(rule, "toolName")))].flatMap((tool) => {
    if (tool === SHELL && commands.length > 0) return commands.map((words) => [tool, ...words]);
    return commands.length > 0 ? [] : [tool === "*" ? [] : [tool]];
  });
  return { rule, prefixes, rank: numberOf(valueAt(rule, "priority")) ?? 0 };
}

/** Rules of the file that never decide, because one with a higher priority decides otherwise. */
function* findOutranked(rules: readonly Value[]): Generator<DeadRule> {
  const ranked = rules.map(rankRule);
  const highestFor = searchByPrefix(ranked.filter(({ rule }) => !CONDITIONS.some((key) => entryAt(rule, key))));
  for (const { rule, prefixes, rank } of ranked) {
    const winners = prefixes.map(highestFor);
    const range = entryAt(rule, "priority")?.range;
    const isBeaten = winners.every((one) => one && one.rank > rank && actionOf(one.rule) !== actionOf(rule));
    if (!range || winners.length === 0 || !isBeaten || entryAt(rule, "mcpName")) continue;
    yield {
      type: "DeadRule",
      range,
      lost: extentOf(rule),
      problem: "A rule with a higher `priority` covers all of this one",
      result: "never applies",
      advice: "Raise this number above that rule's.",
      isLimit: actionOf(rule) !== "allow" && winners.some((one) => one && actionOf(one.rule) !== "deny"),
    };
  }
}

function toPermissionRule(rule: Value, action: PermissionRule["action"]): PermissionRule {
  const [server, tools = [], commands = []] = ["mcpName", "toolName", "commandPrefix"].map((key) =>
    stringsOf(valueAt(rule, key)),
  );
  const hasPattern = entryAt(rule, "commandRegex") ?? entryAt(rule, "argsPattern");
  const narrowing = hasPattern ? "…" : commands.map(outlineCommand).join(", ");
  const named = tools.map((tool) => outlineRule(server?.[0] ? `mcp_${server[0]}_${tool}` : tool)).join(", ");
  const terms = ["toolName", "commandPrefix", "priority", ...CONDITIONS].map((key) => valueAt(rule, key));
  const text = JSON.stringify(terms.map((value) => value && toPlain(value)));
  const shown = narrowing ? `${named}(${narrowing})` : named;
  return { type: "PermissionRule", action, text, shown, value: valueAt(rule, "decision"), extent: extentOf(rule) };
}

function* readPolicy(file: TomlFile): Generator<Node> {
  const { root } = file.toml;
  const rules = itemsOf(valueAt(root, "rule")).flatMap((rule) => {
    const action = actionOf(rule);
    return action ? { rule, action } : [];
  });
  yield* rules.map(({ rule, action }) => toPermissionRule(rule, action));
  if (isUnread(file)) {
    const isEcho =
      file.folder === `${file.root}/${POLICIES}` && namedPaths(file.root).some((path) => leadsNowhere(path, file.root));
    const advice = `Add \`"policyPaths": ["${relativeTo(file.root, file.folder)}"]\` to \`${SETTINGS}\`.`;
    yield { type: "Misplaced", because: "reads a project's policies only from `policyPaths`", advice, isEcho };
    return;
  }
  yield { type: "Syntax", loss: SKIPS_FILE, ifBom: SKIPS_FILE };
  const losesLimit = (entry: Entry): boolean =>
    root.written.includes(entry) && oneOrMany(entry.value).some((rule) => (actionOf(rule) ?? "allow") !== "allow");
  yield topKeys(file, root, POLICY, { loss: SKIPS_FILE, isClosed: true, losesLimit, limitAdvice: "Write `[[rule]]`." });
  const dead = new Map(rules.map(({ rule, action }) => [rule, findDeadValues(file, rule, action)]));
  yield* [...dead.values()].flat();
  yield* findOutranked([...dead].flatMap(([rule, { length }]) => (length === 0 ? rule : [])));
}

export const POLICY_KIND: FileKind = {
  format: TOML,
  counts: { noun: "policy file", example: ".gemini/policies/*.toml" },
  read: readPolicy,
};
