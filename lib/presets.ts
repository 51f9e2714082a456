import type { ESLint, Linter } from "eslint";
import { frontmatter } from "../parsers/frontmatter/index.js";
import { json } from "../parsers/json/index.js";
import { RULES } from "../rules/index.js";
import type { Host } from "./create-rule.js";
import type { FileKind } from "./linted-file.js";
import { ownGlobs, readOwnFolders } from "./own-folders.js";
import { PASS_THROUGH } from "./processors/pass-through.js";
import { typescriptConfigProcessor } from "./processors/typescript-config.js";
import { forgetDiskIfStale } from "./project/cache.js";
import { classify } from "./project/classify.js";
import { CONFIG_FILES, TYPESCRIPT_CONFIGS } from "./project/eslint-config.js";
import { normalizePath } from "./project/paths.js";
import type { Folders, ScannedKind } from "./project/places.js";
import { NAMESPACE, toFolderSettings, type Settings } from "./settings.js";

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

/**
 * ESLint's cache knows a file's own text and its config, but our verdicts also rest on siblings. A config that never
 * serializes the same way twice has our files linted afresh, and leaves the cache of every other file alone.
 */
const NEVER_CACHED = { toJSON: (): number => Math.random() };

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

/** A function, because only a plugin's manifest can say which of its files are definitions. */
function filesOf(kind: FileKind, folders: Folders): Linter.Config["files"] {
  const isKind = (within?: Folders) => (path: string) => {
    forgetDiskIfStale();
    return classify(normalizePath(path), within)?.kind === kind;
  };
  // ESLint wants both members of an inner list to match.
  const own = ownGlobs(kind, folders).map((glob) => [glob, isKind(folders)]);
  return [isKind(), ...own] as unknown as string[];
}

export function buildPreset(
  plugin: ESLint.Plugin,
  { preset: name = "recommended", ...options }: ConfigOptions,
): Linter.Config[] {
  const preset = PRESETS.get(name);
  if (!preset) throw new TypeError(`There is no preset "${name}". Use one of: ${[...PRESETS.keys()].join(", ")}.`);
  const folders = readOwnFolders(options);
  const settings = (own: Settings): Linter.Config["settings"] => ({
    [NAMESPACE]: { ...own, folders: toFolderSettings(folders), cacheKey: NEVER_CACHED },
  });
  const prefix = `${NAMESPACE}/${name}`;

  return [
    // Registered everywhere, so that a team can set a rule's options without repeating our `files`.
    { name: `${prefix}/plugin`, plugins: { [NAMESPACE]: plugin }, settings: { [NAMESPACE]: { isAnchor: false } } },
    ...preset.kinds.map((kind): Linter.Config => {
      const isJson = kind === "harness" || kind === "pharn" || kind === "manifest";
      return {
        name: `${prefix}/${kind}`,
        files: filesOf(kind, folders),
        languageOptions: { parser: isJson ? json.parser : frontmatter.parser },
        processor: isJson ? PASS_THROUGH.json : PASS_THROUGH.definition,
        settings: settings({}),
        rules: rulesFor(kind, name, preset),
      };
    }),
    {
      name: `${prefix}/anchor`,
      files: CONFIG_FILES,
      settings: settings({ isAnchor: true, required: preset.requires ? { [preset.requires]: true } : {} }),
      rules: rulesFor("anchor", name, preset),
    },
    { name: `${prefix}/typescript-anchor`, files: TYPESCRIPT_CONFIGS, processor: typescriptConfigProcessor },
  ];
}
