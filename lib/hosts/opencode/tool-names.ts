// Names and patterns in a permission that match nothing, and what each was meant to be.
import { fold, nearMiss } from "../../document/near-miss.js";
import { INVISIBLE, withPlainSpaces } from "../../document/wildcards.js";
import { remember } from "../../project/cache.js";
import { exists, inspect } from "../../project/disk.js";
import { nameOf, parentOf } from "../../project/paths.js";
import { holds, walkPaths } from "../../project/walk.js";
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
const COLON_STAR = /^[\w./-]+(?: (?:[\w-]+|[/~.]))*:\*$/u;
/** Where a colon does belong to a word, as in `npm run test:unit`. */
const REAL_COLON =
  /\b(?:run|run-script|yarn|pnpm|bun|rake|rails|artisan|console|task|just|make|mvnw?|gradlew?|composer|nx|turbo|grunt|gulp|pull|curl|wget|scp) .*:\*$/u;
const BRACES = /^([^{]*)(?<![$@])\{([^{},]*(?:,[^{},]*)+)\}(.*)$/su;

const JOINER = /(?<!\\)(?:\|\|?|&&|; )/u;
const ABSOLUTE = /^(?:\/|~\/|\$HOME\/)/u;
const ONLY_WORDS = /^[a-z][\w-]*(?: [a-z-][\w-]*)*$/u;
/** Alone, these open a prompt or print the environment, which may be all that a rule is about. */
const DIFFERS_WHEN_BARE = /^(?:env|set|export|node|python3?|irb|(?:ba|z)?sh|su)$/u;

interface DeadPattern {
  /** Completes "it matches nothing, because …". */
  readonly reason?: string;
  /** What it was meant to match. */
  readonly meant: readonly string[];
  /** Completes "Write …", where `meant` is no pattern to write. */
  readonly advice?: string;
  /** It does match something, and this fault names what it misses. */
  readonly misses?: "missesTopFolder" | "missesSubfolders" | "missesArguments";
}

function explainCommand(pattern: string): DeadPattern | undefined {
  const isQuoted = /["']/u.test(pattern);
  if (INVISIBLE.test(pattern) && !isQuoted) {
    const reason = "it holds a no-break space or another invisible character";
    return { reason, meant: [withPlainSpaces(pattern)] };
  }
  if (COLON_STAR.test(pattern) && !REAL_COLON.test(pattern)) {
    return { reason: "its `:` is looked for in the command", meant: [`${pattern.slice(0, -2)} *`] };
  }
  if (JOINER.test(pattern) && !isQuoted) {
    const meant = pattern.split(JOINER).map((command) => command.trim());
    return { reason: "each command of a chain is compared by itself", meant, advice: "a rule for one command" };
  }
  const isBare = ONLY_WORDS.test(pattern) && !DIFFERS_WHEN_BARE.test(pattern);
  return isBare ? { meant: [`${pattern} *`], misses: "missesArguments" } : undefined;
}

const namesInSubfolders = remember((root) => {
  const paths = walkPaths(root, { follows: () => false });
  return new Set(paths.filter((path) => parentOf(path) !== root).map(nameOf));
});

/** A pattern is compared with the whole path from the project's top, even for a file outside it. */
function explainPath({ root }: OpenCodeFile, pattern: string): DeadPattern | undefined {
  if (pattern.startsWith("./")) return { reason: "no path starts with `./`", meant: [pattern.slice(2)] };
  if (ABSOLUTE.test(pattern)) {
    const reason = "paths are compared from the project's top";
    const [, first = ""] = pattern.split("/");
    if (pattern.startsWith("/") && holds(root, first)) return { reason, meant: [pattern.slice(1)] };
    const advice = "the path from there, or start it with `*`";
    return { reason, meant: [pattern.replace(ABSOLUTE, "../")], advice };
  }
  if (pattern.endsWith("/") || (pattern !== "" && inspect(`${root}/${pattern}`).content?.isDirectory())) {
    return { reason: "a folder's name does not cover its files", meant: [pattern.replace(/\/?$/u, "/*")] };
  }
  if (/^\*\*\/./u.test(pattern)) return { meant: [pattern.slice(3)], misses: "missesTopFolder" };
  const isAlsoBelow = !/[*?/]/u.test(pattern) && namesInSubfolders(root).has(pattern);
  return isAlsoBelow ? { meant: [`*/${pattern}`], misses: "missesSubfolders" } : undefined;
}

export function explainPattern(file: OpenCodeFile, name: string, pattern: string): DeadPattern | undefined {
  if (name !== "bash" && name !== "read" && name !== "edit") return undefined;
  const [, before = "", choices, after = ""] = BRACES.exec(pattern) ?? [];
  const meant = choices?.split(",").map((choice) => before + choice + after);
  if (meant) return { reason: "braces are not expanded", meant };
  return name === "bash" ? explainCommand(pattern) : explainPath(file, pattern);
}
