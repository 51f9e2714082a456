// ESLint tells a plugin nothing of its options. Those on its command line can at least be read.
import { resolve } from "node:path";
import { parseArgs } from "node:util";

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

const ESLINT_COMMAND = /[\\/]eslint(?:\.js)?$/u;
const VALUE = { type: "string" } as const;
/** Every option that takes a value, which would otherwise pass for a path. */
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

export function readFlags(): Flags {
  const [, program = "", ...args] = process.argv;
  return ESLINT_COMMAND.test(program) ? parseFlags(args) : { ...parseFlags([]), patterns: [] };
}
