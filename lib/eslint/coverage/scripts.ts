// A script such as `eslint src` never comes to the agent files. That is sound only if something else checks them.
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { withoutBom } from "../../document/text.js";
import { holdsCopies, type Located } from "../../run/classify.js";
import { remember } from "../../project/cache.js";
import { inspect, isRepository, readText } from "../../project/disk.js";
import { gitIgnoredUnder } from "../../project/gitignore.js";
import { folderAndParents, isInside, nameOf, normalizePath, parentOf, relativeTo } from "../../project/paths.js";
import { listFolder, walkPaths } from "../../project/walk.js";
import { WILDCARD } from "../own-folders.js";
import { reaches } from "./reach.js";
import { createScriptReader, MENTIONS_LINTER, type Linted, type Package } from "./script-commands.js";
import { lastSearch } from "./search-log.js";

export interface Script {
  readonly name: string;
  /** Whether git ignores a path. A script that named it would fail in a fresh clone. */
  readonly isUntracked: (path: string) => boolean;
  /** Whether this script or any other checks a file. */
  readonly isChecked: (path: string) => boolean;
}

interface Run {
  readonly cwd: string;
  readonly linted: Linted;
}

/** In a workflow, a step's name or id may say `eslint` too. */
const NO_COMMAND = /^[\s-]*(?:#|(?!run:)[\w-]+:)/u;
const OUR_HOOK = /^[\s-]*(?:id|entry):.*\bagent-config\b/mu;
/** More would not fit in a message. */
const MAX_ARGUMENTS = 8;

function readPackage(folder: string): Package {
  try {
    const text = withoutBom(readText(`${folder}/package.json`).content ?? "{}");
    const { scripts = {} } = JSON.parse(text) as { scripts?: Record<string, unknown> };
    return { folder, scripts: new Map(Object.entries(scripts).map(([name, script]) => [name, String(script)])) };
  } catch {
    // No package manager would run a script from it.
    return { folder, scripts: new Map() };
  }
}

/** Whether the run was given these very patterns. A file that lint-staged or a user adds makes it another run. */
function isUnderWay(name: string, patterns: readonly string[]): boolean {
  const { cwd, patterns: given } = lastSearch().flags;
  const globs = patterns.filter((pattern) => WILDCARD.test(pattern));
  const namesFolder = patterns.some((pattern) => inspect(normalizePath(pattern, cwd)).content?.isDirectory());
  if (globs.length === 0 && !namesFolder) return false;
  if (isDeepStrictEqual(patterns, given)) return true;
  // Once the shell has expanded a glob, only the package manager can tell the result from files that were named.
  const isWritten = (path: string): boolean =>
    patterns.includes(path) || reaches({ cwd, patterns: globs }, normalizePath(path, cwd));
  const isExpanded = globs.length > 0 && given.every(isWritten) && new Set(given).size === given.length;
  return isExpanded && process.env.npm_lifecycle_event === name;
}

function findName(): string | undefined {
  const own = readPackage(normalizePath(lastSearch().flags.cwd));
  const read = createScriptReader(own);
  const names = [...own.scripts].flatMap(([name, text]) =>
    MENTIONS_LINTER.test(text) && read(text, name).some((linted) => linted !== "anything" && isUnderWay(name, linted))
      ? name
      : [],
  );
  return names.find((name) => name === process.env.npm_lifecycle_event) ?? names[0];
}

/** The commands that GitHub Actions and pre-commit run in a folder. */
function findAutomation(folder: string): string[] {
  const workflows = `${folder}/.github/workflows`;
  const lines = (listFolder(workflows).content ?? [])
    .flatMap(({ name }) => readText(`${workflows}/${name}`).content?.split(/\r?\n/u) ?? [])
    .filter((line) => !NO_COMMAND.test(line) && /lint|agent-config/u.test(line));
  const hooks = readText(`${folder}/.pre-commit-config.yaml`).content ?? "";
  return OUR_HOOK.test(hooks) ? [...lines, "agent-config"] : lines;
}

function findRunsIn(folder: string): Run[] {
  const owner = readPackage(folder);
  const read = createScriptReader(owner);
  const ofScripts = [...owner.scripts].flatMap(([name, text]) => read(text, name));
  return [...ofScripts, ...findAutomation(folder).flatMap((line) => read(line))].map((linted) => ({
    cwd: folder,
    linted,
  }));
}

function isCheckedBy(runs: readonly Run[], path: string): boolean {
  return runs.some(({ cwd, linted }) => linted === "anything" || reaches({ cwd, patterns: linted }, path));
}

/** The script that this run is, unless it or another one checks all that lies under the ESLint config's folder. */
export const narrowScriptUnder = remember((root): Script | undefined => {
  const { flags } = lastSearch();
  const name = flags.patterns.length === 0 || reaches(flags, root) ? undefined : findName();
  if (name === undefined) return undefined;

  const top = [...folderAndParents(root)].find(isRepository) ?? root;
  const above = [...folderAndParents(root)].filter((folder) => isInside(folder, top)).flatMap(findRunsIn);
  if (isCheckedBy(above, root)) return undefined;

  const isUntracked = gitIgnoredUnder(root);
  const below = walkPaths(root, { follows: () => false, skips: (folder) => holdsCopies(folder) || isUntracked(folder) })
    .filter((path) => nameOf(path) === "package.json" && parentOf(path) !== root)
    .flatMap((path) => findRunsIn(parentOf(path)));
  const runs = [...above, ...below];
  return isCheckedBy(below, root) ? undefined : { name, isUntracked, isChecked: (path) => isCheckedBy(runs, path) };
});

/** A host's folder or file at the top of its project, or behind a link, the folder that the file really lies in. */
function pathToName(place: Located, real: string): string {
  if (real !== place.path) return parentOf(real);
  return `${place.root}/${relativeTo(place.root, real).replace(/\/.*/u, "")}`;
}

/** The arguments with which the script would reach these files. */
export function argumentsFor(files: readonly { place: Located; real: string }[], root: string): string {
  const cwd = normalizePath(lastSearch().flags.cwd);
  const paths = new Set(files.map(({ place, real }) => pathToName(place, real)));
  return (paths.size > MAX_ARGUMENTS ? [root] : [...paths])
    .map((path) => posix.relative(cwd, path) || ".")
    .map((path) => (/^[\w./@-]+$/u.test(path) ? path : `"${path}"`))
    .join(" ");
}
