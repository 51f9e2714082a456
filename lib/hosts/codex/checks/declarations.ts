// The agents that `.codex/config.toml` declares, each in an `[agents.x]` table.
import { posix } from "node:path";
import type { Entry } from "../../../../parsers/tree.js";
import { nearMiss } from "../../../document/near-miss.js";
import { checkEntry } from "../../../document/shape.js";
import { entryAt, stringOf, valueAt } from "../../../document/values.js";
import { derive } from "../../../project/cache.js";
import { exists } from "../../../project/disk.js";
import { normalizePath } from "../../../project/paths.js";
import { defineCheck, type Check, type Fault, type Faults } from "../../shared/check.js";
import { suggestEdit } from "../../shared/suggestions.js";
import { openDeclared } from "../declared-file.js";
import type { TomlFile } from "../files.js";
import { findLostLimits } from "../limits.js";
import { readDeclarations, type Declared } from "../loading.js";
import { defaultsIn, reasonInDeclaration } from "../resolve.js";
import { AGENTS_SETTINGS, DECLARATION, DECLARATION_TYPES, isApplied } from "../schema.js";
import { AGENT_CHECKS } from "./agent.js";
import { reportIgnored, reportLostLimit } from "./effects.js";
import { refuse, SKIPPED, suggestTomlRenaming } from "./keys.js";

const TYPES = [
  "refusedSetting",
  "refusedSettingValue",
  "badIdentity",
  "nameTaken",
  "overriddenElsewhere",
  "ineffectiveKey",
  "ineffectiveRestriction",
  "unchosenModel",
] as const;

const declaredIn = derive(({ toml, root }: TomlFile) => [...readDeclarations(toml.root, root).byKey.values()]);

function adviceFor(key: string, meant: string | undefined): string {
  if (meant) return `Use \`${meant}\`.`;
  if (AGENTS_SETTINGS.has(key)) return "Move it up, under `[agents]`.";
  return isApplied(key) ? "Move it to the file that `config_file` names." : "Remove it.";
}

function* checkTable({ text, toml }: TomlFile, entry: Entry): Faults<typeof TYPES> {
  const where = `in \`[agents.${entry.key}]\``;
  const limits = findLostLimits(entry.value, toml.root);
  for (const limit of limits) yield reportLostLimit(limit, where);
  const faults = [...checkEntry(entry, DECLARATION_TYPES)];
  for (const fault of faults) {
    if (fault.type !== "ignored" || limits.some(({ path }) => path[0] === fault.entry.key)) continue;
    const { key } = fault.entry;
    const meant = nearMiss(key, fault.accepted);
    const ignored = reportIgnored(text, fault.entry, `Codex ignores \`${key}\` ${where}`, adviceFor(key, meant));
    yield { ...ignored, suggest: suggestTomlRenaming(text, fault.parent, fault.entry, meant) };
  }
  // A wrong type stops Codex, and is reported as that.
  if (faults.some(({ type }) => type === "invalid")) return;
  for (const fault of checkEntry(entry, DECLARATION, `agents.${entry.key}`)) {
    if (fault.type === "invalid") yield refuse(text, fault, SKIPPED) as Fault<"refusedSettingValue">;
  }
}

function* checkConfigFile({ root }: TomlFile, { entry, whyNoFile }: Declared): Faults<typeof TYPES> {
  const value = valueAt(entry.value, "config_file");
  if (!value || whyNoFile === undefined) return;
  const { range } = value;
  const fromRoot = normalizePath(stringOf(value) ?? "", root);
  const meant = exists(fromRoot) ? JSON.stringify(posix.relative(`${root}/.codex`, fromRoot)) : undefined;
  const data = {
    problem: `This file cannot be read (${whyNoFile})`,
    outcome: `Codex skips \`[agents.${entry.key}]\``,
    advice: "Write its path from `.codex`.",
  };
  yield { type: "refusedSetting", range, data, suggest: suggestEdit(meant, { range, text: meant ?? "" }) };
}

function* checkName({ entry, name, rival, lacksDescription }: Declared): Faults<typeof TYPES> {
  const range = entry.keyRange;
  if (lacksDescription) {
    const data = { key: "description", problem: "is missing", advice: "Add one here, or in its `config_file`." };
    yield { type: "badIdentity", range, data };
  }
  if (rival) {
    const problem = `\`[agents.${rival.key}]\` is also named \`${name}\``;
    yield { type: "nameTaken", range, data: { problem, outcome: "Codex skips this one", advice: "Rename one." } };
  } else if (name !== entry.key) {
    const data = {
      problem: `Its \`config_file\` sets the name \`${name}\``,
      outcome: `there is no agent \`${entry.key}\``,
      advice: "Use one name in both places.",
    };
    yield { type: "overriddenElsewhere", range, data };
  }
}

function* checkModel(file: TomlFile, entry: Entry): Faults<typeof TYPES> {
  const isChosen = defaultsIn(file.toml.root).model ?? reasonInDeclaration(file, entry);
  if (isChosen !== undefined || entryAt(entry.value, "config_file")) return;
  const data = {
    problem: "This agent has no `config_file`",
    outcome: "it runs on whatever its caller runs on, with no prompt",
    advice: "Name a file that sets `model`.",
  };
  yield { type: "unchosenModel", range: entry.keyRange, data };
}

export const checkDeclarations = defineCheck(TYPES, (file: TomlFile) =>
  declaredIn(file).flatMap((declared) => [
    ...checkTable(file, declared.entry),
    ...checkConfigFile(file, declared),
    ...checkName(declared),
    ...checkModel(file, declared.entry),
  ]),
);

/** The faults of a file that ESLint does not come to are reported on the `config_file` that names it. */
export const DECLARED_FILE_CHECKS = AGENT_CHECKS.map((check): Check<TomlFile> =>
  defineCheck(check.types, function* (config: TomlFile, options: object) {
    for (const declared of declaredIn(config)) {
      const file = openDeclared(config, declared);
      const range = valueAt(declared.entry.value, "config_file")?.range;
      if (!file || !range) continue;
      for (const { type, data, subject } of check.run(file, options)) yield { type, range, data, subject };
    }
  }),
);
