// The scripts that a hook's command runs.
import { posix } from "node:path";
import { remember } from "../../project/cache.js";
import { createReader, exists, inspect } from "../../project/disk.js";
import { spellingOnDisk } from "../../project/spelling.js";
import type { ShellCommand } from "./command.js";
import { SCRIPT_NAME, scriptIn, type ScriptCall } from "./launchers.js";

export const PROJECT_DIR = "CLAUDE_PROJECT_DIR";
export const PLUGIN_ROOT = "CLAUDE_PLUGIN_ROOT";

/** What a command can rely on, by the place where it is written. */
export interface CommandSite {
  /** Absent in a plugin, which runs in any project. */
  readonly project?: string;
  /** The folders above the project from which a session also finds this command. */
  readonly outerProjects?: readonly string[];
  /** The folder that `CLAUDE_PLUGIN_ROOT` stands for, where it is known. */
  readonly pluginRoot?: string;
  /** The folder of the skill that has the command. */
  readonly skillFolder?: string;
  /** The host does not run a command that has one of these. */
  readonly refusedVariables: readonly string[];
  /** Those that the project's settings add. */
  readonly variables: readonly string[];
}

/** What is installed, built or one person's own is missing from a fresh checkout, and is no fault. */
const NOT_CHECKED_IN = /(?:^|\/)(?:node_modules|\.?venv|vendor|dist|build|target|out)\/|\.local\b/u;
const WINDOWS_PROGRAM = /\.(?:cmd|bat|exe|ps1)$/iu;
const MAKES_FILES = ["chmod", "curl", "wget", "cp", "mv", "ln", "make", "npm", "pnpm", "yarn"];

/** The member of a hook's answer that stops a call, in JSON or in the code that prints it. */
export const REFUSAL = /permissionDecision[\\"'\]]*\s*[:=]\s*[\\"']*(?:deny|ask)\b/u;

/** It runs on one system and fails on another. */
export type OnSomeSystems = "otherCase" | "backslashes" | "windowsProgram";

export interface Script extends ScriptCall {
  /** The command answers its failure with `exit 2`. */
  readonly blocksOnFailure: boolean;
  /** It starts from whichever folder the session's shell is in. */
  readonly isRelative: boolean;
  /** Where it is, or is meant to be. Absent if that is not known. */
  readonly path?: string;
  /** Absent when it runs, or when that is not certain. */
  readonly failure?: "missing" | "notExecutable" | "crlf" | "unsetStart" | OnSomeSystems;
}

const readScript = createReader((text) => ({
  state: "read",
  content: {
    hasCrlfShebang: /^#![^\n]*\r\n/u.test(text),
    canBlock: /\bexit[ (]+2\b/u.test(text) || REFUSAL.test(text),
  },
}));

/** Windows has no such bit. */
const lacksExecuteBit = remember((path) => {
  const stats = inspect(path).content;
  return process.platform !== "win32" && stats?.isFile() === true && (stats.mode & 0o111) === 0;
});

export function canBlock({ path }: Script): boolean {
  return path !== undefined && readScript(path).content?.canBlock === true;
}

function folderOf(variable: string | undefined, { project, pluginRoot }: CommandSite): string | undefined {
  if (variable === PROJECT_DIR) return project;
  return variable === PLUGIN_ROOT ? pluginRoot : undefined;
}

/** The verdict is the same on every system: no name is left to the disk to find in another spelling. */
function findFailure(folder: string, written: string, isDirect: boolean, mayBeAbsent: boolean): Script["failure"] {
  const name = posix.normalize(`/./${written.replaceAll("\\", "/")}`);
  const path = spellingOnDisk(folder, name);
  if (path === undefined) return mayBeAbsent ? undefined : "missing";
  if (written.includes("\\")) return "backslashes";
  if (path !== folder + name) return "otherCase";
  if (!isDirect) return undefined;
  if (WINDOWS_PROGRAM.test(path)) return "windowsProgram";
  if (lacksExecuteBit(path)) return "notExecutable";
  return readScript(path).content?.hasCrlfShebang ? "crlf" : undefined;
}

export function isChangeOfFolder([program]: ShellCommand["calls"][number]): boolean {
  return program?.literal === "cd" || program?.literal === "pushd";
}

export function* findScripts(shell: ShellCommand, site: CommandSite): Generator<Script> {
  const { calls, inputs, isConditional, blockingCalls } = shell;
  const unset = site.refusedVariables.filter((name) => inputs.has(name) && !site.variables.includes(name));
  // After a `cd`, relative paths start from `folder`, if that is known.
  let moved: { folder?: string } | undefined;
  let isPrepared = false;
  for (const call of calls) {
    const [program, target] = call;
    if (isChangeOfFolder(call)) {
      moved = { folder: target?.literal === "" ? folderOf(target.variable, site) : undefined };
    }
    isPrepared ||= MAKES_FILES.includes(program?.literal ?? "");
    const launch = scriptIn(call);
    if (!program || !launch) continue;
    const script = { ...launch, blocksOnFailure: blockingCalls.includes(program.offset) };
    const { variable, literal } = script.word;
    const hasOwnStart = variable !== undefined || literal === undefined || /^(?:[/~$%]|\w:)/u.test(literal);
    const isRelative = !hasOwnStart && !moved;
    const start = isRelative ? (site.project ?? site.pluginRoot) : moved?.folder;
    const folder = hasOwnStart ? folderOf(variable, site) : start;
    if (folder === undefined || literal === undefined) {
      const isUnset = !isConditional && unset.includes(variable ?? "");
      yield { ...script, isRelative, failure: isUnset ? "unsetStart" : undefined };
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
    const failure = isPrepared
      ? undefined
      : findFailure(folder, literal, script.interpreter === undefined, mayBeAbsent);
    yield { ...script, isRelative, path, failure };
  }
}
