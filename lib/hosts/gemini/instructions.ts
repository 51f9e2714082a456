// How Gemini CLI 0.72.0 loads `GEMINI.md`.
import { posix } from "node:path";
import { oneOrMany, stringOf, stringsOf, valueAt } from "../../document/values.js";
import type { JsonFile } from "../../model/host.js";
import { findFile } from "../../model/instructions/imports.js";
import { mayBeAbsent } from "../../model/instructions/intent.js";
import { readListed } from "../../model/instructions/loading.js";
import type { DeadListing, Instructions, Loader } from "../../model/instructions/nodes.js";
import { filesMatching } from "../../model/instructions/patterns.js";
import { filesUnder } from "../../model/instructions/sites.js";
import { holdsDotFiles } from "../../project/dot-files.js";
import { settingsOf } from "./files.js";

const OWN_NAME = "GEMINI.md";
const KEY = ["context", "fileName"];
const MOVE = "Move its text to `GEMINI.md` in the project's folder, or import it there.";

export const GEMINI_LOADER: Loader = {
  choices: (root) => [[...new Set([OWN_NAME, ...stringsOf(valueAt(settingsOf({ root }), ...KEY))])]],
  ownNames: [OWN_NAME],
  readSettings: readContextNames,
  imports: {
    pattern: /(?<![^ \t\r\n])@([A-Za-z./][^ \t\r\n]*)/u,
    code: /(`{1,20})[^]*?\1/gu,
    depth: 5,
    replacesMisses: true,
  },
  strays: { ".gemini/GEMINI.md": MOVE, ".gemini/rules/*.md": MOVE },
};

function* readContextNames({ json, root }: JsonFile): Generator<DeadListing | Instructions> {
  const values = oneOrMany(valueAt(json.root, ...KEY));
  const mayExist = (name: string): boolean =>
    findFile(root, name) !== undefined ||
    holdsDotFiles(root) ||
    mayBeAbsent(posix.join(root, name), root) ||
    filesUnder(root).some((path) => path.endsWith(`/${name}`));
  // A list of names is for whichever of them a folder has, so one that exists is enough. A path means one file.
  const hasAny = values.flatMap((value) => stringOf(value) ?? []).some((name) => !name.includes("*") && mayExist(name));
  for (const value of values) {
    const name = stringOf(value);
    if (!name || name === OWN_NAME) continue;
    const dead = { type: "DeadListing", key: KEY.join("."), value } as const;
    if (name.includes("*")) yield { ...dead, reason: "it takes names and paths, and no globs" };
    else if (name.includes("/") ? !mayExist(name) : !hasAny) yield { ...dead, reason: "the project has no such file" };
    else yield* readListed(GEMINI_LOADER, root, filesMatching(root, name) ?? [], value.range);
  }
}
