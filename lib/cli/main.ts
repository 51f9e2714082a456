import { parseArgs, type ParseArgsConfig } from "node:util";
import { printableLines } from "../document/text.js";
import { hook } from "./hook.js";
import { EXIT, UsageError, type Terminal } from "./terminal.js";
import { version } from "../../package.json" with { type: "json" };

const HELP = `Usage:
  agent-config [path...]          Check the configuration of AI agents
  agent-config status [dir]       Show what each host gets
  agent-config diff <git ref>     Show what will run differently
  agent-config explain [rule]     Print a rule's page, or list the rules
  agent-config hook               Tell an agent what its edit broke, as a host's hook

Choosing what to check:
  --preset name          essential, recommended (default), strict, or one host's
  --strict               The same as --preset strict
  --config file          Use this file in place of agent-config.json
  --no-config            Use no config file
  --ignore-pattern glob  Leave out matching files or folders; may be repeated

Checking:
  --fix                  Apply the fixes that have one right answer
  --pin model            Give every agent that has no model this one, and --fix
  --replace-retired      Move every retired model to its successor, and --fix
  --format name          stylish (default), github, json, html, or an installed one
  --quiet                Report errors only
  --max-warnings count   Fail on more warnings than this
  --suppress-all         Record today's errors in eslint-suppressions.json
  --prune-suppressions   Drop the records of errors that are gone

Others:
  --host name            Show in full what one host gets
  --all                  Show in full what every file sets up
  --json                 Print the status or the diff as JSON
  --format markdown      Print either for a pull request or a job's summary
  --fail-on-gain         Fail the diff on a gain in power, or anything not compared
  --help                 Show this help
  --version              Show the version

Exits 0 without errors, 1 on errors or when there is nothing to check, 2 on bad usage
or suppressions that are left over.
`;

const FLAG = { type: "boolean" } as const;
const VALUE = { type: "string" } as const;
const COMMON = { help: { ...FLAG, short: "h" }, version: { ...FLAG, short: "v" } } as const;
const TARGETS = {
  preset: VALUE,
  strict: FLAG,
  config: { ...VALUE, short: "c" },
  "no-config": FLAG,
  "ignore-pattern": { ...VALUE, multiple: true },
} as const;
const REPORT = { ...TARGETS, json: FLAG, format: { ...VALUE, short: "f" } } as const;
const STATUS = { ...REPORT, host: VALUE, all: FLAG } as const;
const DIFF = { ...REPORT, "fail-on-gain": FLAG } as const;

type Options = NonNullable<ParseArgsConfig["options"]>;
type Parsed<Own extends Options> = ReturnType<typeof parseArgs<{ options: Own; allowPositionals: true }>>;
type Command = (args: string[], terminal: Terminal) => Promise<number>;

function defineCommand<const Own extends Options>(
  options: Own,
  maxArguments: number,
  run: (parsed: Parsed<Own>, terminal: Terminal) => Promise<number>,
): Command {
  return async (args, terminal) => {
    const parsed = parseArgs({ args, options: { ...COMMON, ...(options as Options) }, allowPositionals: true });
    const { values, positionals } = parsed;
    if (values.help ?? values.version) {
      terminal.stdout.write(values.help ? HELP : `${version}\n`);
      return EXIT.ok;
    }
    if (positionals.length > maxArguments) {
      throw new UsageError(`"${positionals[maxArguments] ?? ""}" is one argument too many.`);
    }
    return run(parsed as Parsed<Own>, terminal);
  };
}

// Each command loads only what it needs.
const check = defineCommand(
  {
    ...TARGETS,
    fix: FLAG,
    pin: VALUE,
    "replace-retired": FLAG,
    quiet: FLAG,
    "max-warnings": VALUE,
    "suppress-all": FLAG,
    "prune-suppressions": FLAG,
    format: { ...VALUE, short: "f" },
  },
  Infinity,
  async ({ values, positionals }, terminal) => {
    const [{ lint }, { findTargets }] = await Promise.all([import("./lint.js"), import("./targets.js")]);
    return lint(findTargets(positionals, values, terminal.cwd), values, terminal);
  },
);

const COMMANDS = new Map<string | undefined, Command>(
  Object.entries({
    status: defineCommand(STATUS, 1, async ({ values, positionals }, terminal) => {
      const [{ status }, { findTargets }] = await Promise.all([import("./status/index.js"), import("./targets.js")]);
      return status(findTargets(positionals, values, terminal.cwd), values, terminal);
    }),
    diff: defineCommand(DIFF, 2, async (parsed, terminal) => {
      const { diff } = await import("./diff/index.js");
      return diff(parsed.positionals, parsed.values, terminal);
    }),
    explain: defineCommand({}, 1, async ({ positionals }, { stdout }) => {
      stdout.write((await import("./explain.js")).explain(positionals[0]));
      return EXIT.ok;
    }),
    hook: defineCommand({ ...TARGETS, quiet: FLAG }, 0, ({ values }, terminal) => hook(values, terminal)),
  }),
);

/** Runs the command, and returns its exit code. */
export async function main(args: string[], terminal: Terminal): Promise<number> {
  try {
    const command = COMMANDS.get(args[0]);
    return await (command ? command(args.slice(1), terminal) : check(args, terminal));
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    const hint = error instanceof UsageError || code?.startsWith("ERR_PARSE_ARGS") ? "See agent-config --help.\n" : "";
    terminal.stderr.write(`agent-config: ${printableLines(message)}\n${hint}`);
    return EXIT.usage;
  }
}
