import { posix } from "node:path";
import type { ESLint, Linter } from "eslint";
import { frontmatter } from "../parsers/frontmatter/index.js";
import { json } from "../parsers/json/index.js";
import { RULES } from "../rules/index.js";
import type { Host } from "./create-rule.js";
import type { FileKind } from "./linted-file.js";
import { definitionProcessor, jsonProcessor, typescriptConfigProcessor } from "./processors.js";
import { forgetDiskIfStale } from "./project/cache.js";
import { classify, GLOBAL_HARNESS_FILE } from "./project/classify.js";
import { CONFIG_FILES, TYPESCRIPT_CONFIGS } from "./project/eslint-config.js";
import { normalizePath } from "./project/paths.js";
import type { Folders, ScannedKind } from "./project/places.js";
import { NAMESPACE, type Settings } from "./settings.js";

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

/** Where each kind of file lies in a folder of a team's own. */
const OWN_PATTERNS: Partial<Record<FileKind, [keyof Folders, string]>> = {
  agent: ["agents", "**/*.md"],
  command: ["commands", "**/*.md"],
  skill: ["skills", "*/SKILL.md"],
  misplaced: ["skills", "**/*.md"],
  harness: ["openspec", `{${GLOBAL_HARNESS_FILE},changes/*/harness.json}`],
};

/**
 * ESLint's cache knows a file's own text and its config, but our verdicts also rest on siblings. A config that never
 * serializes the same way twice has our files linted afresh, and leaves the cache of every other file alone.
 */
const NEVER_CACHED = { toJSON: (): number => Math.random() };

function rulesFor(kind: FileKind, name: string, { host }: Preset): Linter.RulesRecord {
  const rules: Linter.RulesRecord = {};
  for (const [
    ruleName,
    {
      meta: { docs },
    },
  ] of Object.entries(RULES)) {
    const severity = name === "strict" ? "error" : docs.severity;
    if (severity !== "off" && docs.files.includes(kind) && (!host || docs.hosts.includes(host)))
      rules[`${NAMESPACE}/${ruleName}`] = severity;
  }
  return rules;
}

function normalizeFolders(options: Omit<ConfigOptions, "preset">): Folders {
  const entries = Object.entries(options as Record<string, unknown>).map(([key, folders]) => {
    const isKnown = Object.values(OWN_PATTERNS).some(([known]) => known === key);
    if (!isKnown || !Array.isArray(folders))
      throw new TypeError(
        `createConfig takes lists of folders as agents, commands, skills and openspec, not this ${key}.`,
      );
    return [key, folders.map(normalizeFolder)] as const;
  });
  return Object.fromEntries(entries);
}

function normalizeFolder(folder: string): string {
  const normalized = posix.normalize(folder.replaceAll("\\", "/")).replace(/\/$/u, "");
  if (/^(?:\.{0,2}(?:\/|$)|\w:)|[*?{[]/u.test(normalized))
    throw new TypeError(`createConfig needs a plain folder below the ESLint config, not "${folder}".`);
  return normalized;
}

/** A function, because only a plugin's manifest can say which of its files are definitions. */
function filesOf(kind: FileKind, folders: Folders): Linter.Config["files"] {
  const isKind = (within?: Folders) => (path: string) => {
    forgetDiskIfStale();
    return classify(normalizePath(path), within)?.kind === kind;
  };
  const [key, pattern = ""] = OWN_PATTERNS[kind] ?? [];
  const own = (key ? (folders[key] ?? []) : []).map((folder) => [`${folder}/${pattern}`, isKind(folders)]);
  return [isKind(), ...own] as unknown as string[];
}

export function buildPreset(
  plugin: ESLint.Plugin,
  { preset: name = "recommended", ...options }: ConfigOptions,
): Linter.Config[] {
  const preset = PRESETS.get(name);
  if (!preset) throw new TypeError(`There is no preset "${name}". Use one of: ${[...PRESETS.keys()].join(", ")}.`);
  const folders = normalizeFolders(options);
  const folderSettings = Object.fromEntries(
    Object.entries(folders as Record<string, string[]>).map(([key, names]) => [
      key,
      Object.fromEntries(names.map((folder) => [folder, true] as const)),
    ]),
  );
  const settings = (own: Settings): Linter.Config["settings"] => ({
    [NAMESPACE]: { ...own, folders: folderSettings, cacheKey: NEVER_CACHED },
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
        processor: isJson ? jsonProcessor : definitionProcessor,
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
