// The `pattern` of a `prefix_rule`. Each item is one word of a command, or a list of choices for that word.
import type { Value } from "../../../parsers/tree.js";
import { itemsOf, stringOf, stringsOf } from "../../document/values.js";
import type { RuleFlaw } from "../../model/permissions.js";

/** A pattern with more ways to read it is not compared with others. */
const MAX_WORDS = 1000;

const JOINERS = ["|", "||", "&&"];
/** These take a whole sentence or script as one argument. */
const TAKES_TEXT = /(?:^|[\\/])(?:ssh|eval|echo|printf|rg|grep|sed|awk|jq|sqlite3|cmd|pwsh|powershell)(?:\.exe)?$/iu;
const PATH = /^(?:[/~]|[A-Za-z]:\\)/u;

export function choicesIn(pattern: Value): string[][] {
  return itemsOf(pattern).map(stringsOf);
}

/** Every list of words with which a command may start. */
export function prefixesOf(pattern: Value): string[][] {
  const choices = choicesIn(pattern);
  if (choices.reduce((count, { length }) => count * length, choices.length) > MAX_WORDS) return [];
  return choices.reduce<string[][]>(
    (starts, words) => starts.flatMap((start) => words.map((word) => [...start, word])),
    [[]],
  );
}

/** Absent where quoting makes them hard to tell. */
function wordsOfExample(example: Value): string[] | undefined {
  const text = stringOf(example);
  if (text === undefined) return stringsOf(example);
  if (/[\\#]/u.test(text)) return undefined;
  const words = text.match(/(?:"[^"]*"|'[^']*'|\S)+/gu) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/gu, "$1$2"));
}

/** Absent where only Codex can tell, as for a program that is given by its path. */
export function fitsExample(choices: readonly (readonly string[])[], example: Value): boolean | undefined {
  const words = wordsOfExample(example);
  const isMatch = words && choices.every((some, index) => some.includes(words[index] ?? ""));
  return !isMatch && PATH.test(words?.[0] ?? "") ? undefined : isMatch;
}

/** An argument may really hold a space or a star, so only a rule that is meant to stop commands is doubted for one. */
export function explainWord(word: string, before: readonly string[], isLimit: boolean): RuleFlaw | undefined {
  const [program = "", previous = ""] = [before[0], before.at(-1)];
  const mayBeText = TAKES_TEXT.test(program) || (previous.startsWith("-") && !word.startsWith("-"));
  const isDoubted = before.length === 0 || (isLimit && !mayBeText);
  if (JOINERS.includes(word)) {
    return { problem: "Codex compares each command of a chain by itself", advice: "Write a rule for one command." };
  }
  if (/\s/u.test(word) && isDoubted && !PATH.test(word)) {
    return { problem: "Each item of `pattern` is one word", advice: "Give each word its own string." };
  }
  if (word === "*" || (word.includes("*") && isDoubted)) {
    const advice = "Leave it out: a pattern already covers whatever follows it.";
    return { problem: "A `*` in `pattern` is no wildcard", advice };
  }
  return undefined;
}
