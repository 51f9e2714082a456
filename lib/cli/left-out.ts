// What a run has seen and not checked.
import { posix } from "node:path";
import { groupBy } from "../document/groups.js";
import { printable } from "../document/text.js";
import type { LoadedConfig } from "./config/index.js";

/** Each completes "Not checked, because …". */
const CAUSES = {
  unlisted: "the folder cannot be listed",
  hidden: "an ignore pattern covers too much",
  gitIgnored: "git ignores the project",
  unread: "agent-config does not read them",
};

const MAX_PATHS_NAMED = 3;

export interface LeftOut {
  readonly path: string;
  readonly cause: keyof typeof CAUSES;
  /** What an unread file is. For the first two causes, which are errors, it completes "because …". */
  readonly detail?: string;
  /** For a hidden file, the config that says how bad that is. */
  readonly config?: LoadedConfig;
}

/** As `status --json` lists them. */
export function listLeftOut(leftOut: readonly LeftOut[], base: string): object[] {
  return leftOut.map(({ path, cause, detail = null }) => ({ path: nameFrom(base, path), cause, detail }));
}

export function nameFrom(base: string, path: string): string {
  return posix.relative(`${base}/`, path) || ".";
}

/** Those nearest the top come first. */
function nameSome(group: readonly LeftOut[], count: number, base: string): string {
  const paths = group.map(({ path }) => path).sort((a, b) => a.split("/").length - b.split("/").length);
  const named = paths.slice(0, count).map((path) => nameFrom(base, path));
  return `${named.join(", ")}${paths.length > count ? ` and ${String(paths.length - count)} more` : ""}`;
}

function nameKinds(group: readonly LeftOut[], base: string): string {
  const kinds = groupBy(group, ({ detail = "" }) => detail);
  return Array.from(kinds, ([what, files]) => `${what} (${nameSome(files, 1, base)})`).join("; ");
}

/** One line for each cause. */
export function closingLines(leftOut: readonly LeftOut[], base: string, quote = printable): string {
  const lines = Object.entries(CAUSES).flatMap(([cause, because]) => {
    const group = leftOut.filter((one) => one.cause === cause);
    if (group.length === 0) return [];
    const names = cause === "unread" ? nameKinds(group, base) : nameSome(group, MAX_PATHS_NAMED, base);
    return `Not checked, because ${because}: ${quote(names)}.\n`;
  });
  return lines.join("");
}
