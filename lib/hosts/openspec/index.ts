import { checkShape } from "../../document/shape.js";
import { defineHost } from "../../model/host.js";
import type { Node } from "../../model/nodes.js";
import { stageModels } from "../../model/pipeline.js";
import { agentEntries, fallbacksOf } from "./entries.js";
import {
  FOLDERS,
  globalHarnessPath,
  HARNESS_FILE,
  harnessOf,
  locate,
  readHarness,
  runsOf,
  type HarnessFile,
} from "./files.js";
import { harnessPipeline } from "./pipeline.js";
import { HARNESS } from "./schema.js";

export { AGENTS, BUDGET_FIELDS, CHAT, type AgentFacts, type Capabilities } from "./agents.js";
export {
  CEILING_GROUPS,
  ceilingMeantBy,
  ceilingsIn,
  findInversions,
  looksLikeCeiling,
  normalizeUnit,
  PER_UNIT,
  type Ceiling,
} from "./ceilings.js";
export { fallbacksOf, legacyDispatch, parametersOf, stageAgent } from "./entries.js";
export { parameterShape } from "./entry-shape.js";
export { CHANGE_NAME, type HarnessFile } from "./files.js";
export {
  autonomyOf,
  isRaisedAutonomy,
  isRefused,
  resolveStages,
  settingAt,
  skippedStages,
  type Harness,
  type Stage,
} from "./merge.js";
export type { AgentEntry, HarnessConfig } from "./nodes.js";
export {
  AGENT_STAGES,
  changeOnlySettingsIn,
  ENTRY_KEYS,
  GLOBAL_ONLY,
  RETIRED_STAGES,
  shapeAt,
  TASK_NUMBER,
} from "./schema.js";

function* read(file: HarnessFile): Generator<Node> {
  const { change, json } = file;
  const { root } = json;
  yield { type: "Syntax", loss: { effect: "notLoaded", does: "refuses this file" } };
  yield harnessPipeline(file);
  if (change !== undefined) {
    const path = globalHarnessPath(file);
    yield { type: "Sibling", path, read: readHarness(path) };
  }
  if (!root) return;

  const entries = agentEntries(root);
  const shapeFaults = [...checkShape(root, HARNESS, "")];
  yield { type: "HarnessConfig", root, change, merged: harnessOf(file), runs: () => runsOf(file), shapeFaults };
  yield* entries;
  yield* fallbacksOf(root);
  yield* entries.flatMap(({ entry }) => stageModels(entry));
}

export const openspec = defineHost({
  id: "openspec",
  name: "The harness",
  files: {
    harness: { format: HARNESS_FILE, counts: { noun: "harness file", example: "openspec/agent-harness.json" }, read },
  },
  mainKind: "harness",
  signs: ["openspec/agent-harness.json"],
  extensions: ["json"],
  locate,
  folders: FOLDERS,
  probes: ["agent-harness.json", "harness.json", "*/harness.json"],
});
