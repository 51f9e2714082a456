// Puts each changed file of agent configuration under a change, or else under what is not compared.
import { distinctBy } from "../../document/groups.js";
import { compare, pairUp, type Change, type Listed } from "./compare.js";
import { changedFiles, compareFiles } from "./host-files.js";
import type { Item } from "./items.js";
import { lineOf } from "./lines.js";
import { meaningOf } from "./meaning.js";
import { filesRunBy, namesOf } from "./named-files.js";
import type { NotCompared } from "./not-compared.js";
import { bearsOnAgents, compareOtherFile, withoutIgnoredPaths } from "./other-files.js";
import type { Search, Side, Sides } from "./side.js";

export interface Review {
  readonly changes: readonly (Change & { readonly line: number })[];
  readonly notCompared: readonly NotCompared[];
}

/** Gives a hook or a server the changed files that it runs, so that it differs from itself on the other side. */
function withScripts(item: Item, side: Side, changedByName: ReadonlyMap<string, string>): Item {
  const scripts = filesRunBy(item, side).flatMap((name) => changedByName.get(name) ?? []);
  if (scripts.length === 0) return item;
  const fields = scripts.map((path): [string, unknown] => [`file ${path}`, side.tree.get(path)]);
  return { ...item, scripts, hidden: { ...item.hidden, ...Object.fromEntries(fields) } };
}

/** The scripts that are listed as a gain, or that have gone with what ran them. */
function scriptsIn({ pair: [old, current] }: Listed, { after }: Sides): readonly string[] {
  if (current) return current.problem === undefined ? (current.scripts ?? []) : [];
  return old?.scripts?.filter((path) => !after.tree.has(path) && !path.endsWith(".md")) ?? [];
}

/** What such a file sets up is not known, so nothing of it is said to have come or gone. */
function isUnknown(file: string, side: Side): boolean {
  return side.tree.get(file)?.type === "unreadable" || meaningOf(side, file).problem === "overLimit";
}

/** `changed` are the paths that differ between the two trees, and `unseen` what git cannot show. */
export function review(
  sides: Sides,
  changed: readonly string[],
  unseen: readonly NotCompared[],
  search: Search,
): Review {
  const both = [sides.before, sides.after];
  const links = distinctBy([...sides.before.links, ...sides.after.links], (link) => JSON.stringify(link));
  const names = new Map(changed.map((path) => [path, namesOf(path, links)]));
  const changedByName = new Map([...names].flatMap(([path, all]) => all.map((name) => [name, path] as const)));

  const files = changedFiles(sides, changedByName);
  const unknown = new Set([
    ...unseen.map(({ file }) => file),
    ...files.filter((file) => both.some((side) => isUnknown(file, side))),
  ]);
  const [before = [], after = []] = both.map((side) =>
    [...side.items].flatMap(([file, items]) =>
      unknown.has(file) ? [] : items.map((item) => withScripts(item, side, changedByName)),
    ),
  );
  const pairs = pairUp(before, after);
  const listed = compare(pairs);

  const settled = new Set([
    ...listed.flatMap((one) => scriptsIn(one, sides)),
    ...both.flatMap((side) => [...side.files.keys()]),
  ]);
  // A hook that we take for dead may run after all.
  const run = new Set(after.flatMap(({ scripts = [] }) => scripts));
  const rest = [...names].filter(([, all]) => !all.some((name) => settled.has(name)));
  const tests = rest.length > 0 ? both.map((side) => bearsOnAgents(side, search)) : [];
  const others = rest.flatMap(([path, all]) => (run.has(path) || tests.some((test) => all.some(test)) ? path : []));

  const found = [
    ...unseen,
    ...compareFiles(files, pairs, listed, sides),
    ...withoutIgnoredPaths(others, sides.before).map((path) => compareOtherFile(path, sides)),
  ].filter(({ reasons }) => reasons.length > 0);
  return {
    changes: listed.map((one) => ({ ...one.change, line: lineOf(one, sides) })),
    notCompared: distinctBy(found, ({ file }) => file).sort((a, b) => (a.file < b.file ? -1 : 1)),
  };
}
