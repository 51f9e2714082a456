// Which word of a call names the script, past the programs and options that start it.
import { posix } from "node:path";
import type { Argument } from "./command.js";

interface Launcher {
  readonly name: RegExp;
  /** The options that leave the script as it is. After any other, it is not certain which word that is. */
  readonly options?: RegExp;
  readonly optionsWithValue?: RegExp;
  /** It starts another program, which may be a launcher too. */
  readonly startsProgram?: boolean;
  readonly readsScript?: boolean;
}

const LAUNCHERS: readonly Launcher[] = [
  { name: /^exec$/u, startsProgram: true },
  { name: /^env$/u, options: /^\w+=/u, startsProgram: true },
  { name: /^timeout$/u, options: /^[\d.]+[smh]?$/u, startsProgram: true },
  {
    name: /^uv run$/u,
    options: /^(?:-[qs]|--(?:script|quiet|no-project|no-sync|frozen|locked|offline|isolated))$/u,
    optionsWithValue: /^--(?:with|python)$/u,
    startsProgram: true,
    readsScript: true,
  },
  {
    name: /^(?:ba|z|da)?sh$/u,
    options: /^(?:-[eluvx]+|--(?:noprofile|norc|login)?)$/u,
    optionsWithValue: /^-[eluvx]*o$/u,
    readsScript: true,
  },
  { name: /^python[\d.]*$/u, options: /^-[BEIOPSbqsu]+$/u, optionsWithValue: /^-[WX]$/u, readsScript: true },
  {
    name: /^node$/u,
    options: /^--(?:no-warnings|no-deprecation|enable-source-maps|experimental-(?:strip|transform)-types)$/u,
    readsScript: true,
  },
  { name: /^(?:ruby|perl)$/u, options: /^-w$/u, readsScript: true },
  { name: /^(?:php|bun|bun run|tsx|npx tsx)$/u, readsScript: true },
];

export const SCRIPT_NAME = /\.(?:sh|bash|py|[cm]?[jt]s|rb|pl|php)$/u;

/** These hand their arguments to a shell on another system, with a home and variables of its own. */
export const REMOTE_SHELL = /(?:^|[\\/])(?:ssh|autossh|plink|wsl)(?:\.exe)?$/iu;
const CONTAINER = /(?:^|[\\/])(?:docker(?:-compose)?|podman|kubectl|devcontainer)(?:\.exe)?$/iu;

/** Whether the paths among a program's arguments are those of another system. */
export function runsElsewhere(program = ""): boolean {
  return REMOTE_SHELL.test(program) || CONTAINER.test(program);
}

export interface ScriptCall {
  readonly word: Argument;
  /** Its name, without a folder. Absent when the script is run directly. */
  readonly interpreter?: string;
}

/** A program at a path of the project's own is a script, whatever its name. */
function nameOf({ variable, literal = "" }: Argument): string {
  if (variable !== undefined) return "";
  return literal.startsWith("/") ? posix.basename(literal) : literal;
}

function skipOptions(words: readonly Argument[], { options, optionsWithValue }: Launcher): readonly Argument[] {
  let start = 0;
  for (let word = words[start]; word; word = words[start]) {
    if (optionsWithValue?.test(word.text)) start += 2;
    else if (options?.test(word.text)) start += 1;
    else break;
  }
  return words.slice(start);
}

function findLauncher(
  words: readonly Argument[],
): (Launcher & { written: string; rest: readonly Argument[] }) | undefined {
  for (const length of [2, 1]) {
    const written = words.slice(0, length).map(nameOf).join(" ");
    const launcher = LAUNCHERS.find(({ name }) => name.test(written));
    if (launcher) return { ...launcher, written, rest: skipOptions(words.slice(length), launcher) };
  }
  return undefined;
}

export function scriptIn(call: readonly Argument[]): ScriptCall | undefined {
  let launcher = findLauncher(call);
  while (launcher?.startsProgram) {
    const next = findLauncher(launcher.rest);
    if (!next) break;
    launcher = next;
  }
  const [word] = launcher?.rest ?? call;
  if (!word || word.text.startsWith("-")) return undefined;
  if (!launcher?.readsScript) return /[/\\]/u.test(word.literal ?? "") ? { word } : undefined;
  const isFile = word.variable !== undefined || SCRIPT_NAME.test(word.literal ?? "") || word.text.includes("/");
  return isFile ? { word, interpreter: launcher.written } : undefined;
}
