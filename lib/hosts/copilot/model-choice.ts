// Which model an agent or a prompt ends up on. For a name that matches nothing, both readers fall back to the session's.
import type { Entry } from "../../../parsers/tree.js";
import { missingKeyRange } from "../../document/files.js";
import { entryAt, isBlank, itemsOf, stringsOf, valueAt } from "../../document/values.js";
import type { Definition } from "../../model/definition.js";
import type { Loss } from "../../model/fault.js";
import type { Reader } from "../../model/host.js";
import { identifyFor, isFailing, type Catalogue } from "../../model/models/catalogue.js";
import { modelNames, type ModelChoice, type ModelName } from "../../model/models/nodes.js";
import { findReasons } from "../../model/models/reasons.js";
import { derive } from "../../project/cache.js";
import type { CopilotFile } from "./files.js";
import { CLI_MODELS, isUnchosen, VSCODE_MODELS } from "./models.js";
import { CLI, findersOf, isHiddenByBom } from "./readers.js";

const FALLS_BACK: Loss = { effect: "unchosen", does: "uses the session's model" };
const PASSES_OVER: Loss = { effect: "inert", does: "passes over it" };

function modelsOf(reader: Reader): Catalogue {
  return reader === CLI ? CLI_MODELS : VSCODE_MODELS;
}

function modelEntryOf(file: CopilotFile): Entry | undefined {
  return isHiddenByBom(file) ? undefined : file.frontmatter.root.entries.get("model");
}

export function writtenModelsOf(file: CopilotFile): string[] {
  return stringsOf(modelEntryOf(file)?.value).flatMap((name) => name.trim() || []);
}

/** The names in `model` that some reader can go by, a word such as `inherit` included. The first decides. */
export const usableModelsOf = derive((file: CopilotFile): string[] =>
  writtenModelsOf(file).filter(
    (name) =>
      isUnchosen(name) || findersOf(file).some((reader) => !isFailing(identifyFor(file.team, modelsOf(reader), name))),
  ),
);

/** The id of the model that a file asks for and gets. */
export function pinnedModelOf(file: CopilotFile): string | undefined {
  const [name] = usableModelsOf(file);
  return name === undefined || isUnchosen(name) ? undefined : (CLI_MODELS.identify(name).id ?? name);
}

function readChoice(file: CopilotFile, definition: Definition): ModelChoice {
  const entry = modelEntryOf(file);
  const name = usableModelsOf(file)[0] ?? writtenModelsOf(file)[0];
  const keys = file.frontmatter.root;
  const hidden = { because: "a byte order mark hides the frontmatter", advice: "Save the file without one." };
  return {
    type: "ModelChoice",
    definition,
    keys,
    missingRange: missingKeyRange(file),
    models: modelsOf(file.reader),
    entry,
    ...(name !== undefined && isUnchosen(name) ? { word: name } : { named: name }),
    reasons: findReasons(file, keys),
    hidden: isHiddenByBom(file) ? hidden : undefined,
  };
}

export function* readModels(file: CopilotFile, definition: Definition): Generator<ModelChoice | ModelName> {
  const entry = modelEntryOf(file);
  const namesAt = (one: Entry | undefined): ModelName[] =>
    modelNames(one, { user: file.kind, models: modelsOf(file.reader) }).filter(({ name }) => !isUnchosen(name));
  if (file.kind === "agent" || (entry && !isBlank(entry.value))) yield readChoice(file, definition);
  for (const model of namesAt(entry)) {
    yield { ...model, loss: usableModelsOf(file).some((other) => other !== model.name) ? PASSES_OVER : FALLS_BACK };
  }
  for (const handoff of itemsOf(valueAt(file.frontmatter.root, "handoffs"))) yield* namesAt(entryAt(handoff, "model"));
}
