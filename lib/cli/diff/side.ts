// One side of a comparison. Both are read from a copy, so that nothing but their files can tell them apart.
import { groupBy } from "../../document/groups.js";
import { CONFIG_NAME, unlessSlip } from "../../eslint/config-file/find.js";
import { isInside, nameOf, relativeTo } from "../../project/paths.js";
import type { Target } from "../search.js";
import { collectStatus } from "../status/collect.js";
import { findTargets, type TargetFlags, type Targets } from "../targets.js";
import type { Copy } from "./copy.js";
import { toItems, type Item } from "./items.js";

/** Where to look, as paths in the working tree. */
export interface Search {
  readonly top: string;
  readonly folder: string;
  readonly cwd: string;
  /** `config` is absolute. */
  readonly flags: TargetFlags;
}

export interface Side extends Copy {
  readonly targets: Targets;
  /** The files of `targets`, by their path in the repository. */
  readonly files: ReadonlyMap<string, Target>;
  /** By their file. */
  readonly items: ReadonlyMap<string, readonly Item[]>;
  /** Its config file is not valid, and was passed over. */
  readonly lacksConfig: boolean;
}

export interface Sides {
  readonly before: Side;
  readonly after: Side;
}

/** Whether a path in the repository is a config file of this command. */
export function isConfig(path: string, { top, flags }: Search): boolean {
  return nameOf(path) === CONFIG_NAME || `${top}/${path}` === flags.config;
}

export function readSide(copy: Copy, search: Search, isWidened: boolean): Side {
  const inCopy = (path: string): string => copy.folder + path.slice(copy.top.length);
  const [folder, cwd, { config }] = [inCopy(search.folder), inCopy(search.cwd), search.flags];
  const isCopied = config !== undefined && isInside(config, copy.top) && copy.tree.has(relativeTo(copy.top, config));
  const flags = { ...search.flags, config: isCopied ? inCopy(config) : config, isWidened };
  // A change that mends the config file can still be reviewed.
  const configured = unlessSlip(() => findTargets([folder], flags, cwd));
  const targets = configured ?? findTargets([folder], { ...flags, config: undefined, "no-config": true }, cwd);
  const files = new Map(targets.files.map((file) => [relativeTo(copy.folder, file.place.path), file]));
  const items = groupBy(toItems(collectStatus(targets, { base: copy.folder })), ({ file }) => file);
  return { ...copy, targets, files, items, lacksConfig: !configured };
}
