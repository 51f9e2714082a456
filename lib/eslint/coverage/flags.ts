// ESLint tells a plugin nothing of its options. Those on its command line can at least be read.
import { resolve } from "node:path";
import { parseArgs } from "node:util";

/** The options that decide which config applies to a file. */
export interface Flags {
  readonly cwd: string;
  readonly configFile?: string;
  readonly ignore: boolean;
  readonly ignorePatterns: string[];
  readonly features: string[];
}

const ESLINT_COMMAND = /[\\/]eslint(?:\.js)?$/u;
const OPTIONS = {
  config: { type: "string", short: "c" },
  flag: { type: "string", multiple: true },
  "ignore-pattern": { type: "string", multiple: true },
  "no-ignore": { type: "boolean" },
} as const;

export function readFlags(): Flags {
  const [, program = "", ...args] = process.argv;
  const { values } = parseArgs({ args: ESLINT_COMMAND.test(program) ? args : [], options: OPTIONS, strict: false });
  return {
    cwd: process.cwd(),
    configFile: typeof values.config === "string" ? resolve(values.config.replace(/^=/u, "")) : undefined,
    ignore: !values["no-ignore"],
    ignorePatterns: values["ignore-pattern"]?.map(String) ?? [],
    features: values.flag?.flatMap((list) => String(list).split(",")) ?? [],
  };
}
