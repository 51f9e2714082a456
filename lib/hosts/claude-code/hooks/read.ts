// Reads the key `hooks`, and a plugin's file of hooks.
import type { Value } from "../../../../parsers/tree.js";
import { entryAt, valueAt } from "../../../document/values.js";
import type { Loss } from "../../../model/fault.js";
import { LOSES_HOOKS, readHooks, shapeOfHooks, type HookSite } from "../../../model/hooks.js";
import type { JsonFile } from "../../../model/host.js";
import { modelNames } from "../../../model/models/nodes.js";
import type { Node } from "../../../model/nodes.js";
import { holdsLimit } from "../config/limits.js";
import { modelsUnder } from "../models.js";
import { hasFatalJsonHooks, isListOfObjects } from "./loading.js";
import { pluginSite } from "./site.js";

export const LOSES_PLUGIN: Loss = { effect: "notLoaded", does: "does not load the plugin" };

/** Adds the models that the hooks name. */
export function withHookModels(nodes: readonly Node[]): Node[] {
  const entries = nodes.flatMap((node) => (node.type === "Hook" ? (entryAt(node.handler, "model") ?? []) : []));
  return [...nodes, ...entries.flatMap((entry) => modelNames(entry, { user: "hook", models: modelsUnder(undefined) }))];
}

export function readJsonHooks(root: Value, site: HookSite, refusal: Loss, offBecause?: string): Node[] {
  const hooks = entryAt(root, "hooks");
  if (!hooks) return [];
  const shape = shapeOfHooks(hooks, isListOfObjects(hooks.value) ? refusal : undefined);
  return [shape, ...withHookModels(readHooks(hooks.value, site, { offBecause }))];
}

/** Whether a file of hooks has nothing that Claude Code looks for, not even something to refuse. */
export function isUnwrapped(root: Value): boolean {
  return valueAt(root, "hooks")?.type !== "mapping" && !entryAt(root, "modules") && !hasFatalJsonHooks(root);
}

export function* readHooksFile({ json, root }: JsonFile): Generator<Node> {
  yield { type: "Syntax", loss: LOSES_HOOKS, holdsLimit };
  if (json.root && !isUnwrapped(json.root)) {
    yield* readJsonHooks(json.root, pluginSite(root, LOSES_PLUGIN), LOSES_PLUGIN);
  }
}
