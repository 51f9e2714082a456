// The agents that `.codex/config.toml` declares, each in an `[agents.x]` table.
import { posix } from "node:path";
import { EMPTY_MAPPING, type Entry } from "../../../parsers/tree.js";
import { lineStart } from "../../document/edits.js";
import { groupBy } from "../../document/groups.js";
import { nearMiss } from "../../document/near-miss.js";
import { isRefusal, isStray } from "../../document/shape.js";
import { entriesOf, entryAt, stringOf, valueAt } from "../../document/values.js";
import type { Definition } from "../../model/definition.js";
import { SKIPS_AGENT, type Loss } from "../../model/fault.js";
import type { TomlFile } from "../../model/host.js";
import { keysUnder, type DeadKey, type KeySet } from "../../model/keys/key-set.js";
import type { ModelChoice } from "../../model/models/nodes.js";
import { findReasons } from "../../model/models/reasons.js";
import type { Node } from "../../model/nodes.js";
import { suggestEdit, suggestRemoving, suggestRenaming } from "../../model/suggestions.js";
import { defineOddity, type Faults } from "../../model/visitor.js";
import { derive } from "../../project/cache.js";
import { exists } from "../../project/disk.js";
import { normalizePath, parentOf } from "../../project/paths.js";
import { behaviourOfAgent } from "./agent.js";
import { defaultsIn } from "./defaults.js";
import { isLinted } from "./files.js";
import { findLostLimits, readShutOut } from "./limits.js";
import { MODELS } from "./models.js";
import { hasBothThreadKeys, reachesFile, readDeclarations, type Declared } from "./names.js";
import { AGENTS_SETTINGS, checkInAgents, DECLARATION, isApplied, THREADS } from "./schema.js";

/** A `model` in the table is ignored, so none is looked for or written there. */

const declaredIn = derive(({ toml, root }: TomlFile) => [...readDeclarations(toml.root, root).byKey.values()]);

/** Each reason to inherit, by where the line below it starts. */
const reasonsByNextLine = derive((file: TomlFile) =>
  groupBy(
    findReasons(file, EMPTY_MAPPING),
    ({ comments, range }) => file.text.indexOf("\n", (comments.at(-1)?.range ?? range)[1]) + 1,
  ),
);

function adviseOnKey(key: string, meant: string | undefined): string {
  if (meant) return `Use \`${meant}\`.`;
  if (AGENTS_SETTINGS.has(key)) return "Move it up, under `[agents]`.";
  return isApplied(key) ? "Move it to the file that `config_file` names." : "Remove it.";
}

function readIgnoredKeys(file: TomlFile, table: Entry): DeadKey[] {
  const where = `in \`[agents.${table.key}]\``;
  return checkInAgents(table)
    .filter(isStray)
    .flatMap(({ entry, parent, fields }) => {
      const limits = findLostLimits(entry, file.toml.root, where);
      if (limits.length > 0) return limits;
      const meant = nearMiss(entry.key, fields.keys());
      const suggest = suggestRenaming(file, parent, entry, meant);
      return { type: "DeadKey", entry, where, advice: adviseOnKey(entry.key, meant), suggest };
    });
}

function keysOfTable({ entry, faults }: Declared, loss: Loss): KeySet {
  // A wrong type stops Codex, and is reported as that.
  const stopsCodex = checkInAgents(entry).some(isRefusal);
  return keysUnder(entry, DECLARATION, {
    faults: stopsCodex ? faults.filter(({ type }) => type === "missing") : faults,
    loss,
    identity: ["description"],
    remedy: ({ type }) => (type === "missing" ? { advice: "Add one here, or in its `config_file`." } : undefined),
  });
}

