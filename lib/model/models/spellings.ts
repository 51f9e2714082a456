// One model has many spellings, and a team's list must hold for all of them.
import { fitsWildcards } from "../../document/wildcards.js";

/** What each step turns into the one spelling. They apply in order, to a name in lower case. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  // Copilot's `Claude Opus 5.5 (copilot)`, and Claude Code's long context
  [/ \([^()]*\)|\[1m\]/gu, ""],
  // Bedrock and Vertex
  [/^(?:[a-z-]+\.)?anthropic\.(?=claude)|@(?:\d{8}|latest|default)$/gu, ""],
  [/^(claude.*?)-v\d(?::\w+)*$/u, "$1"],
  [/[ ._]/gu, "-"],
  [/-\d{8}$/u, ""],
  [/^claude-(\d(?:-\d)?)-([a-z]+)/u, "claude-$2-$1"],
];

/** A snapshot, a mode or a route of the same model. */
const VARIANT = /(?:-(?:fast|thinking|latest|preview|customtools|0|\d{4}-\d\d-\d\d)){1,3}$|[:#].*/u;

const FAMILY = /^claude-(opus|sonnet|haiku|fable|mythos)\b|^gemini-[\d-]*(pro|flash-lite|flash)\b/u;

function respell(name: string): { provider: string; id: string } {
  const lowered = name.trim().toLowerCase();
  const start = lowered.lastIndexOf("/") + 1;
  const id = RESPELLINGS.reduce((text, step) => text.replace(...step), lowered.slice(start));
  return { provider: lowered.slice(0, start), id };
}

/** An entry is an id or a family such as `opus`, and may hold `*`. With a provider, it holds for that one alone. */
export function isOnList(model: string, entries: readonly string[]): boolean {
  const { provider, id } = respell(model);
  const [, claude, gemini] = FAMILY.exec(id) ?? [];
  const names = [id, id.replace(VARIANT, ""), claude ?? gemini ?? id];
  return entries.map(respell).some((entry) => {
    const prefix = entry.provider && provider;
    return names.some((name) => fitsWildcards(entry.provider + entry.id, prefix + name));
  });
}

/** Whether a list names this very model, in any spelling. */
export function isListedModel(model: string, entries: readonly string[]): boolean {
  if (entries.length === 0) return false;
  const { provider, id } = respell(model);
  const baseOf = (name: string): string => name.replace(/-(?:latest|0)$/u, "");
  return entries
    .map(respell)
    .some((entry) => baseOf(entry.id) === baseOf(id) && (entry.provider === "" || entry.provider === provider));
}
