// Hooks that stand where Claude Code does not run them, or refuses the file over them.
import type { Entry } from "../../../../parsers/tree.js";
import { entriesOf, entryAt, itemsOf, oneOrMany, stringOf, valueAt } from "../../../document/values.js";
import { SKIPS_AGENT, type Loss } from "../../../model/fault.js";
import type { JsonFile } from "../../../model/host.js";
import { MATCH_ALL } from "../../../model/matchers/dialect.js";
import { defineOddity, type Faults } from "../../../model/visitor.js";
import { LOSES_SETTINGS } from "../config/loading.js";
import type { DefinitionFile } from "../files.js";
import { soundEntry } from "../frontmatter/corruption.js";
import { listingsIn } from "../plugins/listings.js";
import { GUARD_EVENTS } from "./events.js";
import { findBuriedGuards, findStrayGuards, findStrayHooksIn, findStrayJsonHooks } from "./loading.js";
import { eventsLostToFork, isUnwrapped, LOSES_PLUGIN } from "./read.js";

const MESSAGES = {
  notLoaded: {
    strayGuard: "`{{key}}` is not directly under `hooks`, so {{outcome}}. Move it there.",
    looseHook:
      "`{{key}}` contains a hook and is not under `hooks`, so {{outcome}}. Move the hook under an event there, or remove it.",
    unwrappedHooks:
      'This file has no `hooks` object, so none of its hooks loads. Put the events inside `{ "hooks": { … } }`.',
  },
  limitLost: {
    guardInFork:
      "With `context: fork`, a {{kind}}'s own hooks never run, so every call goes ahead unchecked. Move them to the agent that `agent` names, or remove `context`.",
  },
  inert: {
    hooksInFork:
      "With `context: fork`, a {{kind}}'s own hooks never run. Move them to the agent that `agent` names, or remove `context`.",
    startInSkill:
      "A {{kind}}'s hooks count only once it is invoked, so this does not fire when a session starts. Move it to the settings or a plugin's `hooks.json`.",
  },
};

type Found = Faults<typeof MESSAGES>;

function* refuse(strays: readonly Entry[], loss: Loss): Found {
  for (const { key, keyRange: range } of strays) {
    yield { id: GUARD_EVENTS.includes(key) ? "strayGuard" : "looseHook", range, ...loss, data: { key } };
  }
}

function* checkSkill(file: DefinitionFile): Found {
  const hooks = soundEntry(file, "hooks");
  if (!hooks) return;
  const data = { kind: file.kind };
  const forked = eventsLostToFork(file);
  if (forked.length > 0) {
    const id = forked.some((event) => GUARD_EVENTS.includes(event)) ? "guardInFork" : "hooksInFork";
    yield { id, range: hooks.keyRange, lost: hooks.range, data };
    return;
  }
  // A later start, such as `compact`, can come after the skill has been invoked.
  const start = entryAt(hooks.value, "SessionStart");
  const matchers = itemsOf(start?.value).map((group) => stringOf(valueAt(group, "matcher")) ?? "");
  if (start && matchers.some((matcher) => MATCH_ALL.includes(matcher) || matcher.includes("startup"))) {
    yield { id: "startInSkill", range: start.keyRange, data };
  }
}

function* checkDefinition(file: DefinitionFile): Found {
  if (file.kind !== "agent") yield* checkSkill(file);
  else if (!file.plugin) yield* refuse(findStrayGuards(file.frontmatter.root), SKIPS_AGENT);
}

function* checkManifest(file: JsonFile): Found {
  for (const { keys, loss } of listingsIn(file)) {
    const atTop = entriesOf(keys).filter(({ key }) => GUARD_EVENTS.includes(key));
    yield* refuse(
      [...atTop.flatMap(findStrayHooksIn), ...oneOrMany(valueAt(keys, "hooks")).flatMap(findBuriedGuards)],
      loss,
    );
  }
}

function* checkJson(file: JsonFile): Found {
  const { root } = file.json;
  if (!root) return;
  if (file.kind === "manifest") yield* checkManifest(file);
  else if (file.kind === "settings") yield* refuse(findStrayJsonHooks(root), LOSES_SETTINGS);
  else if (!isUnwrapped(root)) yield* refuse(findStrayJsonHooks(root), LOSES_PLUGIN);
  else yield { id: "unwrappedHooks", range: (entryAt(root, "hooks") ?? entriesOf(root)[0])?.keyRange ?? root.range };
}

export const claudeHookPlaces = defineOddity(
  ["agent", "skill", "command", "settings", "hooks", "manifest"].map((kind) => `claude-code/${kind}`),
  MESSAGES,
  (file: JsonFile | DefinitionFile) => ("json" in file ? checkJson(file) : checkDefinition(file)),
);
