// What an edit has broken: the findings that are there now, and are not with the committed text in its place.
import type { Linter } from "eslint";
import { groupBy } from "../document/groups.js";
import { unlessSlip } from "../eslint/config-file/find.js";
import { hasEffect } from "../eslint/unchecked.js";
import { filesUnder, siteOf } from "../model/instructions/sites.js";
import { remember } from "../project/cache.js";
import { inspect, locationOf, readText, repositoryAbove } from "../project/disk.js";
import { normalizePath, parentOf, relativeTo } from "../project/paths.js";
import { assuming, resolveLinks } from "../project/volumes.js";
import { farReachOf, instructionsAround } from "../run/instructions.js";
import { identify } from "../run/links.js";
import { declaredNameIn, dependentsOf } from "./dependents.js";
import { checkBatches } from "./direct.js";
import { stylish } from "./formats.js";
import type { Edit, Replacement } from "./hook-event.js";
import type { HookFlags } from "./hook.js";
import { ownFoldersAt } from "./is-checked.js";
import { resultOf, withoutWarnings, type Results } from "./results.js";
import { applySuppressions, readSuppressions } from "./suppressions.js";
import { batchesOf, findTargets, withoutRepeats } from "./targets.js";
import type * as Git from "./diff/git.js";

/** Such as a size or a line, which changes though the fault stays. */
const NUMBER = /(?<=^|[ (])\d[\d,.]*|(?<=^In `[^`]+:)\d+/gu;

/** Absent without a repository, or where git fails or is missing. */
async function askGit<Result>(
  path: string,
  ask: (git: typeof Git, top: string) => Result,
): Promise<Result | undefined> {
  const top = repositoryAbove(path);
  if (top === undefined) return undefined;
  const git = await import("./diff/git.js");
  return unlessSlip(() => ask(git, top));
}

const committedText = remember((path) => {
  const real = resolveLinks(path);
  return askGit(real, (git, top) => git.readAtHead(top, relativeTo(top, real)));
});

/** The text before the replacements. Absent unless each stands in just one place, since a guess could hide a fault. */
function undo(replacements: readonly Replacement[], text: string): string | undefined {
  let rest = text.replaceAll("\r\n", "\n");
  let restored = "";
  for (const { before, after } of replacements) {
    const at = rest.indexOf(after);
    if (at === -1 || at !== rest.lastIndexOf(after)) return undefined;
    restored += rest.slice(0, at) + before;
    rest = rest.slice(at + after.length);
  }
  return restored + rest;
}

/** With normalized paths, and with the text before it wherever the event tells that. */
function complete({ path: rawPath, oldPath, oldText, replacements }: Edit): Edit {
  const path = normalizePath(rawPath);
  const text = replacements && readText(path).content;
  const restored = replacements && text !== undefined ? undo(replacements, text) : oldText;
  return { path, oldPath: normalizePath(oldPath), oldText: restored };
}

async function sinceCommit(edit: Edit): Promise<Edit> {
  return { ...edit, oldText: (await committedText(edit.oldPath)) ?? edit.oldText };
}

async function check(paths: Iterable<string>, flags: HookFlags, cwd: string): Promise<Results> {
  const present = [...paths].filter((path) => inspect(path).content?.isFile());
  if (present.length === 0) return [];
  const { base, files } = findTargets(present, flags, cwd);
  return checkBatches(batchesOf({ base, files: withoutRepeats(files) }));
}

/** Git's index spares a walk of the project. */
async function instructionsFarFrom({ oldPath, oldText }: Edit): Promise<string[]> {
  const reach = farReachOf(oldPath, oldText, repositoryAbove(oldPath));
  if (!reach) return [];
  const { folder, includes } = reach;
  const tracked = await askGit(folder, (git) => git.listFiles(folder, "--", "*.md"));
  return (tracked?.map((path) => `${folder}/${path}`) ?? filesUnder(folder)).filter(includes);
}

function affectedBy({ path, oldPath, oldText }: Edit, failsToLoad: boolean, flags: HookFlags, cwd: string): string[] {
  const folders = ownFoldersAt(oldPath, flags, cwd);
  const [place] = identify(oldPath, folders);
  const instructions = instructionsAround(oldPath);
  if (!place) return instructions;
  const text = readText(path).content;
  const keepsName = path === oldPath && text !== undefined && declaredNameIn(text) === declaredNameIn(oldText);
  const isStillThere = oldText === undefined ? text !== undefined : keepsName && !failsToLoad;
  // Other files ask of an instruction file only whether it is there.
  if (isStillThere && siteOf(oldPath)) return instructions;
  return [...instructions, ...dependentsOf(place, [oldText, text], folders, isStillThere)];
}