/** Without a file, the `# inherit:` comment stands above the header or one of its keys. */
function choiceWithoutFile(file: TomlFile, { keyRange, value }: Entry, definition: Definition): ModelChoice {
  const starts = [keyRange, ...entriesOf(value).map((entry) => entry.keyRange)].map(([start]) =>
    lineStart(file.text, start),
  );
  const because = "it has no `config_file`";
  return {
    type: "ModelChoice",
    definition,
    keys: EMPTY_MAPPING,
    missingRange: keyRange,
    models: MODELS,
    given: defaultsIn(file.toml.root).model,
    takesReason: true,
    reasons: [...new Set(starts)].flatMap((start) => reasonsByNextLine(file).get(start) ?? []),
    hidden: { because, advice: "Name a file that sets `model`, or it runs on its caller's, with no prompt." },
    whyNoPin: () => because,
  };
}

function* readDeclaration(file: TomlFile, declared: Declared): Generator<Node> {
  const { entry, name, path, toml, rival } = declared;
  const { key, keyRange: range, range: extent } = entry;
  const config = file.toml.root;
  const configFile = valueAt(entry.value, "config_file");
  const isIncluded = path !== undefined && toml !== undefined && !isLinted(path, file.root);
  const loss = { ...SKIPS_AGENT, lost: extent };
  const definition: Definition = {
    type: "Definition",
    kind: "agent",
    name,
    range,
    extent,
    rival: rival && { label: `\`[agents.${rival.key}]\``, loss },
    behaviour: () =>
      configFile && !toml ? { notes: ["defined outside the project"] } : behaviourOfAgent(toml?.root, config),
  };
  // A file that is linted by itself stands for the agent alone.
  if (isIncluded || !reachesFile(declared, config)) yield definition;
  yield keysOfTable(declared, loss);
  yield* readIgnoredKeys(file, entry);
  if (!toml) yield* readShutOut(definition, config);
  if (!rival && name !== key) {
    const result = `the agent is called \`${name}\``;
    yield { type: "Override", what: `the name \`${key}\``, range, by: "The `name` in its `config_file`", result };
  }
  if (!configFile) yield choiceWithoutFile(file, entry, definition);
  else if (isIncluded) {
    const place = { kind: "agent", path, folder: parentOf(path), root: file.root };
    yield { type: "Inclusion", place, range: configFile.range, extent };
  }
}

export function readDeclaredAgents(file: TomlFile): Node[] {
  return declaredIn(file).flatMap((declared) => [...readDeclaration(file, declared)]);
}

const MESSAGES = {
  notLoaded: {
    noConfigFile:
      "This file cannot be read ({{reason}}), so Codex skips `[agents.{{key}}]`. Write its path as seen from inside `.codex`.",
    bothThreadKeys:
      "`{{old}}` is the old name of `{{current}}`, and both are set, so Codex drops every `[agents.name]`. Remove the old one.",
  },
};

function* checkConfigFile({ root }: TomlFile, { entry, whyNoFile }: Declared): Faults<typeof MESSAGES> {
  const value = valueAt(entry.value, "config_file");
  if (!value || whyNoFile === undefined) return;
  const { range } = value;
  const fromRoot = normalizePath(stringOf(value) ?? "", root);
  const meant = exists(fromRoot) ? JSON.stringify(posix.relative(`${root}/.codex`, fromRoot)) : undefined;
  const suggest = suggestEdit(meant, { range, text: meant ?? "" });
  yield { id: "noConfigFile", range, lost: entry.range, data: { reason: whyNoFile, key: entry.key }, suggest };
}

function* checkThreadKeys(file: TomlFile): Faults<typeof MESSAGES> {
  const agents = valueAt(file.toml.root, "agents");
  const old = entryAt(agents, THREADS.old);
  if (!agents || !old || !hasBothThreadKeys(file.toml.root)) return;
  const suggest = suggestRemoving(file, agents, old.key);
  // It is one fault, which costs every declaration.
  for (const [index, { entry }] of declaredIn(file).entries()) {
    const fault = { id: "bothThreadKeys", lost: entry.range, data: THREADS } as const;
    yield index === 0 ? { ...fault, range: old.keyRange, suggest } : { ...fault, range: entry.keyRange, isEcho: true };
  }
}

export const codexDeclarations = defineOddity(["codex/settings"], MESSAGES, function* (file: TomlFile) {
  for (const declared of declaredIn(file)) yield* checkConfigFile(file, declared);
  yield* checkThreadKeys(file);
});
