// The model and the effort that a definition asks for.
import { isReadable } from "../../../../parsers/frontmatter/index.js";
import { missingKeyRange } from "../../../document/files.js";
import { nearMiss } from "../../../document/near-miss.js";
import { scalarOf } from "../../../document/values.js";
import type { Definition } from "../../../model/definition.js";
import type { Loss } from "../../../model/fault.js";
import { findSwallowedPrompt } from "../../../model/frontmatter/swallowed-prompt.js";
import { EFFORTS, identifyAnthropic, isNumericEffort } from "../../../model/models/anthropic.js";
import type { Model } from "../../../model/models/catalogue.js";
import { modelNames, type Effort, type ModelChoice, type ModelName } from "../../../model/models/nodes.js";
import { UNSAFE } from "../../../model/models/pinning.js";
import { findReasons } from "../../../model/models/reasons.js";
import type { DefinitionFile } from "../files.js";
import { isCorrupted } from "../frontmatter/corruption.js";
import { findCut } from "../frontmatter/fences.js";
import { resolve } from "../resolve.js";
import { modelsUnder, settingsFor } from "../settings.js";

function identifyInAgent(name: string): Model {
  // In an agent, `opusplan` gives Sonnet.
  const model = identifyAnthropic(name.replace(/^opusplan$/iu, "sonnet"));
  return model.standing === "unknown" && nearMiss(name, ["inherit"]) ? { ...model, meant: ["inherit"] } : model;
}

function whyNoPin(file: DefinitionFile): string | undefined {
  if (resolve(file).model.cause) return "the settings force every agent's model";
  return findSwallowedPrompt(file) || findCut(file) ? UNSAFE : undefined;
}

export function* readModelNodes(file: DefinitionFile, definition: Definition): Generator<ModelChoice | ModelName> {
  const { kind, frontmatter } = file;
  const { entry, declared, effective, cause } = resolve(file).model;
  const isSound = !entry || !isCorrupted(file, entry);
  const usual = modelsUnder(settingsFor(file));
  const models = kind === "agent" ? { ...usual, identify: identifyInAgent } : usual;
  const isCutOff = findCut(file)?.lostKeys.includes("model");

  yield {
    type: "ModelChoice",
    definition,
    keys: frontmatter.root,
    missingRange: missingKeyRange(file),
    models,
    entry,
    named: "name" in declared ? declared.name : undefined,
    word: declared.type === "inherit" ? "inherit" : undefined,
    given: cause && "name" in effective && isReadable(frontmatter) ? effective.name : undefined,
    isGivenUnchecked: true,
    reasons: isSound ? findReasons(file, frontmatter.root) : [],
    hidden:
      isCutOff && !entry
        ? { because: "this `---` ends the frontmatter above it", advice: "Remove the dashes." }
        : undefined,
    whyNoPin: () => whyNoPin(file),
  };

  if (!("name" in declared) || (!isSound && kind !== "agent")) return;
  const loss: Loss = { effect: "cannotStart", does: `cannot ${kind === "agent" ? "start" : "run"} this ${kind}` };
  if (!cause) yield* modelNames(entry, { user: kind, models, loss });
  // A user's own settings can still admit a vetoed model.
  else if (cause === "vetoed") yield* modelNames(entry, { user: kind, models });
}

export function* readEffort(file: DefinitionFile): Generator<Effort> {
  const model = resolve(file).model.effective;
  const { entry, declared, effective, cause } = resolve(file).effort;
  if (!entry) return;
  const asking = { type: "Effort", entry, parent: file.frontmatter.root } as const;
  if (isNumericEffort(entry.value)) yield { ...asking, asked: String(scalarOf(entry.value)), levels: EFFORTS };
  else if (declared && "facts" in model && cause !== "overridden" && cause !== "mainSession") {
    const levels = model.facts.efforts ?? EFFORTS;
    yield { ...asking, asked: declared, model: model.name, levels, fallback: effective };
  }
}