/** From a finding's start to the end of its line. */
function textAt(lines: readonly string[], { line, column }: Linter.LintMessage): string | undefined {
  return lines[line - 1]?.slice(column - 1);
}

/** What a finding marks, if that is on one line. */
function markedBy(
  lines: readonly string[],
  { line, column, endLine, endColumn = 0 }: Linter.LintMessage,
): string | undefined {
  return line === endLine ? lines[line - 1]?.slice(column - 1, endColumn - 1) : undefined;
}

/** Those of `messages` that `earlier` lacks. Of several that read alike, the one on changed text is the new one. */
function newAmong(
  messages: Linter.LintMessage[],
  earlier: Linter.LintMessage[],
  texts: readonly [string, string],
  isProse: boolean,
): Linter.LintMessage[] {
  const [lines, oldLines] = texts.map((text) => text.split(/\r?\n/u)) as [string[], string[]];
  // One fault may be mended and its like written. In prose, a finding such as a cut moves to other text and stays.
  const keyIn = (source: readonly string[]) => (one: Linter.LintMessage) =>
    [one.ruleId, one.message.replace(NUMBER, ""), isProse ? "" : markedBy(source, one)].join(" ");
  const oldByKey = groupBy(earlier, keyIn(oldLines));
  const added = new Set(
    [...groupBy(messages, keyIn(lines))].flatMap(([key, alike]) => {
      const old = oldByKey.get(key) ?? [];
      const flagged = new Set(old.map((message) => textAt(oldLines, message)));
      const isOld = (message: Linter.LintMessage): number => Number(flagged.has(textAt(lines, message)));
      return alike.toSorted((a, b) => isOld(b) - isOld(a)).slice(old.length);
    }),
  );
  return messages.filter((message) => added.has(message));
}

async function withoutOld(results: Results, changes: readonly Edit[], flags: HookFlags, cwd: string): Promise<Results> {
  const changeAt = new Map(changes.map((change) => [resolveLinks(change.path), change]));
  const pairs = results.map((result) => {
    const path = normalizePath(result.filePath);
    const change = changeAt.get(resolveLinks(path));
    const oldPath = change && change.oldPath !== change.path ? change.oldPath : path;
    const text = readText(path).content ?? "";
    return { result, oldPath, texts: [text, change?.oldText ?? text] as const };
  });
  const oldPaths = pairs.map(({ oldPath }) => oldPath);
  const before = changes.flatMap(({ path, oldPath, oldText }) => [{ path }, { path: oldPath, text: oldText }]);
  // The config may have been sound only since the edit.
  const earlier = await assuming(before, () => check(oldPaths, flags, cwd)).catch((): Results => []);
  const earlierAt = new Map(earlier.map(({ filePath, messages }) => [normalizePath(filePath), messages]));
  return pairs.map(({ result, oldPath, texts }) =>
    resultOf(
      result.filePath,
      newAmong(result.messages, earlierAt.get(oldPath) ?? [], texts, !/\.(?:jsonc?|toml)$/u.test(oldPath)),
    ),
  );
}

/** The new findings, as text without colour. Empty if there are none. */
export async function checkEdits(edits: readonly Edit[], flags: HookFlags, cwd: string): Promise<string> {
  // Git is slow to start. Where the event gives the earlier text, it is asked only once there is a finding.
  const changes = await Promise.all(
    edits.map(complete).map(async (edit) => (edit.oldText === undefined ? sinceCommit(edit) : edit)),
  );
  const edited = new Set(changes.map(({ path }) => path));
  const own = await check(edited, flags, cwd);
  const failsToLoad = own.some(({ messages }) => messages.some((message) => hasEffect(message, "notLoaded")));
  const seen = new Set([...edited].map(locationOf));
  const affected = [
    ...changes.flatMap((change) => affectedBy(change, failsToLoad, flags, cwd)),
    ...(await Promise.all(changes.map(instructionsFarFrom))).flat(),
  ];
  const others = await check(new Set(affected.filter((path) => !seen.has(locationOf(path)))), flags, cwd);

  const all = applySuppressions([...own, ...others], readSuppressions(parentOf(changes[0]?.path ?? "")));
  const found = (flags.quiet ? withoutWarnings(all) : all).filter(({ messages }) => messages.length > 0);
  if (found.length === 0) return "";
  const committed = await Promise.all(changes.map(sinceCommit));
  return stylish(await withoutOld(found, committed, flags, cwd), (_, text) => text);
}
