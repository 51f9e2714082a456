import { parseArgs } from "node:util";
import { version } from "../../package.json" with { type: "json" };
import { printableLines } from "../document/text.js";
import { findTargets } from "./targets.js";
import { EXIT, UsageError, type Terminal } from "./terminal.js";

const HELP = `Usage:
  agent-config [path...] [--fix] [--strict] [--format name] [--ignore-pattern glob]
  agent-config status [dir] [--json]

Checks the configuration of AI agents in the given folders and files, or in the
current folder. "status" shows what will run.

Options:
  --fix          Apply the fixes that have one right answer
  --strict       Make every finding an error, and add the opinionated rules
  --format name  An ESLint formatter: stylish (default), json, html, or an installed one
  --ignore-pattern glob
                 Leave out matching files or folders; may be repeated
  --json         Print the status as JSON
  --help         Show this help
  --version      Show the version

Exits 0 without errors, 1 on errors or when there is nothing to check, 2 on bad usage.
`;

const COMMON = { help: { type: "boolean", short: "h" }, version: { type: "boolean", short: "v" } } as const;
const LINT = {
  ...COMMON,
  fix: { type: "boolean" },
  strict: { type: "boolean" },
  "ignore-pattern": { type: "string", multiple: true },
  format: { type: "string", short: "f" },
} as const;
const STATUS = { ...COMMON, json: { type: "boolean" } } as const;

function answer({ help }: { help?: boolean }, { stdout }: Terminal): number {
  stdout.write(help ? HELP : `${version}\n`);
  return EXIT.ok;
}

// Each command is loaded on demand: `status` has no use for ESLint.
async function run(args: string[], terminal: Terminal): Promise<number> {
  if (args[0] === "status") {
    const { values, positionals } = parseArgs({ args: args.slice(1), options: STATUS, allowPositionals: true });
    if (values.help ?? values.version) return answer(values, terminal);
    if (positionals.length > 1) throw new UsageError("status takes one folder.");
    const { status } = await import("./status/index.js");
    return status(findTargets(positionals, terminal.cwd), values, terminal);
  }
  const { values, positionals } = parseArgs({ args, options: LINT, allowPositionals: true });
  if (values.help ?? values.version) return answer(values, terminal);
  const { lint } = await import("./lint.js");
  return lint(findTargets(positionals, terminal.cwd), values, terminal);
}

/** Runs the command, and returns its exit code. */
export async function main(args: string[], terminal: Terminal): Promise<number> {
  try {
    return await run(args, terminal);
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    const hint = error instanceof UsageError || code?.startsWith("ERR_PARSE_ARGS") ? "See agent-config --help.\n" : "";
    terminal.stderr.write(`agent-config: ${printableLines(message)}\n${hint}`);
    return EXIT.usage;
  }
}
