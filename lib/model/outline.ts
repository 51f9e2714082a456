// Enough of a command or a URL to recognise it. Any other word may be a secret, so only known-safe ones are kept.
import type { Value } from "../../parsers/tree.js";
import { nearMiss } from "../document/near-miss.js";
import type { Shape } from "../document/shape.js";
import { describe, isDate, scalarOf } from "../document/values.js";

const HIDDEN = "…";
const WORD = /(?:"[^"]*"|'[^']*'|\S)+/gu;
const SIMPLE_ASSIGNMENT = /^\w+=[\w./:-]*$/u;
const PROGRAM = /^[\p{L}\p{N}_./\\~${}"'*:+-]+$/u;
/** What follows a colon in a program, other than a drive's or that of a final `:*`, is an argument. */
const AFTER_COLON = /(?<!^["']?[A-Za-z](?=:[\\/])):(?!\*$).+?(?=(?::\*)?$)/u;
const NAME = /^(?:[\p{L}\p{N}_./\\~^@*[\]-]+|[\w./:[\]-]+)$/u;
const SCRIPT = /\.(?:[cm]?[jt]s|py|sh|rb|php|ps1|jar)["']?$/u;
const INTERPRETER = /(?:^|\/)(?:node|bun|deno|tsx|python[\d.]*|ruby|php|pwsh|(?:ba|z)?sh)$/u;
const TAKES_SUBCOMMAND = /^(?:git|gh|p?npm|npx|yarn|bunx?|uvx?|pip3?|cargo|go|make|docker|kubectl|terraform|run)$/u;
const RUNS_PACKAGE = /^(?:npx|bunx|uvx)$/u;
/** After any other option, a word may be that option's value. */
const BEFORE_PACKAGE = /^(?:-y|--yes|--no|--no-install|--)$/u;
const PACKAGE =
  /^(?:@[a-z][a-z\d-]*\/)?[a-z]+\d?(?:[-.][a-z]+\d?)*(?:@(?:latest|next|[~^]?\d{1,4}(?:\.\d{1,3}){0,2}))?$/u;
const SUBCOMMAND = /^[a-z]+(?:[:-][a-z]+)?(?::?\*)?$/u;
const OPTION_OR_WILDCARD = /^(?:-[A-Za-z]{1,2}|--[a-z]+(?:-[a-z]+){0,2})?(?::?\*)?$/u;

/** The scheme and the host. A path can be a secret too, as a webhook's is. */
export function outlineUrl(text: string): string {
  if (!URL.canParse(text)) return HIDDEN;
  const { protocol, host, username, password, pathname, search, hash } = new URL(text);
  // A `/` in the user part makes the start of that part pass for the host.
  if (!host || (text.includes("@") && !username && !password)) return HIDDEN;
  return `${protocol}//${host}${pathname.length > 1 || search || hash ? `/${HIDDEN}` : ""}`;
}

/** The name of a model, a package, a domain or a path. */
export function outlineName(text: string): string {
  return NAME.test(text) && !text.includes("://") ? text : outlineUrl(text);
}

function isProgram(word: string): boolean {
  return PROGRAM.test(word) && !word.includes("://") && !word.includes(":-");
}

function isSafeAfter(previous: string, word: string): boolean {
  if (OPTION_OR_WILDCARD.test(word)) return true;
  if (INTERPRETER.test(previous) && SCRIPT.test(word)) return isProgram(word);
  return TAKES_SUBCOMMAND.test(previous) && SUBCOMMAND.test(word);
}

/** The program, its script, package or subcommand, and the names of its options. */
export function outlineWords([program = "", ...args]: readonly string[]): string {
  if (/\s/u.test(program)) return `${outlineCommand(program)}${args.length > 0 ? ` ${HIDDEN}` : ""}`;
  if (!isProgram(program)) return outlineUrl(program);
  const shown = [program.replace(AFTER_COLON, `:${HIDDEN}`)];
  const packageAt = RUNS_PACKAGE.test(program) ? args.findIndex((word) => !BEFORE_PACKAGE.test(word)) : -1;
  for (const [index, word] of args.entries()) {
    const previous = shown.at(-1) ?? "";
    const isPackage = index === packageAt && PACKAGE.test(word);
    if (isPackage || isSafeAfter(previous, word)) shown.push(word);
    else if (previous !== HIDDEN) shown.push(HIDDEN);
  }
  return shown.join(" ");
}

/** Where a host has no variable for the project's folder, a script's path starts with this. */
const GIT_ROOT = /^"?\$\(git rev-parse --show-toplevel\)(?="?\/)/u;

export function outlineCommand(command: string): string {
  const [root] = GIT_ROOT.exec(command) ?? [];
  if (root) return root + outlineCommand(command.slice(root.length));
  const words = command.match(WORD) ?? [];
  const start = words.findIndex((word) => !SIMPLE_ASSIGNMENT.test(word));
  if (start === -1 || /\s/u.test(words[start] ?? "")) return HIDDEN;
  return (start > 0 ? `${HIDDEN} ` : "") + outlineWords(words.slice(start));
}

const TAKES_PATH = /^(?:Read|Edit|Write|Glob|Grep)$/iu;
const NAMES_ONE_THING = /^(?:WebFetch\(domain:[\w.*-]+|(?:Agent|Task|Skill)\(\/?[\w.-]+:[\w.-]+(?:[ :]\*)?)\)$/u;

/** A permission rule, as `Tool(pattern)`. */
export function outlineRule(text: string): string {
  const [, name = "", pattern, end = ""] = /^([^(]*)(?:\((.*?)(\)?))?$/su.exec(text) ?? [];
  if (!/^[\w*./-]+[;,]?\s*$/u.test(name)) return outlineCommand(text);
  if (!pattern || NAMES_ONE_THING.test(text) || (TAKES_PATH.test(name) && !pattern.includes("://"))) return text;
  return `${name}(${outlineCommand(pattern)}${end}`;
}

const SMALL_NUMBER = 1000;
const MAX_WORDS_LENGTH = 24;
/** Where words part, also in `camelCase`. */
const WORD_BREAK = /[ _-]|(?<=[a-z]{2})(?=[A-Z][a-z]{2})/u;
const PLAIN_WORD = /^(?:[A-Z]?[a-z]*|[A-Z]+)$/u;

/** Whether what stands for one of a few choices is a slip or plain words, and so no key or token. */
export function isHarmlessChoice(text: string, choices: Iterable<string>): boolean {
  const isWords = text.length <= MAX_WORDS_LENGTH && text.split(WORD_BREAK).every((word) => PLAIN_WORD.test(word));
  return isWords || nearMiss(text, choices) !== undefined;
}

/** Names a value that may be a secret. It shows only a small number, or a word that should be one of a few choices. */
export function describeDiscreetly(value: Value, shape?: Shape): string {
  const scalar = scalarOf(value);
  if (isDate(value)) return "a date";
  if (typeof scalar === "number" && scalar >= SMALL_NUMBER) return "this number";
  if (typeof scalar !== "string" || scalar.trim() === "") return describe(value);
  return shape?.choices && isHarmlessChoice(scalar, shape.choices) ? describe(value) : "this string";
}
