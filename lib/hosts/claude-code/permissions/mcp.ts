// The names of MCP tools in permission rules, as of Claude Code 2.1.358.
import type { Value } from "../../../../parsers/tree.js";
import { entriesOf, valueAt } from "../../../document/values.js";
import { manifestPath, type Plugin } from "../discovery/plugins.js";
import { readJson } from "../files.js";
import { restricts, type Flaw, type ParsedRule, type RuleContext } from "./rule.js";

/** A server's name as it stands in the names of its tools. */
function toToolPart(name: string): string {
  return name.replace(/[^\w*-]/gu, "_");
}

function namesOfServers(servers: Value | undefined): string[] {
  return entriesOf(servers).map(({ key }) => toToolPart(key));
}

/** The name that one of a plugin's own servers has in the names of its tools. */
export function fullServerName(plugin: Plugin | undefined, server: string): string | undefined {
  if (!plugin) return undefined;
  const files = Array.from(plugin.serverFiles, (path) => readJson(path).content);
  const tables = [
    // A plugin's file may leave the wrapper out.
    ...files.map((file) => valueAt(file, "mcpServers") ?? file),
    valueAt(readJson(manifestPath(plugin.root)).content, "mcpServers"),
  ];
  return tables.flatMap(namesOfServers).includes(server) ? `plugin_${toToolPart(plugin.name)}_${server}` : undefined;
}

/** The real name of a tool or a server of the plugin's own, where it is written without the plugin's name. */
export function fullToolName(plugin: Plugin | undefined, name: string): string | undefined {
  const [prefix, server = "", ...tool] = name.split("__");
  const fullName = prefix === "mcp" ? fullServerName(plugin, server) : undefined;
  return fullName && ["mcp", fullName, ...tool].join("__");
}

function findSpellingFlaw({ text, name }: ParsedRule, { root }: RuleContext): Flaw | undefined {
  const respelt = (problem: string, meant: string): Flaw => ({
    problem,
    advice: `Use \`${meant}\`.`,
    meant: meant + text.slice(name.length),
  });
  if (!/^mcp__/iu.test(name)) {
    return { problem: "An MCP tool's name has double underscores", advice: "Write `mcp__server__tool`." };
  }
  if (!name.startsWith("mcp")) return respelt("Tool names are case-sensitive", `mcp${name.slice(3)}`);
  const whole = name.replace(/(?:__(?:\.\*)?|:\*)$/u, "__*").replace(/\.\*$/u, "*");
  if (whole !== name) return respelt("The only wildcard in an MCP name is a plain `*`", whole);
  if (/[|,]/u.test(name)) return { problem: "A rule names one tool", advice: "Write one rule for each." };
  if (toToolPart(name) !== name) {
    return respelt("In a tool's name, `_` stands for anything but a letter, a digit or `-`", toToolPart(name.trim()));
  }
  const [, server = ""] = name.split("__");
  const servers =
    root === undefined ? [] : namesOfServers(valueAt(readJson(`${root}/.mcp.json`).content, "mcpServers"));
  const own = servers.includes(server) ? undefined : servers.find((one) => one.toLowerCase() === server.toLowerCase());
  return own === undefined
    ? undefined
    : respelt("A server's name is case-sensitive", name.replace(`__${server}`, `__${own}`));
}

export function findMcpFlaw(rule: ParsedRule, context: RuleContext): Flaw | undefined {
  const { name, specifier, hasParentheses } = rule;
  const { list } = context;
  const [, server = "", tool] = name.split("__");
  const misspelling = findSpellingFlaw(rule, context);
  if (misspelling) return misspelling;
  if (hasParentheses && !(list !== "allow" && tool !== undefined && /^[\w-]+:./u.test(specifier ?? ""))) {
    const exception = restricts(list) ? ", unless they hold `parameter:value`" : "";
    const problem = `Claude Code skips an MCP rule with parentheses${exception}`;
    return { problem, advice: "Write the name alone.", meant: specifier === undefined ? name : undefined };
  }
  if (list === "allow" && server.includes("*")) {
    const problem = "Claude Code skips an allow rule with `*` in the server's name";
    return { problem, advice: "Name each server, as in `mcp__server__*`." };
  }
  return list === "if" && (tool ?? "*") === "*"
    ? { problem: "`if` names one tool, not a whole server", advice: "Select the server's tools with `matcher`." }
    : undefined;
}
