import type { ESLint, Linter } from "eslint";
import { frontmatter } from "../../parsers/frontmatter/index.js";
import { json } from "../../parsers/json/index.js";
import { RULES } from "../../rules/index.js";
import type { Host } from "../create-rule.js";
import type { FileKind } from "../linted-file.js";
import { CONFIG_FILES, TYPESCRIPT_CONFIGS } from "../project/eslint-config.js";
import type { ScannedKind } from "../project/places.js";
import { NAMESPACE, toFolderSettings, type Settings } from "../settings.js";
import { noteMerged } from "./coverage/search-log.js";
import { filesOf, IGNORES_COPIES, IGNORES_NOTHING } from "./files.js";
import { readOwnFolders } from "./own-folders.js";
import { PASS_THROUGH } from "./processors/pass-through.js";
import { typescriptConfigProcessor } from "./processors/typescript-config.js";
import { NEVER_CACHED } from "./result-cache.js";

export type PresetName = "recommended" | "strict" | "claude-code" | "openspec" | "pharn";

export interface ConfigOptions {
  /** Defaults to `recommended`. */
  readonly preset?: PresetName;
  /** Folders read like `.claude/agents`, relative to the ESLint config. */
  readonly agents?: readonly string[];
  /** Folders read like `.claude/commands`. */
  readonly commands?: readonly string[];
  /** Folders read like `.claude/skills`. */
  readonly skills?: readonly string[];
  /** Folders read like `openspec`: each holds `agent-harness.json` and `changes/`. */
  readonly openspec?: readonly string[];
}

interface Preset {
  readonly host?: Host;
  readonly kinds: readonly FileKind[];
  /** What `no-empty-scan` asks for. Without it, any one file will do. */
  readonly requires?: ScannedKind;
}

const CLAUDE_CODE_KINDS = ["agent", "command", "skill", "misplaced", "manifest"] as const;
const EVERYTHING: Preset = { kinds: [...CLAUDE_CODE_KINDS, "harness", "pharn"] };
const PRESETS = new Map<string, Preset>([
  ["recommended", EVERYTHING],
  ["strict", EVERYTHING],
  ["claude-code", { host: "claude-code", kinds: CLAUDE_CODE_KINDS, requires: "agent" }],
  ["openspec", { host: "openspec", kinds: ["harness"], requires: "harness" }],
  ["pharn", { host: "pharn", kinds: ["pharn", "command"], requires: "pharn" }],
]);

function rulesFor(kind: FileKind, name: string, { host }: Preset): Linter.RulesRecord {
  const rules: Linter.RulesRecord = {};
  for (const [ruleName, rule] of Object.entries(RULES)) {
    const { docs } = rule.meta;
    const severity = name === "strict" ? "error" : docs.severity;
    if (severity !== "off" && docs.files.includes(kind) && (!host || docs.hosts.includes(host))) {
      rules[`${NAMESPACE}/${ruleName}`] = severity;
    }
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
  const kinds = Object.fromEntries(preset.kinds.map((kind) => [kind, true]));
  const everywhere: Settings = { kinds, folders: toFolderSettings(folders), isAnchor: false };
  // These entries stand alone, because @antfu/eslint-config keeps any entry without `files` off Markdown.
  const onOurFiles: Settings = { ...everywhere, cacheKey: NEVER_CACHED };
  const plugins = { [NAMESPACE]: plugin };
  const required = preset.requires ? { [preset.requires]: true } : {};
  const prefix = `${NAMESPACE}/${name}`;

  return [
    { name: `${prefix}/ignores`, ignores: IGNORES_COPIES },
    // Registered everywhere, so that a team can set a rule's options without repeating our `files`.
    {
      name: `${prefix}/plugin`,
      plugins,
      settings: { [NAMESPACE]: everywhere },
      // Where the whole preset is confined to scripts, one of those has to carry the finding.
      rules: { [`${NAMESPACE}/no-hidden-files`]: "error" },
    },
    ...preset.kinds.map((kind): Linter.Config => {
      const isJson = kind === "harness" || kind === "pharn" || kind === "manifest";
      return {
        name: `${prefix}/${kind}`,
        files: filesOf(kind, folders),
        ignores: IGNORES_NOTHING,
        plugins,
        languageOptions: { parser: isJson ? json.parser : frontmatter.parser },
        processor: isJson ? PASS_THROUGH.json : PASS_THROUGH.definition,
        settings: {
          get [NAMESPACE]() {
            noteMerged();
            return onOurFiles;
          },
        },
        rules: rulesFor(kind, name, preset),
      };
    }),
    {
      name: `${prefix}/anchor`,
      files: CONFIG_FILES,
      ignores: IGNORES_NOTHING,
      plugins,
      settings: { [NAMESPACE]: { ...onOurFiles, isAnchor: true, required } },
      rules: rulesFor("anchor", name, preset),
    },
    { name: `${prefix}/typescript-anchor`, files: TYPESCRIPT_CONFIGS, processor: typescriptConfigProcessor },
  ];
}
