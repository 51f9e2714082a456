// The scripts that a hook's command runs.
import { posix } from "node:path";
import { remember } from "../../../project/cache.js";
import { createReader, exists, inspect } from "../../../project/disk.js";
import type { Argument, ShellCommand } from "./shell.js";
import { PLUGIN_ROOT, PROJECT_DIR, type HookSite } from "./site.js";

const INTERPRETER = /^(?:(?:ba|z|da)?sh|python[\d.]*|node|ruby|perl|php|bun|tsx|uv run|npx tsx|bun run)$/u;
const SCRIPT_NAME = /\.(?:sh|bash|py|[cm]?[jt]s|rb|pl|php)$/u;
/** What is installed, built or one person's own is missing from a fresh checkout, and is no fault. */
const NOT_CHECKED_IN = /(?:^|\/)(?:node_modules|\.?venv|vendor|dist|build|target|out)\/|\.local\b/u;
const MAKES_FILES = ["chmod", "curl", "wget", "cp", "mv", "ln", "make", "npm", "pnpm", "yarn"];

export interface Script {
  readonly word: Argument;
  /** Absent when the script is run directly. */
  readonly interpreter?: string;
  /** It starts from whichever folder the session's shell is in. */
  readonly isRelative: boolean;
  /** Where it is, or is meant to be. Absent if that is not known. */
  readonly path?: string;
  /** Absent when it runs, or when that is not certain. */
  readonly failure?: "missing" | "notExecutable" | "crlf";
}

const readScript = createReader((text) => ({
  state: "read",
  content: { hasCrlfShebang: /^#![^\n]*\r\n/u.test(text), canBlock: /\bexit[ (]+2\b/u.test(text) },
}));

/** Windows has no such bit. */
const lacksExecuteBit = remember((path) => {
  const stats = inspect(path).content;
  return process.platform !== "win32" && stats?.isFile() === true && (stats.mode & 0o111) === 0;
});

export function canBlock({ path }: Script): boolean {
  return path !== undefined && readScript(path).content?.canBlock === true;
}

function scriptIn(call: readonly Argument[]): Pick<Script, "word" | "interpreter"> | undefined {
  const words = call[0]?.literal === "exec" ? call.slice(1) : call;
  for (const length of [2, 1]) {
    const interpreter = Array.from(words.slice(0, length), ({ text }) => text).join(" ");
    const word = words[length];
    if (!word || !INTERPRETER.test(interpreter)) continue;
    const isFile = word.variable !== undefined || SCRIPT_NAME.test(word.literal ?? "") || word.text.includes("/");
    return isFile && !word.text.startsWith("-") ? { word, interpreter } : undefined;
  }
  const [word] = words;
  return word?.literal?.includes("/") ? { word } : undefined;
}

function folderOf(variable: string | undefined, { project, pluginRoot }: HookSite): string | undefined {
  if (variable === PROJECT_DIR) return project;
  return variable === PLUGIN_ROOT ? pluginRoot : undefined;
}

function findFailure(path: string, isDirect: boolean, mayBeAbsent: boolean): Script["failure"] {
  if (!exists(path)) return mayBeAbsent ? undefined : "missing";
  if (!isDirect) return undefined;
  if (lacksExecuteBit(path)) return "notExecutable";
  return readScript(path).content?.hasCrlfShebang ? "crlf" : undefined;
}

export function* findScripts({ calls, isConditional }: ShellCommand, site: HookSite): Generator<Script> {
  // After a `cd`, relative paths start from `folder`, if that is known.
  let moved: { folder?: string } | undefined;
  let isPrepared = false;
  for (const call of calls) {
    const [program, target] = call;
    if (program?.literal === "cd" || program?.literal === "pushd") {
      moved = { folder: target?.literal === "" ? folderOf(target.variable, site) : undefined };
    }
    isPrepared ||= MAKES_FILES.includes(program?.literal ?? "");
    const script = scriptIn(call);
    if (!script) continue;
    const { variable, literal } = script.word;
    const hasOwnStart = variable !== undefined || literal === undefined || /^(?:[/~$%]|\w:)/u.test(literal);
    const isRelative = !hasOwnStart && !moved;
    const start = isRelative ? (site.project ?? site.pluginRoot) : moved?.folder;
    const folder = hasOwnStart ? folderOf(variable, site) : start;
    if (folder === undefined || literal === undefined) {
      yield { ...script, isRelative };
      continue;
    }
    const path = folder + posix.normalize(`/./${literal}`);
    const mayBeAbsent =
      isConditional ||
      NOT_CHECKED_IN.test(literal) ||
      literal.includes("../") ||
      // These interpreters add an extension themselves.
      (/node|bun|tsx/u.test(script.interpreter ?? "") && !SCRIPT_NAME.test(literal)) ||
      (site.outerProjects ?? []).some((outer) => exists(`${outer}/${literal}`));
    const failure = isPrepared ? undefined : findFailure(path, script.interpreter === undefined, mayBeAbsent);
    yield { ...script, isRelative, path, failure };
  }
}
