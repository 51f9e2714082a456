// Reads the key `hooks`, and a plugin's file of hooks.
import type { Entry, Value } from "../../../../parsers/tree.js";
import type { Shape } from "../../../document/shape.js";
import { entryAt, valueAt } from "../../../document/values.js";
import type { Loss } from "../../../model/fault.js";
import { readHooks, type HookSite } from "../../../model/hooks.js";
import type { JsonFile } from "../../../model/host.js";
import { keysUnder, type DeadKey, type KeySet, type Remedy } from "../../../model/keys/key-set.js";
import { modelNames } from "../../../model/models/nodes.js";
import type { Node } from "../../../model/nodes.js";
import { holdsLimit } from "../config/limits.js";
import { modelsUnder } from "../models.js";
import { hasFatalJsonHooks, isEventMapping, isListOfObjects } from "./loading.js";
import { pluginSite } from "./site.js";

export const LOSES_PLUGIN: Loss = { effect: "notLoaded", does: "does not load the plugin" };

const EVENTS: Shape = { expected: "an object that maps event names to lists", accepts: isEventMapping };

export function strayEvent(entry: Entry): DeadKey {
  return {
    type: "DeadKey",
    entry,
    where: "outside `hooks`",
    result: "this never fires",
    advice: "Move it there.",
    topic: "hook",
  };
}

/** Without a `refusal`, a value that is no mapping costs only the hooks. */
export function shapeOfHooks(hooks: Entry, refusal: Loss | undefined): KeySet {
  const loss = refusal ?? { effect: "inert", does: "runs none of these hooks", lost: hooks.range };
  const remedy = (): Remedy => ({ advice: "The shape is `Event: [{ matcher, hooks: [{ type, command }] }]`." });
  return keysUnder(hooks, EVENTS, { topic: "hook", loss, remedy });
}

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
  yield { type: "Syntax", loss: { effect: "notLoaded", does: "loads none of these hooks" }, holdsLimit };
  if (json.root && !isUnwrapped(json.root)) {
    yield* readJsonHooks(json.root, pluginSite(root, LOSES_PLUGIN), LOSES_PLUGIN);
  }
}
