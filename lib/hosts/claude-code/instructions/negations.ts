// Whether a `!` pattern takes back what it names, tried on paths that are made up from the patterns.
import { posix } from "node:path";
import { ignore } from "../../../../parsers/libraries.js";

/** Each negation is tried against each pattern, and each `*` multiplies the work of a match. */
const MAX_PATTERNS = 40;
const MAX_WILDCARDS = 3;
const MAX_LENGTH = 120;

function firstAlternative(pattern: string): string {
  return pattern.replace(/\{([^{},]*)[^{}]*\}/gu, "$1");
}

function isSimple(pattern: string): boolean {
  return !/[[\\{]/u.test(pattern) && pattern.split(/\*+/u).length <= MAX_WILDCARDS + 1;
}

function exampleOf(pattern: string): string {
  return pattern
    .replace(/^!?\/?/u, "")
    .replace(/\/$/u, "/*")
    .replace(/\*+|\?/gu, "x");
}

/** Claude Code drops a final `/**`, so that the pattern names the folder. */
function matcherOf(patterns: readonly string[]): (path: string) => boolean {
  const matcher = ignore()().add(patterns.map((pattern) => pattern.replace(/\/\*\*$/u, "")));
  return (path) => ignore().isPathValid(path) && matcher.ignores(path);
}

/** A path that the negation names and for which the patterns still match, if it is so for every one tried. */
export function findUnexcluded(negation: string, written: readonly string[]): string | undefined {
  if (written.length > MAX_PATTERNS || written.some(({ length }) => length > MAX_LENGTH)) return undefined;
  const patterns = written.map(firstAlternative);
  if (!patterns.every(isSimple)) return undefined;
  const positives = patterns.filter((pattern) => !pattern.startsWith("!"));
  const excluded = firstAlternative(negation).slice(1);
  const [named, folder] = [exampleOf(excluded), exampleOf(excluded.replace(/\/(?:\*\*)?$/u, ""))];
  const examples = positives
    .map(exampleOf)
    .flatMap((example) => [
      named,
      posix.join(folder, posix.basename(example)),
      posix.join(posix.dirname(example), named),
      posix.join(posix.dirname(example), posix.basename(named)),
    ]);
  const meant = examples.filter(matcherOf([excluded])).filter(matcherOf(positives));
  // A file is no folder, though an example may have made it one.
  const files = meant.filter((path) => !/[^/]\.\w+\//u.test(path));
  return files.every(matcherOf(patterns)) ? files[0] : undefined;
}
