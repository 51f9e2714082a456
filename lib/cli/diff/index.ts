import { resolve } from "node:path";
import { printableLines } from "../../document/text.js";
import { inspect, isRepository, realPathOf } from "../../project/disk.js";
import { folderAndParents, isInside, nameOf, normalizePath, parentOf, relativeTo } from "../../project/paths.js";
import { loadConfig } from "../config/index.js";
import { collectStatus } from "../status/collect.js";
import { findTargets, type Target, type TargetFlags } from "../targets.js";
import { EXIT, UsageError, type Terminal } from "../terminal.js";
import { compare } from "./compare.js";
import { findCommit, findRepository, listIgnored, listTree } from "./git.js";
import { itemsOf, type Item } from "./items.js";
import { withTemporaryFolder, writeDefinitions, writeMentioned, type OldTree } from "./old-tree.js";
import { renderMarkdown, renderText, type Report } from "./render.js";

export interface DiffFlags extends TargetFlags {
  readonly json?: boolean;
  readonly format?: string;
}

/** Where to look, as paths in the working tree. */
interface Search {
  readonly folder: string;
  readonly cwd: string;
  readonly flags: TargetFlags;
}

const FORMATS = new Map<string, (report: Report) => string>([
  ["stylish", renderText],
  ["markdown", renderMarkdown],
  ["json", (report) => printableLines(JSON.stringify(report, null, 2))],
]);

function chooseFormat({ json, format }: DiffFlags): (report: Report) => string {
  if (json && format !== undefined) throw new UsageError("Give --json or --format, not both.");
  const render = FORMATS.get(format ?? (json ? "json" : "stylish"));
  if (!render) throw new UsageError(`diff has no format "${format ?? ""}". Use markdown or json.`);
  return render;
}

/** A change that mends the config file can still be reviewed. */
function usableFlags({ folder, cwd, flags }: Search, { stderr }: Terminal): TargetFlags {
  try {
    loadConfig(flags, folder, cwd);
    return flags;
  } catch {
    stderr.write("That commit's agent-config.json is not valid, so the commit is read without it.\n");
    return { ...flags, "no-config": true };
  }
}

async function readOldItems(tree: OldTree, search: Search, terminal: Terminal): Promise<Item[]> {
  const [folder, cwd] = [search.folder, search.cwd].map((path) => tree.copy + path.slice(tree.top.length)) as [
    string,
    string,
  ];
  writeDefinitions(tree);
  if (!inspect(folder).content?.isDirectory()) return [];
  const targets = await findTargets([folder], usableFlags({ ...search, folder, cwd }, terminal), cwd);
  writeMentioned(
    tree,
    targets.files.map(({ place }) => place.path),
  );
  return itemsOf(collectStatus(targets, tree.copy));
}

/** Whether the repository itself holds a file, and not a submodule or whatever a link leads out to. */
function isOwnFile(top: string, { place }: Target): boolean {
  const path = realPathOf(place.path);
  return [...folderAndParents(parentOf(path))].find((folder) => folder === top || isRepository(folder)) === top;
}

/** Answers "what will run differently?". It describes and does not judge, so it exits 0 whatever it finds. */
export async function diff([ref, dir = "."]: readonly string[], flags: DiffFlags, terminal: Terminal): Promise<number> {
  if (ref === undefined) throw new UsageError("diff needs a git ref, such as `main` or `HEAD`.");
  const render = chooseFormat(flags);
  const folder = realPathOf(normalizePath(resolve(terminal.cwd, dir)));
  if (!inspect(folder || "/").content?.isDirectory()) throw new UsageError(`There is no folder "${dir}".`);
  const top = findRepository(folder);
  if (!isInside(folder, top)) throw new Error(`${folder} is not in its repository's working tree, ${top}.`);
  const commit = findCommit(top, ref);
  const entries = listTree(top, commit);

  const start = realPathOf(normalizePath(terminal.cwd));
  const config = flags.config === undefined ? undefined : resolve(terminal.cwd, flags.config);
  const search = { folder, cwd: isInside(start, top) ? start : top, flags: { ...flags, config } };
  const targets = await findTargets([folder], search.flags, search.cwd);

  // A file that git ignores, such as one's own settings, is no part of a change.
  const [ignored, committed] = [new Set(listIgnored(top)), new Set(entries.map(({ path }) => path))];
  const shared = targets.files.filter(({ place }) => {
    const path = relativeTo(top, place.path);
    return committed.has(path) || ![...folderAndParents(path)].some((step) => ignored.has(step));
  });
  const files = shared.filter((file) => isOwnFile(top, file));
  const notCompared = shared.filter((file) => !isOwnFile(top, file)).map(({ place }) => relativeTo(top, place.path));
  const after = itemsOf(collectStatus({ ...targets, files }, top));

  // The copy has the repository's name, which a plugin or a skill at its top goes by.
  const before = await withTemporaryFolder((temporary) =>
    readOldItems({ top, copy: `${temporary}/${nameOf(top)}`, entries }, search, terminal),
  );
  terminal.stdout.write(`${render({ ref, commit, changes: compare(before, after), notCompared })}\n`);
  return EXIT.ok;
}
