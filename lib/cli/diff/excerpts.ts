// The part of a command or a URL that has changed. Any word may be a secret, so only known-safe ones are shown.
import { splitWords } from "../../document/text.js";
import { COMMAND_KEYS, URL_KEYS } from "../status/parts.js";
import type { FieldChange } from "./compare.js";

const HIDDEN = "…";
const WORD_KEYS = [...COMMAND_KEYS, "args"];

const OPTION = /^(?:-[A-Za-z]{1,2}|--[a-z]+(?:-[a-z]+){0,3})(?==|$)/u;
const VERSIONED_PACKAGE = /^(?:@[a-z-]+\/)?[a-z][a-z/-]*(?:@|:|==)(?:latest|next|[~^v]?\d{1,4}(?:\.\d{1,3}){0,2})$/u;
const SWITCH = /^(?:true|false)$/u;
const NAMES_SECRET = /key|token|secret|pass|auth|cred|user|^-[pPuUH]$/iu;
const SAFE_STEP = /^(?:v\d{1,2}|api|mcp|sse|stream|read-?only|admin)$/u;

type Piece = Readonly<Record<"written" | "shown", string>>;

/** Whether a field is one of those that say what a hook or a server runs. */
export function isTarget(field: string): boolean {
  return WORD_KEYS.includes(field) || URL_KEYS.includes(field);
}

function showWord(word: string, previous = ""): string {
  const [option] = OPTION.exec(word) ?? [];
  if (option !== undefined) return option === word ? word : `${option}=${HIDDEN}`;
  return !NAMES_SECRET.test(previous) && (VERSIONED_PACKAGE.test(word) || SWITCH.test(word)) ? word : HIDDEN;
}

function piecesOf(field: string, value: unknown): Piece[] {
  const strings = [value].flat().filter((one) => typeof one === "string");
  if (URL_KEYS.includes(field)) {
    const steps = strings.flatMap((url) => (URL.canParse(url) ? new URL(url).pathname.split("/") : []));
    return steps.map((step) => ({ written: step, shown: SAFE_STEP.test(step) ? `/${step}` : HIDDEN }));
  }
  const words = WORD_KEYS.includes(field) ? strings.flatMap(splitWords) : [];
  return words.map((word, index) => ({ written: word, shown: showWord(word, words[index - 1]) }));
}

function ownPartOf(own: readonly Piece[], other: readonly Piece[]): string | null {
  const shared = new Set(other.map(({ written }) => written));
  const pieces = own.flatMap(({ written, shown }) => (shared.has(written) ? [] : shown));
  return pieces.join(" ").replace(/…(?: …)+/gu, HIDDEN) || null;
}

/** What only one side has of a field's value. Absent where none of that can be shown. */
export function excerptChange(field: string, before: unknown, after: unknown): FieldChange | undefined {
  const [old, current] = [piecesOf(field, before), piecesOf(field, after)];
  const [removed, added] = [ownPartOf(old, current), ownPartOf(current, old)];
  const showsSomething = [removed, added].some((text) => text !== null && text !== HIDDEN);
  return showsSomething ? { field, before: removed, after: added, hidden: false } : undefined;
}
