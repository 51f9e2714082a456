// The lists of tools in `.gemini/settings.json`.
import type { Value } from "../../../parsers/tree.js";
import { entriesOf, entryAt, itemsOf, stringOf, stringsOf, valueAt } from "../../document/values.js";
import type { JsonFile } from "../../model/host.js";
import type { Node } from "../../model/nodes.js";
import { outlineRule } from "../../model/outline.js";
import type { DeadRule } from "../../model/permissions.js";
import { eachItem, limit, readSettings, rulesIn } from "../../model/settings.js";
import { findMissingPolicies } from "./policies.js";
import { deadRule, explainName, explainPrefix, RESULTS, SHELL, TOOLS_BY_CLASS, type Slip } from "./tool-rules.js";
import { isTool } from "./tools.js";

const NARROWED = /^([\w-]+)\((.*)\)$/su;
const MAX_NAME_LENGTH = 256;
const ACTIONS = { exclude: "deny", confirmationRequired: "ask", allowed: "allow" } as const;
const USE_POLICY = "To limit a part of a tool, write a policy and name it in `policyPaths`.";

type List = keyof typeof ACTIONS | "core";

function splitItem(text: string): [name: string, argument?: string] {
  const [, name = text, argument] = NARROWED.exec(text) ?? [];
  return [name === "ShellTool" ? SHELL : name, argument];
}

/** Once `tools.core` works, each name in it that is no tool's takes away the tool that was meant. */
export function namesOnlyTools(list: Value): boolean {
  return stringsOf(list).every((text) => isTool(splitItem(text)[0]));
}

function explainWhole(file: JsonFile, list: List, name: string): Slip | undefined {
  if (list === "core" && name === "*") {
    return { problem: "In `tools.core` a `*` keeps only MCP tools", advice: "Name each tool, or remove the list." };
  }
  // This list also takes a server's own name for a tool, which may be any.
  const mayBeServers = entryAt(file.json.root, "mcpServers") !== undefined && /^[a-z]+(?:_[a-z]+)*$/u.test(name);
  return list === "exclude" && (TOOLS_BY_CLASS.has(name) || mayBeServers) ? undefined : explainName(name, file);
}

function checkItem(file: JsonFile, list: List, item: Value, listed: ReadonlySet<string>): DeadRule | [] {
  const [name, argument] = splitItem(stringOf(item) ?? "");
  const action = list === "core" ? "allow" : ACTIONS[list];
  const report = (slip: Slip, tool = slip.meant): DeadRule => {
    // Beside an item that does its job, no limit is lost.
    const isLimit = action !== "allow" && !listed.has(tool ?? "");
    const result = name === "*" ? "keeps no built-in one" : RESULTS[action];
    return deadRule(file, item, slip, { result, isLimit, lost: item.range });
  };
  const slip = explainWhole(file, list, name);
  if (argument === undefined) return slip ? report(slip) : [];
  if (action !== "allow") {
    return report({ problem: `\`tools.${list}\` takes only whole tools`, advice: USE_POLICY }, slip?.meant ?? name);
  }
  // To mend the name alone could grant the whole tool.
  if (slip) return report({ ...slip, meant: undefined });
  if (name !== SHELL) {
    const flaw = { problem: "Only the shell can be narrowed here", advice: USE_POLICY };
    return deadRule(file, item, flaw, { result: `allows all of \`${name}\``, isLimit: !listed.has(name) });
  }
  const prefix = explainPrefix(argument);
  return prefix ? report({ ...prefix, meant: prefix.meant && `${SHELL}(${prefix.meant})` }) : [];
}

/** To approve one command in `tools.allowed` is to deny all that it does not list. */
function findNarrowedShell(file: JsonFile): DeadRule[] {
  const items = itemsOf(valueAt(file.json.root, "tools", "allowed"));
  const commands = items.flatMap((item) => {
    const [name, command] = splitItem(stringOf(item) ?? "");
    return name === SHELL ? { item, command } : [];
  });
  const first = commands.find(({ command = "" }) => !explainPrefix(command));
  if (!first || commands.some(({ command }) => command === undefined)) return [];
  const flaw = {
    problem: "`tools.allowed` narrows the shell",
    advice: "To approve a command and no more, write a policy.",
  };
  return [deadRule(file, first.item, flaw, { result: "denies every command that is not listed", isLimit: false })];
}

/** A server's name may hold `_` too, so it could end at any of them. */
function serversOf(tool: string): string[] {
  const rest = tool.slice("mcp_".length, MAX_NAME_LENGTH);
  return Array.from(rest.matchAll(/_/gu), ({ index }) => rest.slice(0, index));
}

/** `tools.core` also removes the tools of each server that it does not name. */
function findShutOutServers(root: Value | undefined): DeadRule[] {
  const core = entryAt(root, "tools", "core");
  const listed = stringsOf(core?.value).filter((name) => name === "*" || name.startsWith("mcp_"));
  if (core?.value.type !== "list" || listed.includes("*") || listed.includes("mcp_*")) return [];
  const seenTo = new Set([...stringsOf(valueAt(root, "mcp", "excluded")), ...listed.flatMap(serversOf)]);
  return entriesOf(valueAt(root, "mcpServers"))
    .filter(({ key }) => !seenTo.has(key))
    .map(({ key, range }) => ({
      type: "DeadRule",
      range: core.keyRange,
      lost: range,
      problem: "`tools.core` also limits MCP tools",
      result: `removes all those of \`${key}\``,
      advice: `Add \`mcp_${key}_*\`, or remove the server.`,
      isLimit: false,
    }));
}

export function* readToolSettings(file: JsonFile): Generator<Node> {
  const { root } = file.json;
  yield* readSettings(root, { "tools.core": limit(outlineRule), policyPaths: eachItem(1) });
  for (const [list, action] of Object.entries(ACTIONS)) yield* rulesIn(valueAt(root, "tools", list), action);
  for (const list of ["core", ...Object.keys(ACTIONS)] as List[]) {
    const value = valueAt(root, "tools", list);
    const listed = new Set(stringsOf(value).map((name) => TOOLS_BY_CLASS.get(name) ?? name));
    yield* itemsOf(value).flatMap((item) => checkItem(file, list, item, listed));
  }
  yield* findNarrowedShell(file);
  yield* findShutOutServers(root);
  yield* findMissingPolicies(file);
}
