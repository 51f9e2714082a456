// All that leans on what ESLint does not document. Each assumption is stated here, and tests/lib/eslint/internals.test.ts
// holds it to the oldest and the newest ESLint that we support.
import { createRequire } from "node:module";
import { resolve, sep } from "node:path";
import { parseArgs } from "node:util";
import { getEnvironmentData, isMainThread, setEnvironmentData } from "node:worker_threads";
import type { TSESLint, TSESTree } from "@typescript-eslint/utils";
import type { ESLint, Linter, Scope } from "eslint";
import { NAMESPACE, type Settings } from "./settings.js";

const require = createRequire(import.meta.url);

// The search for files

type Matcher = string | ((path: string) => boolean);

/** ESLint's config inspector throws on a function, so it has to be shown globs. */
export const IS_INSPECTED = process.argv[1]?.includes("config-inspector") ?? false;

/**
 * Assumes that `files` and `ignores` take functions of an absolute path, though ESLint's types do not say so. An instance
 * asks those in `files` once about each file that is not ignored, entry after entry, before it goes on to the next file.
 * It asks the members of an inner list in order, until one does not match.
 */
export function asGlobs(matchers: readonly (Matcher | Matcher[])[]): string[] {
  return matchers as string[];
}

/** An entry's `ignores` that ignores nothing. Assumes that it is asked only about the files that the entry applies to. */
export function watchEntry(onApplied: (path: string) => void): string[] {
  function ignores(path: string): false {
    onApplied(path);
    return false;
  }
  return IS_INSPECTED ? [] : asGlobs([ignores]);
}

interface SearchWatcher {
  readonly onFile: (path: string) => void;
  readonly ignoresFolder: (path: string) => boolean;
}

/**
 * Global `ignores` that hear of each path which no earlier pattern ignores, and of an ESLint config even if one does.
 * Assumes that ESLint asks the patterns in order, skips all but negated ones while a path is ignored, and gives a folder
 * with a separator at its end.
 */
export function watchSearch({ onFile, ignoresFolder }: SearchWatcher): string[] {
  let unignored: string | undefined;

  function hear(path: string): boolean {
    unignored = path;
    if (path.endsWith("/") || path.endsWith(sep)) return ignoresFolder(path.slice(0, -1));
    onFile(path);
    return false;
  }

  /** The negated pattern has let an ignored config back in, so that it comes this far. This puts it out again. */
  function ignoreAgain(path: string): boolean {
    const wasIgnored = path !== unignored;
    unignored = undefined;
    if (wasIgnored) onFile(path);
    return wasIgnored;
  }

  return asGlobs([hear, "!eslint.config.*", ignoreAgain]);
}

interface Glob {
  match(path: string): boolean;
}

function requireAsESLint(name: string): unknown {
  return createRequire(require.resolve("eslint/package.json"))(name);
}

interface ConfigArray {
  normalizeSync(): ConfigArray;
  getConfigStatus(path: string): "matched" | "unconfigured" | "ignored" | "external";
}

/** Assumes that ESLint applies `files` and `ignores` with its own `@eslint/config-array`, which loads much sooner. */
export function compileEntries(entries: readonly Linter.Config[], basePath: string): ConfigArray {
  const library = requireAsESLint("@eslint/config-array") as { ConfigArray: new (...args: unknown[]) => ConfigArray };
  return new library.ConfigArray(entries, { basePath }).normalizeSync();
}

/** Assumes that ESLint matches a glob on its command line with its own `minimatch`, names with a dot included. */
export function compileGlob(glob: string): Glob {
  const { Minimatch } = requireAsESLint("minimatch") as { Minimatch: new (glob: string, options: object) => Glob };
  return new Minimatch(glob, { dot: true });
}

/** Assumes that `--concurrency` starts its workers when the search is over. Each gets a copy of the value as it is then. */
export function shareWithWorkers(value: object): void {
  setEnvironmentData(NAMESPACE, value);
}

/** Absent in the main thread. */
export function sharedWithThisWorker(): unknown {
  return isMainThread ? undefined : getEnvironmentData(NAMESPACE);
}

// The merging of a config

/** An entry's `settings`. Assumes that ESLint reads them when it merges the entry, once for each set of entries. */
export function watchMerges(settings: Settings, onMerge: () => void): Record<string, Settings> {
  return {
    get [NAMESPACE]() {
      onMerge();
      return settings;
    },
  };
}

