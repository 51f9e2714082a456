import type { ESLint, Linter } from "eslint";
import { RULES } from "../../rules/index.js";
import { checksFor, type Checkable } from "../../rules/rule.js";
import { FILE_TYPES, type OwnedType } from "../hosts/classify.js";
import { HOSTS, type HostId } from "../hosts/index.js";
import type { Check } from "../hosts/shared/check.js";
import type { Host } from "../hosts/shared/host.js";
import { CONFIG_FILES, TYPESCRIPT_CONFIGS } from "../project/eslint-config.js";
import { ANCHOR } from "./anchor.js";
import { listDoubts } from "./coverage/index.js";
import { noteMerged } from "./coverage/search-log.js";
import { filesOf, IGNORES_COPIES, IGNORES_NOTHING } from "./files.js";
import { readOwnFolders } from "./own-folders.js";
import { parserFor } from "./parser.js";
import { processorFor } from "./processors/pass-through.js";
import { typescriptConfigProcessor } from "./processors/typescript-config.js";
import { NEVER_CACHED } from "./result-cache.js";
import { NAMESPACE, toFolderSettings, toSet, type Settings } from "./settings.js";

export type PresetName = "recommended" | "strict" | HostId;

/** Folders of your own, relative to the ESLint config. */
interface DefinitionFolders {
  readonly agents?: readonly string[];
  readonly commands?: readonly string[];
  readonly skills?: readonly string[];
}

/** At the top level, the folders are read like those in `.claude`. Under a host's name, they are read like its own. */
export interface ConfigOptions
  extends
    DefinitionFolders,
    Partial<Record<Exclude<HostId, "claude-code" | "skills" | "openspec" | "pharn">, DefinitionFolders>> {
  /** Defaults to `recommended`. */
  readonly preset?: PresetName;
  /** Folders read like `openspec`: each holds `agent-harness.json` and `changes/`. */
  readonly openspec?: readonly string[];
}

interface Preset {
  readonly types: readonly OwnedType[];
  /** Its rules are those that select from these. */
  readonly checks: readonly Check<never>[];
  /** What `no-empty-scan` asks for. Without it, any one file will do. */
  readonly required?: readonly string[];
}

function checksOf({ files, visits }: Host): Check<never>[] {
  return [...Object.values(files).map(({ checks }) => checks), ...(visits?.values() ?? [])].flat();
}

function presetOf(host: Host): Preset {
  const shared = FILE_TYPES.filter(({ alsoReadBy }) => alsoReadBy?.includes(host.id));
  const checks = [...checksOf(host), ...shared.flatMap((type) => type.checks)];
  const types = FILE_TYPES.filter(
    (type) => type.host === host || type.visitors.includes(host) || shared.includes(type),
  );
  return { types, checks, required: [`${host.id}/${host.mainKind}`] };
}

const EVERYTHING: Preset = { types: FILE_TYPES, checks: HOSTS.flatMap(checksOf) };

export const PRESETS = new Map<PresetName, Preset>([
  ["recommended", EVERYTHING],
  ["strict", EVERYTHING],
  ...HOSTS.map((host) => [host.id, presetOf(host)] as const),
]);

function rulesFor({ checks }: Checkable["type"], name: PresetName, preset: Preset): Linter.RulesRecord {
  const rules: Linter.RulesRecord = {};
  for (const [ruleName, rule] of Object.entries(RULES)) {
    const selectsFrom = (some: Preset["checks"]): boolean => checksFor(rule)(some).length > 0;
    const isInPreset = selectsFrom(preset.checks) || !selectsFrom(EVERYTHING.checks);
    const severity = name === "strict" ? "error" : rule.severity;
    if (severity !== "off" && isInPreset && selectsFrom(checks)) rules[`${NAMESPACE}/${ruleName}`] = severity;
  }
  return rules;
}

export function buildPreset(
  plugin: ESLint.Plugin,
  { preset: name = "recommended", ...options }: ConfigOptions,
): Linter.Config[] {
  const preset = PRESETS.get(name);
  if (!preset) throw new TypeError(`There is no preset "${name}". Use one of: ${[...PRESETS.keys()].join(", ")}.`);
  const folders = readOwnFolders(options);
  const kinds = toSet(preset.types.map(({ id }) => id));
  const everywhere: Settings = { kinds, folders: toFolderSettings(folders), isAnchor: false };
  // These entries stand alone, because @antfu/eslint-config keeps any entry without `files` off Markdown.
  const onOurFiles: Settings = { ...everywhere, cacheKey: NEVER_CACHED };
  const plugins = { [NAMESPACE]: plugin };
  const prefix = `${NAMESPACE}/${name}`;

  return [
    { name: `${prefix}/ignores`, ignores: IGNORES_COPIES },
    // Registered everywhere, so that a team can set a rule's options without repeating our `files`.
    {
      name: `${prefix}/plugin`,
      plugins,
      settings: { [NAMESPACE]: { ...everywhere, standInKey: { toJSON: () => listDoubts(folders) } } },
      // Where the whole preset is confined to scripts, one of those has to carry the finding.
      rules: { [`${NAMESPACE}/no-hidden-files`]: "error" },
    },
    ...preset.types.map((type): Linter.Config => ({
      name: `${prefix}/${type.id}`,
      files: filesOf(type, folders),
      ignores: IGNORES_NOTHING,
      plugins,
      languageOptions: { parser: parserFor(type.format) },
      processor: processorFor(type.format),
      settings: {
        get [NAMESPACE]() {
          noteMerged();
          return onOurFiles;
        },
      },
      rules: rulesFor(type, name, preset),
    })),
    {
      name: `${prefix}/anchor`,
      files: CONFIG_FILES,
      ignores: IGNORES_NOTHING,
      plugins,
      settings: { [NAMESPACE]: { ...onOurFiles, isAnchor: true, required: toSet(preset.required) } },
      rules: rulesFor(ANCHOR, name, preset),
    },
    { name: `${prefix}/typescript-anchor`, files: TYPESCRIPT_CONFIGS, processor: typescriptConfigProcessor },
  ];
}
