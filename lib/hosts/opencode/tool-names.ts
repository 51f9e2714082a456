// Names and patterns in a permission that match nothing, and what each was meant to be.
import { fold, nearMiss } from "../../document/near-miss.js";
import { INVISIBLE, withPlainSpaces } from "../../document/wildcards.js";
import { exists } from "../../project/disk.js";
import { HOME, type OpenCodeFile } from "./files.js";
import { configValues } from "./project.js";
import { PERMISSIONS, PERMISSIONS_BY_OTHER_NAME } from "./schema.js";

/** One slip from a name this short is as likely to be another tool, such as `lint`. */
const MISSPELLABLE = PERMISSIONS.filter((name) => name !== "list" && name !== "lsp");

function isServer(file: OpenCodeFile, name: string): boolean {
  return configValues(file, "mcp", name).length > 0;
}

function isProjectTool(file: OpenCodeFile, name: string): boolean {
  const [prefix = ""] = name.split("_");
  const sources = ["tool", "tools"].flatMap((folder) => ["ts", "js"].map((type) => `${folder}/${prefix}.${type}`));
  return (
    (prefix !== name && isServer(file, prefix)) || sources.some((source) => exists(`${file.root}/${HOME}/${source}`))
  );
}

/** Gives nothing for a name that may be real: a plugin or the user's own MCP server can add any. */
export function permissionMeantBy(file: OpenCodeFile, name: string): string | undefined {
  if (PERMISSIONS.includes(name) || name === "*" || file.team.tools.includes(name)) return undefined;
  const [, server, tool = "*"] = /^mcp__(.+?)(?:__(.+))?$/u.exec(name) ?? [];
  if (server !== undefined) return `${server}_${tool}`;
  if (isServer(file, name)) return `${name}_*`;
  const [bare = ""] = name.split("(", 1);
  if (/[*?]/u.test(bare) || isProjectTool(file, name)) return undefined;
  const sameLetters = PERMISSIONS.find((known) => fold(known) === fold(bare));
  return sameLetters ?? PERMISSIONS_BY_OTHER_NAME.get(fold(bare)) ?? nearMiss(bare, MISSPELLABLE);
}

/** Claude Code's way to write a prefix. */
const COLON_STAR = /^[\w./-]+(?: [\w-]+)*:\*$/u;
/** Where a colon does belong to a word, as in `npm run test:unit`. */
const REAL_COLON =
  /\b(?:run|run-script|yarn|pnpm|bun|rake|rails|artisan|console|task|just|make|mvnw?|gradlew?|composer|nx|turbo|grunt|gulp|pull|curl|wget|scp) .*:\*$/u;
const BRACES = /^([^{]*)(?<![$@])\{([^{},]*(?:,[^{},]*)+)\}(.*)$/su;

interface DeadPattern {
  /** Completes "because …". */
  readonly reason: string;
  readonly meant: readonly string[];
  /** It does match something, though less than it seems to. */
  readonly isPartial?: true;
}

export function explainPattern(name: string, pattern: string): DeadPattern | undefined {
  if (name === "bash" && INVISIBLE.test(pattern) && !/["']/u.test(pattern)) {
    const reason = "it holds a no-break space or another invisible character";
    return { reason, meant: [withPlainSpaces(pattern)] };
  }
  if (name === "bash" && COLON_STAR.test(pattern) && !REAL_COLON.test(pattern)) {
    return { reason: "its `:` is looked for in the command", meant: [`${pattern.slice(0, -2)} *`] };
  }
  if (name !== "bash" && name !== "read" && name !== "edit") return undefined;
  const [, before = "", choices, after = ""] = BRACES.exec(pattern) ?? [];
  if (choices !== undefined) {
    return {
      reason: "braces are not expanded",
      meant: choices.split(",").map((choice) => before + choice + after),
    };
  }
  if (name === "bash") return undefined;
  if (pattern.startsWith("./")) return { reason: "no path starts with `./`", meant: [pattern.slice(2)] };
  return /^\*\*\/./u.test(pattern)
    ? { reason: "`**/` needs a folder", meant: [pattern.slice(3)], isPartial: true }
    : undefined;
}
