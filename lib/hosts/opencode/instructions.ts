// How OpenCode 1.19.5 loads `AGENTS.md`, and the files in `instructions`.
import { posix } from "node:path";
import { itemsOf, stringOf, stringsOf, valueAt } from "../../document/values.js";
import type { JsonFile } from "../../model/host.js";
import { respell } from "../../model/instructions/imports.js";
import { mayBeAbsent } from "../../model/instructions/intent.js";
import { readListed } from "../../model/instructions/loading.js";
import type { DeadListing, Instructions, Loader } from "../../model/instructions/nodes.js";
import { filesMatching } from "../../model/instructions/patterns.js";
import { foldersDownTo, repositoryOf } from "../../model/instructions/sites.js";
import { remember } from "../../project/cache.js";
import { holdsDotFiles } from "../../project/dot-files.js";
import { relativeTo } from "../../project/paths.js";
import { isSurelyConfig } from "./config-signs.js";
import { hasPlaceholder } from "./json.js";
import { configPathsOf, readConfig } from "./project.js";

const KEY = "instructions";
const ELSEWHERE = /^(?:https?:|~|[a-z]:[/\\])/iu;
const NO_MATCH = "no file matches it";
const MOVE = "List it in `instructions` in `opencode.json`.";

/** Absent where that depends on the machine. */
function filesNamedBy(entry: string, root: string): string[] | undefined {
  if (ELSEWHERE.test(entry) || hasPlaceholder(entry)) return undefined;
  if (entry.startsWith("/")) return filesMatching(root, entry.slice(1))?.length ? [] : undefined;
  // It also looks from each folder above, up to the repository's.
  const found = foldersDownTo(root, repositoryOf(root) ?? root).map((folder) => filesMatching(folder, entry));
  return found.includes(undefined) ? undefined : found.flatMap((paths) => paths ?? []);
}

export const OPENCODE_LOADER: Loader = {
  choices: () => [["AGENTS.md"], ["CLAUDE.md"], ["CONTEXT.md"]],
  ownNames: [],
  listed: remember((root) =>
    configPathsOf(root)
      .flatMap((path) => stringsOf(valueAt(readConfig(path).content, KEY)))
      .flatMap((entry) => filesNamedBy(entry, root) ?? []),
  ),
  readSettings: readListedInstructions,
  strays: { ".opencode/AGENTS.md": MOVE, ".opencode/rules/*.md": MOVE },
};

function explain(entry: string, { root, folder }: JsonFile): Pick<DeadListing, "reason" | "meant"> | undefined {
  const mends = [
    [entry.replace(/^@/u, ""), "an `@` is part of the name"],
    [entry.replace(/^\//u, ""), "a path that starts with `/` is absolute"],
    [posix.join(relativeTo(root, folder), entry), "paths start at the project's folder"],
    [posix.join(entry, "*.md"), "it names a folder and not its files"],
    [posix.join(entry, "*.mdc"), "it names a folder and not its files"],
    [`${entry}c`, NO_MATCH],
  ] as const;
  const [meant, reason] = mends.find(([path]) => path !== entry && filesMatching(root, path)?.length) ?? [];
  if (reason) return { reason, meant };
  if (/\s/u.test(entry) && !/\.\w+$/u.test(entry)) return { reason: "it takes paths and globs, and no text" };
  const isExcused = mayBeAbsent(posix.join(root, entry.replaceAll(/[*{}]+/gu, "a")), root);
  return isExcused ? undefined : { reason: NO_MATCH, meant: entry.includes("*") ? undefined : respell(root, entry) };
}

function* readListedInstructions(file: JsonFile): Generator<DeadListing | Instructions> {
  if (holdsDotFiles(file.root) || !isSurelyConfig(file)) return;
  for (const value of itemsOf(valueAt(file.json.root, KEY))) {
    const entry = stringOf(value);
    const paths = entry ? filesNamedBy(entry, file.root) : undefined;
    const cause = entry && paths?.length === 0 ? explain(entry, file) : undefined;
    if (cause) yield { type: "DeadListing", key: KEY, value, ...cause };
    yield* readListed(OPENCODE_LOADER, file.root, paths ?? [], value.range);
  }
}
