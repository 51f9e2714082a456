// Whether a definition ends up on a model that somebody chose, and that exists.
import { isReadable } from "../../../../parsers/frontmatter/index.js";
import { missingKeyRange } from "../../../document/frontmatter-edits.js";
import { nearMiss } from "../../../document/near-miss.js";
import { describe, valueRange } from "../../../document/values.js";
import { defineCheck, type Fault, type Faults } from "../../shared/check.js";
import { inheritanceCheck, type Choice } from "../../shared/inheritance.js";
import { pinInFrontmatter, pinOption, UNSAFE } from "../../shared/pinning.js";
import type { Definition } from "../files.js";
import { isCorrupted } from "../frontmatter/corruption.js";
import { findCut } from "../frontmatter/fences.js";
import { FRONTMATTER } from "../frontmatter/format.js";
import { findMissedOpening } from "../frontmatter/opening.js";
import { findSwallowedPrompt } from "../frontmatter/swallowed-prompt.js";
import { whyModelFails } from "../loading.js";
import { suggestModels } from "../model-suggestions.js";
import { availabilityOf, nearestModel, parseModel } from "../models.js";
import { resolve } from "../resolve.js";
import { isVetoed, settingsFor } from "../settings.js";

const NO_KEYS = ["modelWithoutBlock", "modelNotOpened", "modelNotClosed", "modelUnreadable", "modelOverLimit"] as const;
const NO_MODEL = [...NO_KEYS, "modelCutOff", "missingModel"] as const;
const TYPES = [...NO_MODEL, "modelNotAName", "unknownModel", "failingDefaultModel", "ignoredValue"] as const;

const withPin = pinOption(availabilityOf, (agent: Definition, model) => {
  if (isVetoed(parseModel(model), settingsFor(agent))) return `\`availableModels\` rules out \`${model}\``;
  if (resolve(agent).model.cause) return "the settings force every agent's model";
  return findSwallowedPrompt(agent) || findCut(agent) ? UNSAFE : pinInFrontmatter(FRONTMATTER, agent, model);
});

function explainMissing(agent: Definition): Omit<Fault<(typeof NO_MODEL)[number]>, "range"> {
  const { text, frontmatter } = agent;
  if (findCut(agent)?.lostKeys.includes("model")) return { type: "modelCutOff" };
  if (isReadable(frontmatter)) {
    return { type: "missingModel", data: { example: "model: sonnet" }, suggest: suggestModels(agent) };
  }
  if (frontmatter.status === "absent") {
    return { type: findMissedOpening(text) ? "modelNotOpened" : "modelWithoutBlock" };
  }
  if (!("fault" in frontmatter) || findSwallowedPrompt(agent)) return { type: "modelNotClosed" };
  const { isOverLimit, reason } = frontmatter.fault;
  return isOverLimit ? { type: "modelOverLimit", data: { reason } } : { type: "modelUnreadable" };
}

function* findModelFaults(agent: Definition): Faults<typeof TYPES> {
  const { entry, declared, effective, cause } = resolve(agent).model;
  const range = entry ? valueRange(entry) : missingKeyRange(agent);
  const data = { actual: entry && describe(entry.value) };

  if (cause && "name" in effective && isReadable(agent.frontmatter)) {
    const subject = effective.name;
    const problem = effective.type === "unknown" ? "which the API refuses" : "which is retired";
    if (whyModelFails(effective)) {
      yield { type: "failingDefaultModel", range, data: { model: subject, problem }, subject };
    } else if (entry && declared.type === "none") {
      yield { type: "ignoredValue", range, data: { ...data, name: "model", expected: "one model's name" } };
    }
  } else if (!entry) yield { range, ...explainMissing(agent) };
  else if (declared.type === "none") yield { type: "modelNotAName", range, data, suggest: suggestModels(agent) };
  else if (effective.type === "unknown") {
    const likeliest = nearestModel(effective.name) ?? nearMiss(effective.name, ["inherit"]);
    // Replacing a corrupted value would delete the comment that was folded into it.
    const suggest = isCorrupted(agent, entry) ? [] : suggestModels(agent, likeliest);
    yield { type: "unknownModel", range, data, subject: effective.name, suggest };
  }
}

export const checkAgentModel = withPin(defineCheck(TYPES, findModelFaults));

export const checkSkillModel = defineCheck(["skillModelNotAName", "unknownSkillModel"], function* (file: Definition) {
  const { entry, effective, cause } = resolve(file).model;
  if (!entry || cause || isCorrupted(file, entry)) return;
  const fault = { range: valueRange(entry), data: { actual: describe(entry.value), kind: file.kind } };
  if (effective.type === "none") yield { type: "skillModelNotAName", ...fault, suggest: suggestModels(file) };
  else if (effective.type === "unknown") {
    const subject = effective.name;
    yield { type: "unknownSkillModel", ...fault, subject, suggest: suggestModels(file, nearestModel(subject)) };
  }
});

function choiceOf(agent: Definition): Choice | undefined {
  const { entry, declared, effective } = resolve(agent).model;
  if (!entry || declared.type === "none" || isCorrupted(agent, entry)) return undefined;
  const { range } = entry.value;
  if (declared.type === "inherit") {
    return "name" in effective ? undefined : { range, word: "inherit", suggestPins: () => suggestModels(agent) };
  }
  // An unknown name may be a gateway's, but `inhert` pins nothing.
  return declared.type === "unknown" && nearMiss(declared.name, ["inherit"])
    ? undefined
    : { range, pinned: declared.name };
}

export const checkInheritance = withPin(inheritanceCheck(choiceOf));
