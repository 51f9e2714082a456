// What has changed in a file that a host reads, beyond the changes that are listed.
import { groupBy } from "../../document/groups.js";
import { readText } from "../../project/disk.js";
import type { Listed, Pair } from "./compare.js";
import { DEFINITIONS, type Item } from "./items.js";
import { differencesOf, type Leaf } from "./keys.js";
import { meaningOf, refusalsOf } from "./meaning.js";
import { fromDifferences, wholeFile, type NotCompared } from "./not-compared.js";
import type { Side, Sides } from "./side.js";

/** The keys that set what an agent, a skill or a stage shows. */
const SHOWN_KEYS = [
  ...["name", "model", "effort", "model_reasoning_effort", "reasoningEffort", "variant"],
  ...["tools", "disallowedTools", "agent", "customAgent", "autonomyLevel"],
];
const SHOWS_ITS_KEYS = [...DEFINITIONS, "stage"];
const BETWEEN_NAMES = /, | \/ |^all except | except /u;

/** Makes a test for the leaves of one file on one side. `items` are that file's, and `listed` the changes to them. */
function accountsFor(side: Leaf["side"], items: readonly Item[], listed: readonly Listed[]): (leaf: Leaf) => boolean {
  // An unchanged hook shifts in its list when another is added. One that does not work is compared with nothing.
  const kinds = new Set(listed.map(({ change }) => change.kind));
  const ranked = new Set(
    items.flatMap(({ kind, problem, source = [] }) => (kinds.has(kind) && problem === undefined ? source : [])),
  );

  // An agent or a stage comes from several files, so it is known by the values that its change shows.
  const shown = new Map<string, Set<string>>();
  let hasOtherTools = false;
  for (const { change, pair } of listed) {
    const item = pair[side === "before" ? 0 : 1];
    if (!item || item.problem !== undefined || !SHOWS_ITS_KEYS.includes(item.kind)) continue;
    const values = change.fields.flatMap((field) => field[side]?.split(BETWEEN_NAMES) ?? []);
    shown.set(item.name, new Set([item.name, ...values]));
    hasOtherTools ||= change.fields.some(({ field }) => field === "tools");
  }

  return ({ path, value }) => {
    if (value.type !== "scalar") return false;
    const key = path.at(-1) ?? "";
    // It is shown as the tools that it takes away.
    if (hasOtherTools && path.join() === "readonly") return true;
    const owners = path.length === 1 ? [...shown.keys()] : path.slice(-2);
    const isShown = (owner: string): boolean =>
      (SHOWN_KEYS.includes(key) || key === owner) && shown.get(owner)?.has(String(value.value)) === true;
    return ranked.has(value.range[0]) || owners.some(isShown);
  };
}

function textOf({ folder, files }: Side, path: string): string | undefined {
  return files.has(path) ? readText(`${folder}/${path}`).content : undefined;
}

/** For a definition that has moved, its old file by its new one. */
function findMoves(pairs: readonly Pair[], { before, after }: Sides): Map<string, string> {
  return new Map(
    pairs.flatMap(([old, current]) => {
      const hasMoved = old && current && !after.files.has(old.file) && !before.files.has(current.file);
      return hasMoved && DEFINITIONS.includes(old.kind) ? [[current.file, old.file] as const] : [];
    }),
  );
}

/** Whether a definition is listed as removed, which says all about the file that it had to itself. */
function isRemoved({ change, pair: [old] }: Listed, { before, after }: Sides): boolean {
  const kind = before.files.get(change.file)?.place.kind;
  return change.change === "removed" && old?.kind === kind && !after.files.has(change.file);
}

/** `oldFile` is `file`, unless that has moved. */
function compareFile(oldFile: string, file: string, listed: readonly Listed[], sides: Sides): NotCompared {
  const { before, after } = sides;
  const [old, current] = [meaningOf(before, oldFile), meaningOf(after, file)];
  const problem = current.problem ?? old.problem;
  if (problem) return wholeFile(file, problem);

  const isAccountedFor = {
    before: accountsFor("before", before.items.get(oldFile) ?? [], listed),
    after: accountsFor("after", after.items.get(file) ?? [], listed),
  };
  const host = (after.files.get(file) ?? before.files.get(oldFile))?.place.type.host.id;
  const rest = [...differencesOf(old.keys, current.keys, [], host)].filter(
    (difference) => difference.side === "order" || !isAccountedFor[difference.side](difference),
  );
  const found = fromDifferences(file, rest);
  if (old.prompt !== current.prompt) return { ...found, reasons: [...found.reasons, "prompt"] };
  if (rest.length > 0) return found;
  if (!before.files.has(oldFile) || !after.files.has(file)) return listed.length > 0 ? found : wholeFile(file, "file");
  return refusalsOf(before, oldFile) === refusalsOf(after, file) ? found : wholeFile(file, "syntax");
}

/** The files that a host reads on either side, and whose texts differ. `touched` are those that git has seen change. */
export function changedFiles({ before, after }: Sides, touched: ReadonlyMap<string, unknown>): string[] {
  return [...new Set([...after.files.keys(), ...before.files.keys()])].filter((file) => {
    const [old, current] = [textOf(before, file), textOf(after, file)];
    return old !== current || (current === undefined && touched.has(file));
  });
}

export function compareFiles(
  files: readonly string[],
  pairs: readonly Pair[],
  listed: readonly Listed[],
  sides: Sides,
): NotCompared[] {
  const moves = findMoves(pairs, sides);
  const gone = new Set([...moves.values(), ...listed.flatMap((one) => (isRemoved(one, sides) ? one.change.file : []))]);
  const byFile = groupBy(listed, ({ change }) => change.file);
  return files.flatMap((file) => {
    const oldFile = moves.get(file) ?? file;
    const own = [...new Set([oldFile, file])].flatMap((one) => byFile.get(one) ?? []);
    return gone.has(file) ? [] : compareFile(oldFile, file, own, sides);
  });
}