/** Assumes that after a merge, ESLint reads `meta` from the one processor that the config ends up with. */
export function watchProcessor(processor: Linter.Processor, onChosen: () => void): Linter.Processor {
  return {
    ...processor,
    get meta() {
      onChosen();
      return processor.meta;
    },
  };
}

type Finalize = (this: unknown, config: Linter.Config) => unknown;

const amended = new WeakSet();

/**
 * Assumes that ESLint hands each merged config to the method `finalizeConfig` of its `FlatConfigArray`, which it looks
 * up only after the merge.
 */
export function amendMergedConfigs(amend: (config: Linter.Config) => Linter.Config): void {
  for (const exported of loadedExports("/lib/config/flat-config-array.js")) {
    const { prototype = {} } = (exported as { FlatConfigArray?: { prototype?: object } }).FlatConfigArray ?? {};
    const key = Object.getOwnPropertySymbols(prototype).find(({ description }) => description === "finalizeConfig");
    if (!key || amended.has(prototype)) continue;
    amended.add(prototype);
    const finalize = Reflect.get(prototype, key) as Finalize;
    Reflect.set(prototype, key, function (config) {
      return finalize.call(this, amend(config));
    } satisfies Finalize);
  }
}

// Cached results and bulk suppressions

/** A setting that ties cached results to a value. Assumes that ESLint hashes a config as JSON, after its search. */
export function cacheKeyOf(compute: () => unknown): object {
  return { toJSON: compute };
}

/** ESLint exports none of the classes that we amend. Assumes that it has loaded them before it merges a config. */
function loadedExports(file: string): unknown[] {
  const ending = file.replaceAll("/", sep);
  return Object.keys(require.cache).flatMap((path) =>
    path.endsWith(ending) ? [require.cache[path]?.exports as unknown] : [],
  );
}

interface ResultCache {
  getCachedLintResults?: (this: ResultCache, path: string, config: Linter.Config) => ESLint.LintResult | null;
}

/**
 * An instance hashes a config only once, and on its later runs calls no code of a plugin before it reuses a result.
 * Assumes that it gets each from `getCachedLintResults`, and lints the file if that gives none.
 */
export function refuseCachedResults(isStale: (result: ESLint.LintResult, config: Linter.Config) => boolean): void {
  for (const exported of loadedExports("/lib/cli-engine/lint-result-cache.js")) {
    const { prototype = {} } = exported as { prototype?: ResultCache };
    const lookUp = prototype.getCachedLintResults;
    if (!lookUp) continue;
    prototype.getCachedLintResults = function (path, config) {
      const result = lookUp.call(this, path, config);
      return result && isStale(result, config) ? null : result;
    };
  }
}

interface Suppressions {
  countViolationsByRule?: (messages: Linter.LintMessage[]) => unknown;
}

/** Assumes that ESLint records and suppresses a rule's findings only if `countViolationsByRule` counts them. */
export function refuseSuppressions(isExempt: (message: Linter.LintMessage) => boolean): void {
  for (const exported of loadedExports("/lib/services/suppressions-service.js")) {
    const { SuppressionsService: service = {} } = exported as { SuppressionsService?: Suppressions };
    const count = service.countViolationsByRule;
    if (count) service.countViolationsByRule = (messages) => count(messages.filter((message) => !isExempt(message)));
  }
}

// The linting of one file. linted-file.ts and the processors keep what they know of it at module level, which assumes
// that ESLint goes from a file's `preprocess` to its `postprocess` with no other file in between.

/**
 * A rule's listeners. Assumes that ESLint creates all of a file's rules before it calls any listener, and that under
 * every language it visits the root of the tree, whose type no other node has.
 */
export function onceAllRulesExist(
  { sourceCode }: Readonly<TSESLint.RuleContext<string, unknown[]>>,
  listener: () => void,
): TSESLint.RuleListener {
  return { [sourceCode.ast.type]: listener };
}

interface WithDirectives {
  getDisableDirectives?: () => { directives: readonly { type: string; value: string }[] };
}

/**
 * Where to report so that no bare `eslint-disable` applies. Absent if there is none, or a directive names the rule.
 * Assumes that a directive holds from its own position on, and that ESLint takes a column before `firstColumn`.
 */
