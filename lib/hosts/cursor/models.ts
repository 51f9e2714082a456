// Cursor's server decides what a model's name means, so only the vendors' word and the form of an id are known.
import { identifyAnthropic, parseModel } from "../../model/models/anthropic.js";
import type { Catalogue, Model } from "../../model/models/catalogue.js";
import { successorAtGitHub } from "../../model/models/github.js";
import { successorOfGemini } from "../../model/models/google.js";

/** Claude Code's aliases, and what is no id at all. Quotes and comments have a finding of their own. */
const UNLISTED = /^(?:opus|sonnet|haiku|fast)(?:\[1m\])?$|^(?!["'])(?=.*[A-Z |>])[^#]*$/u;
const PARAMETERS = /\[(?:\w+=[\w.-]+(?:, ?|(?=\])))*\]$/u;
const OTHER_FAMILIES = /^(?:composer-[2-9]|gpt-[5-9]|gemini-[3-9]|grok-[4-9])[\w.-]*$/u;

function standingOf(id: string): Model["standing"] {
  if (UNLISTED.test(id)) return "unlisted";
  // Cursor has also spelt Anthropic's ids as `claude-4.5-sonnet-thinking`.
  const respelt = id.replaceAll(".", "-").replace(/^claude-(4(?:-\d)?)-([a-z]+)/u, "claude-$2-$1");
  const isRetired = identifyAnthropic(respelt.replace(/-thinking$/u, "")).standing === "retired";
  if (isRetired || successorOfGemini(id)) return "retiring";
  // What another host has retired is no fault here, but is not one to pin.
  if (successorAtGitHub(id)) return "unseen";
  return OTHER_FAMILIES.test(id) || (parseModel(id).type === "id" && !id.includes("[")) ? "current" : "unseen";
}

export const MODELS: Catalogue = {
  examples: ["composer-2.5", "claude-opus-5"],
  advice: "Use an id such as `composer-2.5`.",
  identify: (name) => ({ standing: standingOf(name.replace(PARAMETERS, "")) }),
};
