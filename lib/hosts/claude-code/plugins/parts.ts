// The paths and servers that `plugin.json` or a marketplace's entry lists.
import { posix } from "node:path";
import type { Entry, Value } from "../../../../parsers/tree.js";
import { listNames } from "../../../document/text.js";
import { entriesOf, entryAt, itemsOf, stringOf, valueAt } from "../../../document/values.js";
import { exists } from "../../../project/disk.js";
import { nameOf } from "../../../project/paths.js";
import type { Fault, Faults } from "../../shared/check.js";
import { suggestReplacing } from "../../shared/suggestions.js";
import { resolveIn } from "../discovery/manifests.js";
import { SKILL_FILE } from "../discovery/skill-names.js";
import { checkServer, SERVER_FAULTS } from "../mcp/server.js";
import type { Subject } from "./fields.js";
import { BUNDLE_ENDINGS, PARTS, type Part } from "./schema.js";

const PATH_FAULTS = [
  "unanchoredPath",
  "wrongEnding",
  "escapingPath",
  "globPath",
  "missingPath",
  "skillFilePath",
] as const;
export const PART_FAULTS = [...PATH_FAULTS, ...SERVER_FAULTS] as const;

export interface Listing extends Subject {
  /** The plugin's folder, if it is in this repository. */
  readonly root: string | undefined;
}

type PathFault = Omit<Fault<(typeof PATH_FAULTS)[number]>, "range">;

function valuesIn(value: Value): readonly Value[] {
  return value.type === "list" ? itemsOf(value) : [value];
}

export function pathValuesIn({ key, value }: Entry): readonly Value[] {
  if (key !== "commands" || value.type !== "mapping") return valuesIn(value);
  return entriesOf(value).flatMap((command) => valueAt(command.value, "source") ?? []);
}

/** The spelling that Claude Code takes, unless the path is not one inside the plugin. */
function anchored(path: string): string | undefined {
  const relative = path.replace(/^\$\{CLAUDE_PLUGIN_ROOT\}\/?|^\.$/u, "");
  return /^(?:[/~$]|\.\.)|[:\\]/u.test(relative) ? undefined : `./${relative}`;
}

function judgeSpelling(
  { text, outcome }: Listing,
  key: string,
  { endings }: Part,
  value: Value,
  path: string,
): PathFault | undefined {
  if (!path.startsWith("./") && !(key === "skills" && path === ".")) {
    return {
      type: "unanchoredPath",
      data: { key, outcome },
      suggest: suggestReplacing(text, value.range, anchored(path)),
    };
  }
  if (!endings || endings.some((ending) => path.endsWith(ending))) return undefined;
  return { type: "wrongEnding", data: { key, endings: listNames(endings), outcome } };
}

function judgeTarget({ text, root }: Listing, key: string, value: Value, path: string): PathFault | undefined {
  if (/^\.\.(?:\/|$)/u.test(posix.normalize(path))) return { type: "escapingPath" };
  if (key === "skills" && nameOf(path) === SKILL_FILE) {
    return { type: "skillFilePath", suggest: suggestReplacing(text, value.range, path.slice(0, -SKILL_FILE.length)) };
  }
  if (root !== undefined && exists(resolveIn(root, path))) return undefined;
  if (path.includes("*")) return { type: "globPath" };
  return root === undefined ? undefined : { type: "missingPath", data: { path } };
}

function* checkPaths(listing: Listing, entry: Entry, part: Part): Faults<typeof PATH_FAULTS> {
  for (const value of pathValuesIn(entry)) {
    const path = stringOf(value);
    if (path === undefined) continue;
    if (
      entry.key === "mcpServers" &&
      /^https?:/u.test(path) &&
      BUNDLE_ENDINGS.some((ending) => path.endsWith(ending))
    ) {
      continue;
    }
    const fault = judgeSpelling(listing, entry.key, part, value, path) ?? judgeTarget(listing, entry.key, value, path);
    if (fault) yield { ...fault, range: value.range };
  }
}

export function* checkParts(listing: Listing, manifest: Value, keys: Iterable<string>): Faults<typeof PART_FAULTS> {
  const { text, root, outcome } = listing;
  for (const key of keys) {
    const [entry, part] = [entryAt(manifest, key), PARTS.get(key)];
    if (!entry || !part?.shape.accepts(entry.value)) continue;
    yield* checkPaths(listing, entry, part);
    if (key !== "mcpServers") continue;
    for (const server of valuesIn(entry.value).flatMap(entriesOf)) {
      yield* checkServer({ text, root, isInPlugin: true, outcome }, server);
    }
  }
}
