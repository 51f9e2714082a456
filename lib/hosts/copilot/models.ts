// The models of Copilot CLI 1.0.102, set against GitHub's table of retirements.
import { nearMiss } from "../../document/near-miss.js";
import type { Catalogue, Model } from "../../model/models/catalogue.js";
import { RETIRING_AT_GITHUB, successorAtGitHub } from "../../model/models/github.js";

const SUGGESTED_MODELS = ["claude-sonnet-5.5", "claude-haiku-5.5", "gpt-6.1-sol"] as const;

const CURRENT = [
  ...SUGGESTED_MODELS,
  ...["sonnet-5", "fable-5.1", "fable-5", "opus-5.5", "opus-4.8-fast", "haiku-4.5"].map((name) => `claude-${name}`),
  ...["6-sol", "6-luna", "6-astra", "5.6-sol", "5.6-luna", "5.3-codex"].map((name) => `gpt-${name}`),
  ...["gemini-4-argon", "gemini-3.8-flash", "grok-4.7", "grok-4.6", "grok-4.5", "kimi-k3", "mai-code-1.1-flash"],
];

/** Older than every current model, and in neither list. */
const UNLISTED = /^(?:gpt-[34]|o1$)/u;

/** How the ids of a family are formed. The first row that a name starts like decides. */
const FORMS: readonly (readonly [family: RegExp, form: RegExp])[] = [
  [/^(?:claude|sonnet|opus|haiku|fable)/u, /^claude-[a-z]+-\d+(?:\.\d+)?(?:-(?:[a-z]+|\d+m))*$/u],
  [/^(?:gpt|gemini)/u, /^[a-z]+-\d+(?:\.\d+)?[a-z]?(?:-[a-z]+)*$/u],
  [/^/u, /^(?=.*\d)[a-z][a-z\d.-]*$/u],
];

/** The name without what the matcher passes over. */
function bare(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/:\w+=.*/su, "")
    .replace(/ \(copilot\)$/u, "");
}

/** It leaves the choice to the session, or to a router. */
export function isUnchosen(name: string): boolean {
  return name.trim() === "inherit" || bare(name) === "auto";
}

function numbersOf(id: string): string {
  return id.replace(/\D/gu, "");
}

function findMeant(id: string): string | undefined {
  const name = id.slice(id.lastIndexOf("/") + 1).replace(/(?<=\d)-(?=\d)/u, ".");
  const sameVersion = [...CURRENT, ...RETIRING_AT_GITHUB].filter((known) => numbersOf(known) === numbersOf(name));
  return nearMiss(name, sameVersion) ?? CURRENT.find((known) => `${known}-`.startsWith(`claude-${name}-`));
}

function standingOf(id: string): Model["standing"] {
  if (CURRENT.includes(id)) return "current";
  if (RETIRING_AT_GITHUB.includes(id)) return "retiring";
  if (successorAtGitHub(id)) return "retired";
  const isWellFormed = FORMS.find(([family]) => family.test(id))?.[1].test(id);
  if (!isWellFormed || findMeant(id) !== undefined) return "unknown";
  return UNLISTED.test(id) ? "unlisted" : "unseen";
}

function displayNameOf(id: string): string {
  const name = id
    .replace(/\b[a-z]/gu, (letter) => letter.toUpperCase())
    .replace(/^(?:Gpt|Mai)/u, (word) => word.toUpperCase());
  return /codex|^mai/u.test(id) ? name : name.replace(/(?<!^GPT)-/gu, " ");
}

/** `ofOtherProvider` is the standing of a name such as `Llama (ollama)`. */
function identifyModel(written: string, ofOtherProvider: Model["standing"]): Model {
  const name = bare(written).replace(" (preview)", "").replace(" (fast mode)", " fast");
  if (/ \([^()]+\)$/u.test(name)) return { standing: ofOtherProvider };
  const id = name.replaceAll(" ", "-");
  // The display name of a GPT keeps its first dash.
  const standing = name.startsWith("gpt ") ? "unknown" : standingOf(id);
  const next = standing === "retired" ? successorAtGitHub(id) : undefined;
  if (next) {
    // VS Code's subagents take only a display name, so one is replaced by another.
    const isDisplayName = /[A-Z ]/u.test(written.trim().replace(/:\w+=.*/su, ""));
    const successor = isDisplayName ? displayNameOf(next) + (/ \(copilot\)/iu.exec(written)?.[0] ?? "") : next;
    return { id, standing, successor, meant: [successor] };
  }
  if (standing !== "unknown") return { id, standing };
  const meant = findMeant(id);
  return meant !== undefined && CURRENT.includes(meant)
    ? { standing, meant: [meant], advice: `Use \`${meant}\`.` }
    : { standing };
}

export const CLI_MODELS: Catalogue = {
  examples: SUGGESTED_MODELS,
  advice: `Use a current id or display name, such as \`${SUGGESTED_MODELS[0]}\`.`,
  identify: (name) => identifyModel(name, "unknown"),
};

/** VS Code also has the models of the user's own providers. */
export const VSCODE_MODELS: Catalogue = { ...CLI_MODELS, identify: (name) => identifyModel(name, "unseen") };
