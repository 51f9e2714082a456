// What can be switched off: agents as a whole, and one agent's features and skills.
import { win32 } from "node:path";
import type { Entry, Mapping } from "../../../parsers/tree.js";
import { entriesOf, entryAt, itemsOf, scalarOf, stringOf, valueAt } from "../../document/values.js";
import type { Definition } from "../../model/definition.js";
import type { TomlFile } from "../../model/host.js";
import { removableKey, type DeadKey } from "../../model/keys/key-set.js";
import { shutOut, type Node, type Override } from "../../model/nodes.js";
import { suggestRemoving } from "../../model/suggestions.js";
import { defineOddity } from "../../model/visitor.js";
import { exists } from "../../project/disk.js";
import { normalizePath, parentOf } from "../../project/paths.js";
import { CONFIG, configOf } from "./files.js";
import { findLostLimits, FOR_SESSION, switchOf } from "./limits.js";
import { AGENT_FEATURES } from "./schema.js";

function areAgentsOff(config: Mapping | undefined): boolean {
  const isForcedOn = switchOf(valueAt(config, "features", "multi_agent_v2")) === true;
  return scalarOf(valueAt(config, "agents", "enabled")) === false && !isForcedOn;
}

export function readShutOut(definition: Definition, config: Mapping | undefined): Override[] {
  return areAgentsOff(config) ? [shutOut(definition, `\`agents.enabled = false\` in \`${CONFIG}\``)] : [];
}

/** The features that once switched agents on, in the config. */
export function* readOldSwitches(file: TomlFile): Generator<Node> {
  const { root } = file.toml;
  const features = valueAt(root, "features");
  for (const key of ["multi_agent", "collab"]) {
    const entry = entryAt(features, key);
    if (!features || !entry) continue;
    const name = `features.${key}`;
    if (scalarOf(entry.value) === false && !areAgentsOff(root)) {
      const advice = "Use `agents.enabled = false`.";
      yield {
        type: "DeadKey",
        entry,
        name,
        where: "for GPT-6 models",
        result: "they still start agents",
        advice,
        isLimit: true,
      };
    } else {
      const advice = "It warns at each start. Remove it.";
      yield {
        type: "OldName",
        old: name,
        range: entry.keyRange,
        advice,
        suggest: suggestRemoving(file, features, key),
      };
    }
  }
}

/** Whether an entry of an agent's `features` takes effect. */
export function removesFeature({ key, value }: Entry): boolean {
  return AGENT_FEATURES.includes(key) && scalarOf(value) === false;
}

export function readFeatures(file: TomlFile, features: Entry): DeadKey[] {
  const where = "in an agent";
  const limits = findLostLimits(features, configOf(file.root), where);
  const limitAt = new Map(limits.map((limit) => [limit.entry, limit]));
  return entriesOf(features.value).flatMap((entry) => {
    if (removesFeature(entry)) return [];
    const advice = AGENT_FEATURES.includes(entry.key) ? `An agent can only switch it off. ${FOR_SESSION}` : FOR_SESSION;
    return (
      limitAt.get(entry) ?? removableKey(file, features.value, { entry, name: `features.${entry.key}`, where, advice })
    );
  });
}

export const codexSwitches = defineOddity(
  ["codex/agent"],
  {
    limitLost: {
      skillStaysOn:
        "Codex reads this path from the agent's own folder, so the skill stays on. Write it from there, or use `name`.",
    },
  },
  function* (file: TomlFile) {
    for (const skill of itemsOf(valueAt(file.toml.root, "skills", "config"))) {
      const value = scalarOf(valueAt(skill, "enabled")) === false ? valueAt(skill, "path") : undefined;
      const path = stringOf(value);
      if (!value || path === undefined || path.startsWith("~") || win32.isAbsolute(path)) continue;
      const isFoundFrom = (folder: string): boolean => exists(normalizePath(path, folder));
      if (isFoundFrom(file.root) && !isFoundFrom(parentOf(file.path))) yield { id: "skillStaysOn", range: value.range };
    }
  },
);
