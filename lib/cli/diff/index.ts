import { resolve } from "node:path";
import { inspect, realPathOf } from "../../project/disk.js";
import { isInside, normalizePath } from "../../project/paths.js";
import { nameFrom } from "../left-out.js";
import { chooseFormat, type FormatFlags } from "../reports.js";
import { findTargets, findUnlisted, type TargetFlags } from "../targets.js";
import { EXIT, UsageError, type Terminal } from "../terminal.js";
import { createBlobReader } from "./blobs.js";
import { mountCopy } from "./copy.js";
import { findCommit, findRepository, listTree } from "./git.js";
import { findOutside, wholeFile } from "./not-compared.js";
import { renderJson, renderMarkdown, renderText } from "./render.js";
import { review, type Review } from "./review.js";
import { isConfig, readSide, type Search } from "./side.js";
import { changedPaths, listWorkingTree, toTree } from "./working-tree.js";

interface DiffFlags extends TargetFlags, FormatFlags {
  readonly "fail-on-gain"?: boolean;
}

const RENDERERS = { stylish: renderText, markdown: renderMarkdown, json: renderJson };

function compareWith(commit: string, search: Search, { stderr }: Terminal): Review {
  const { top } = search;
  const targets = findTargets([search.folder], search.flags, search.cwd);
  const committed = toTree(listTree(top, commit));
  const working = listWorkingTree(top, commit, committed);
  const changed = changedPaths(committed, working);
  const unseen = [
    ...findOutside(top, targets.files, committed, working).map((file) => wholeFile(file, "outside")),
    // Git passes over the new files in such a folder.
    ...findUnlisted(top, targets).map(({ path }) => wholeFile(nameFrom(top, path), "unreadable")),
  ];
  // A change must not choose what is left out of its own review.
  const isWidened = changed.some((path) => isConfig(path, search));

  const readBlob = createBlobReader(top, committed, working);
  const before = readSide(mountCopy(top, committed, search.folder, readBlob), search, isWidened);
  const after = readSide(mountCopy(top, working, search.folder, readBlob), search, isWidened);
  if (before.lacksConfig) {
    stderr.write("That commit's agent-config.json is not valid, so the commit is read without it.\n");
  }
  return review({ before, after }, changed, unseen, search);
}

/** Answers "what will run differently?". It describes and does not judge, unless it is asked to fail on a gain. */
export function diff([ref, dir = "."]: readonly string[], flags: DiffFlags, terminal: Terminal): number {
  if (ref === undefined) throw new UsageError("diff needs a git ref, such as `main` or `HEAD`.");
  const render = RENDERERS[chooseFormat("diff", flags)];
  const folder = realPathOf(normalizePath(resolve(terminal.cwd, dir)));
  if (!inspect(folder || "/").content?.isDirectory()) throw new UsageError(`There is no folder "${dir}".`);
  const top = findRepository(folder);
  if (!isInside(folder, top)) throw new Error(`${folder} is not in its repository's working tree, ${top}.`);
  const commit = findCommit(top, ref);

  const start = realPathOf(normalizePath(terminal.cwd));
  const given = flags.config === undefined ? undefined : normalizePath(resolve(terminal.cwd, flags.config));
  const config = given && realPathOf(given);
  const search = { top, folder, cwd: isInside(start, top) ? start : top, flags: { ...flags, config } };
  const { changes, notCompared } = compareWith(commit, search, terminal);
  terminal.stdout.write(`${render({ ref, commit, changes, notCompared }, terminal.columns())}\n`);
  const mayGain = changes.some(({ gain }) => gain) || notCompared.length > 0;
  return flags["fail-on-gain"] && mayGain ? EXIT.findings : EXIT.ok;
}