export function aheadOfDirectives(
  { id, sourceCode }: Readonly<TSESLint.RuleContext<string, unknown[]>>,
  firstColumn: number,
): TSESTree.Position | undefined {
  const { directives = [] } = (sourceCode as WithDirectives).getDisableDirectives?.() ?? {};
  const disablesAll = directives.some(({ type, value }) => value === "" && ["disable", "disable-line"].includes(type));
  const namesRule = directives.some(({ value }) => value.includes(id));
  return disablesAll && !namesRule ? { line: 1, column: firstColumn - 1 } : undefined;
}

// Shared by all files. No file refers to a global, so which ones are declared makes no difference.
const globals = new Map<string, Scope.Variable>();

/**
 * The scope of a document that has no variables. Left to itself, ESLint analyzes every tree for scopes and declares
 * each JavaScript global in it anew, which costs a quarter of the time that an idle parser takes. Assumes that
 * ESLint uses no more of a scope manager than this.
 */
export function createEmptyScopeManager(program: object): Scope.ScopeManager {
  const scope = {
    type: "global",
    block: program,
    isStrict: true,
    functionExpressionScope: false,
    upper: null,
    childScopes: [],
    set: globals,
    variables: [],
    references: [],
    through: [],
    implicit: { set: new Map(), variables: [], left: [] },
  } as unknown as Scope.Scope;
  scope.variableScope = scope;

  return {
    scopes: [scope],
    globalScope: scope,
    acquire: (node) => (node === program ? scope : null),
    getDeclaredVariables: () => [],
    addGlobals(names) {
      for (const name of names) {
        if (!globals.has(name)) globals.set(name, { name, scope, identifiers: [], references: [], defs: [] });
      }
    },
  };
}

// The command line

/** The options that decide which files are linted, and under which config. */
export interface Flags {
  readonly cwd: string;
  /** The files, folders and globs to lint. Empty unless this process is the `eslint` command. */
  readonly patterns: string[];
  readonly configFile?: string;
  readonly ignore: boolean;
  readonly ignorePatterns: string[];
  readonly features: string[];
}

const VALUE = { type: "string" } as const;
/** Assumes that these are all the options that take a value. That of any other would pass for a path. */
const OPTIONS = {
  "cache-file": VALUE,
  "cache-location": VALUE,
  "cache-strategy": VALUE,
  concurrency: VALUE,
  config: { ...VALUE, short: "c" },
  ext: VALUE,
  "fix-type": VALUE,
  flag: { ...VALUE, multiple: true },
  format: { ...VALUE, short: "f" },
  global: VALUE,
  "ignore-pattern": { ...VALUE, multiple: true },
  "max-warnings": VALUE,
  "output-file": { ...VALUE, short: "o" },
  parser: VALUE,
  "parser-options": VALUE,
  plugin: VALUE,
  "print-config": VALUE,
  "report-unused-disable-directives-severity": VALUE,
  "report-unused-inline-configs": VALUE,
  rule: VALUE,
  "stdin-filename": VALUE,
  "suppress-rule": VALUE,
  "suppressions-location": VALUE,
} as const;
const LINTS_NO_PATH = [
  "env-info",
  "h",
  "help",
  "init",
  "inspect-config",
  "mcp",
  "print-config",
  "stdin",
  "v",
  "version",
];

export function parseFlags(args: readonly string[]): Flags {
  const { values, positionals } = parseArgs({ args: [...args], options: OPTIONS, strict: false });
  const patterns = positionals.length > 0 ? positionals : ["."];
  return {
    cwd: process.cwd(),
    patterns: LINTS_NO_PATH.some((option) => option in values) ? [] : patterns,
    configFile: typeof values.config === "string" ? resolve(values.config.replace(/^=/u, "")) : undefined,
    ignore: !values["no-ignore"],
    ignorePatterns: values["ignore-pattern"]?.map(String) ?? [],
    features: values.flag?.flatMap((list) => String(list).split(",")) ?? [],
  };
}

/** ESLint tells a plugin nothing of its options. Assumes that its command is a script named `eslint`. */
export function readFlags(): Flags {
  const [, program = "", ...args] = process.argv;
  return /[\\/]eslint(?:\.js)?$/u.test(program) ? parseFlags(args) : { ...parseFlags([]), patterns: [] };
}
