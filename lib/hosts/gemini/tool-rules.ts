// How settings and policies name a tool or a command, and the spellings that match none.
import type { Value } from "../../../parsers/tree.js";
import type { File } from "../../model/host.js";
import type { DeadRule, RuleFlaw } from "../../model/permissions.js";
import { isTool, toolMeantBy } from "./tools.js";

export const SHELL = "run_shell_command";

/** The names of the tools' classes, which `tools.exclude` takes too. Elsewhere only the shell's counts. */
export const TOOLS_BY_CLASS = new Map(
  Object.entries({
    ShellTool: SHELL,
    EditTool: "replace",
    WriteFileTool: "write_file",
    ReadFileTool: "read_file",
    ReadManyFilesTool: "read_many_files",
    LSTool: "list_directory",
    GlobTool: "glob",
    GrepTool: "grep_search",
    WebFetchTool: "web_fetch",
    WebSearchTool: "google_web_search",
    WriteTodosTool: "write_todos",
  }),
);

/** A flaw, with the text that was meant. */
export interface Slip extends RuleFlaw {
  readonly meant?: string;
}

export const RESULTS = { allow: "allows nothing", ask: "asks about nothing", deny: "denies nothing" };

function use(problem: string, meant: string): Slip {
  return { problem, advice: `Use \`${meant}\`.`, meant };
}

/** Gives nothing for a name that may be real: an extension or the user's own server can add any. */
export function explainName(name: string, { team }: Pick<File, "team">): Slip | undefined {
  if (isTool(name) || team.tools.includes(name)) return undefined;
  if (name.includes("__") && /^[\w.*-]+$/u.test(name)) {
    const [server = "", tool = "*"] = name.replace(/^mcp__/u, "").split("__");
    return use("No MCP tool is named with `__`", server === "*" ? "mcp_*" : `mcp_${server}_${tool}`);
  }
  if (name.includes("*")) {
    const problem = "A `*` stands only for every tool, or for all of a server's as in `mcp_db_*`";
    return /^mcp_.+_\*$/u.test(name) ? undefined : { problem, advice: "Name each tool." };
  }
  const meant = TOOLS_BY_CLASS.get(name) ?? toolMeantBy(name);
  return meant === undefined ? undefined : use(`No tool is named \`${name}\` here`, meant);
}

/** A prefix is compared letter for letter, and must end where a word does. */
export function explainPrefix(prefix: string): Slip | undefined {
  const meant = prefix.replace(/[ :]?\*$/u, "").trimEnd();
  if (meant === prefix || prefix.endsWith("/*")) return undefined;
  const problem = prefix.endsWith("*") ? "A `*` in a prefix is no wildcard" : "A space must follow the prefix";
  if (meant === "") return { problem, advice: "Name the tool alone." };
  return { problem, advice: "End it with its last word.", meant };
}

/** `lost` is the part of the file that does not work. */
export function deadRule(
  { text }: Pick<File, "text">,
  { range }: Value,
  { meant, ...flaw }: Slip,
  outcome: Pick<DeadRule, "result" | "isLimit" | "lost">,
): DeadRule {
  const mend = meant === undefined ? undefined : { range, text: requote(text.slice(...range), meant) };
  return { type: "DeadRule", ...flaw, range, mend, ...outcome };
}

/** Keeps TOML's single quotes, in which a backslash is text. */
function requote(written: string, meant: string): string {
  return written.startsWith("'") && !/['\n]/u.test(meant) ? `'${meant}'` : JSON.stringify(meant);
}
