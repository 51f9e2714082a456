// The scripts that a hook's command runs.
import { posix } from "node:path";
import { remember } from "../../project/cache.js";
import { createReader, exists, inspect } from "../../project/disk.js";
import { holdsDotFiles } from "../../project/dot-files.js";
import { gitIgnoredUnder } from "../../project/gitignore.js";
import { spellingOnDisk } from "../../project/spelling.js";
import type { Place } from "../place.js";
import { readCode, type Code } from "./code.js";
import type { ShellCommand } from "./command.js";
import { SCRIPT_NAME, scriptIn, type ScriptCall } from "./launchers.js";

/** Where a command's paths lead. */
export interface CommandSite {
  /** The folder from which a relative path starts, where it is known. */
  readonly start?: string;
  /** The folders that variables stand for, where they are known. */
  readonly folders: ReadonlyMap<string, string | undefined>;
  /** Further folders that a path may start from. */
  readonly outerProjects?: readonly string[];
  /** Variables that are taken for a folder, and are empty. */
  readonly unset?: readonly string[];
}

/** What is installed, built or one person's own is missing from a fresh checkout, and is no fault. */
const NOT_CHECKED_IN = /(?:^|\/)(?:node_modules|\.?venv|vendor|dist|build|target|out)\/|\.local\b/u;
const WINDOWS_PROGRAM = /\.(?:cmd|bat|exe|ps1)$/iu;
const MAKES_FILES = ["chmod", "curl", "wget", "cp", "mv", "ln", "make", "npm", "pnpm", "yarn"];

/** Containers and CI runners have these homes for everyone. */
const HOME_FOLDER =
  /^["']?(?:\/Users|\/home|[A-Z]:[\\/]+Users)[\\/]+(?!(?:Shared|Public|linuxbrew|runner|node|vscode|codespace|ubuntu|user|agent)[\\/])[^\\/$%]+[\\/]/u;

/** Whether a file that the team shares has a path into one person's home folder. */
export function isPersonalPath(written: string, { path, root }: Place): boolean {
  if (!HOME_FOLDER.test(written)) return false;
  return !path.endsWith(".local.json") && !holdsDotFiles(root) && !gitIgnoredUnder(root)(path);
}

/** It runs on one system and fails on another. */
type OnSomeSystems = "otherCase" | "backslashes" | "windowsProgram";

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
  content: { hasCrlfShebang: /^#![^\n]*\r\n/u.test(text), code: readCode(text) },
}));

/** Windows has no such bit. */
const lacksExecuteBit = remember((path) => {
  const stats = inspect(path).content;
  return process.platform !== "win32" && stats?.isFile() === true && (stats.mode & 0o111) === 0;
});

export function codeOf({ path }: Script): Code | undefined {
  return path === undefined ? undefined : readScript(path).content?.code;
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

/** A path may be made later, or lead outside the project, or start from the top of a larger one. */
function mayBeElsewhere(path: string, { outerProjects = [] }: Pick<CommandSite, "outerProjects">): boolean {
  return NOT_CHECKED_IN.test(path) || path.includes("../") || outerProjects.some((outer) => exists(`${outer}/${path}`));
}

export function isMissingFolder(project: string, written: string, site: Pick<CommandSite, "outerProjects">): boolean {
  const isFile = inspect(posix.join(project, written)).content?.isFile() === true;
  return isFile || findFailure(project, written, false, mayBeElsewhere(`${written}/`, site)) === "missing";
}

export function isChangeOfFolder([program]: ShellCommand["calls"][number]): boolean {
  return program?.literal === "cd" || program?.literal === "pushd";
}

export function* findScripts(shell: ShellCommand, site: CommandSite): Generator<Script> {
  const { calls, inputs, isConditional, blockingCalls } = shell;
  const unset = (site.unset ?? []).filter((name) => inputs.has(name));
  // After a `cd`, relative paths start from `folder`, if that is known.
  let moved: { folder?: string } | undefined;
  let isPrepared = false;
  for (const call of calls) {
    const [program, target] = call;
    if (isChangeOfFolder(call)) {
      moved = { folder: target?.literal === "" ? site.folders.get(target.variable ?? "") : undefined };
    }
    isPrepared ||= MAKES_FILES.includes(program?.literal ?? "");
    const launch = scriptIn(call);
    if (!program || !launch) continue;
    const script = { ...launch, blocksOnFailure: blockingCalls.includes(program.offset) };
    const { variable, literal } = script.word;
    const hasOwnStart = variable !== undefined || literal === undefined || /^(?:[/~$%]|\w:)/u.test(literal);
    const isRelative = !hasOwnStart && !moved;
    const start = isRelative ? site.start : moved?.folder;
    const folder = hasOwnStart ? site.folders.get(variable ?? "") : start;
    if (folder === undefined || literal === undefined) {
      const isUnset = !isConditional && unset.includes(variable ?? "");
      yield { ...script, isRelative, failure: isUnset ? "unsetStart" : undefined };
      continue;
    }
    const path = folder + posix.normalize(`/./${literal}`);
    const mayBeAbsent =
      isConditional ||
      mayBeElsewhere(literal, site) ||
      // These interpreters add an extension themselves.
      (/node|bun|tsx/u.test(script.interpreter ?? "") && !SCRIPT_NAME.test(literal));
    const failure = isPrepared
      ? undefined
      : findFailure(folder, literal, script.interpreter === undefined, mayBeAbsent);
    yield { ...script, isRelative, path, failure };
  }
}
