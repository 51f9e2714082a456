// A handler's command, as the checks of its scripts, its input and its answer all need it.
import { entriesOf, entryAt, itemsOf, scalarOf, stringOf, stringsOf, valueAt } from "../../lib/document/values.js";
import { locateWords } from "../../lib/document/words.js";
import type { Loss } from "../../lib/model/fault.js";
import { lossOf, shapeOfHandler, typeOfHandler, type Hook, type HookSite } from "../../lib/model/hooks.js";
import type { File } from "../../lib/model/host.js";
import { readCode, type Code } from "../../lib/model/shell/code.js";
import { readProgram, readShellCommand, REPOSITORY_TOP, type ShellCommand } from "../../lib/model/shell/command.js";
import { codeOf, findScripts, type CommandSite, type Script } from "../../lib/model/shell/scripts.js";
import { derive } from "../../lib/project/cache.js";
import { normalizePath } from "../../lib/project/paths.js";
import type { Entry, Range, Value } from "../../parsers/tree.js";

export interface HookCommand {
  readonly file: File;
  readonly hook: Hook;
  readonly site: HookSite;
  readonly value: Value;
  readonly command: string;
  /** Present in the form that runs no shell. */
  readonly args?: readonly Value[];
  /** Absent where its meaning is not certain. */
  readonly shell?: ShellCommand;
  readonly scripts: readonly Script[];
  /** The variables that the handler or the project's settings add. */
  readonly variables: readonly string[];
  /** What it costs that the command fails. The commands beside a failing one still run. */
  readonly loss: Loss;
}

const SEVERAL_COMMANDS = /[;|&\n`]|[$<>]\(/u;

/** A key of a handler, if the host reads it there. */
export function honouredAt({ handler, site }: Hook, key: string): Entry | undefined {
  return site && shapeOfHandler(handler, site.dialect).fields?.has(key) ? entryAt(handler, key) : undefined;
}

/** Whether a `cwd` is a plain path from the project's top. */
export function isInProject(cwd: string): boolean {
  return !/^[/~]|[$%:\\]|\.\./u.test(cwd);
}

function commandSiteOf(hook: Hook, site: HookSite, variables: readonly string[]): CommandSite {
  const { project, pluginRoot, outerProjects, refusedVariables = [], dialect } = site;
  const { projectVariables, pluginVariable, emptyFolders = [] } = dialect.shell;
  const folders = new Map(projectVariables.map((name) => [name, project]));
  if (pluginVariable !== undefined) folders.set(pluginVariable, pluginRoot);
  const unset = [...refusedVariables, ...emptyFolders].filter((name) => !variables.includes(name));
  const cwd = stringOf(honouredAt(hook, "cwd")?.value);
  if (cwd === undefined) return { start: project ?? pluginRoot, folders, outerProjects, unset };
  return { start: isInProject(cwd) ? normalizePath(cwd, project) : undefined, folders, outerProjects, unset };
}

const commandOf = derive((hook: Hook): Omit<HookCommand, "file"> | undefined => {
  const { handler, site } = hook;
  if (!site || typeOfHandler(handler, site.dialect) !== "command") return undefined;
  const { keys, programKey } = site.dialect.shell;
  const key = [...keys, programKey].find((one) => one !== undefined && entryAt(handler, one)) ?? "";
  const value = valueAt(handler, key);
  const command = stringOf(value);
  const list = honouredAt(hook, "args")?.value;
  const isProgram = key === programKey && (list !== undefined || !keys.includes(key));
  if (!value || !command || (!isProgram && stringOf(honouredAt(hook, "shell")?.value) === "powershell")) {
    return undefined;
  }
  const words = [command, ...stringsOf(list)];
  // What is filled in under a key that is only for programs is not known.
  if (!keys.includes(key) && words.some((word) => word.includes("$"))) return undefined;
  const shell = isProgram ? readProgram(words) : readShellCommand(command);
  const variables = [...(site.variables ?? []), ...entriesOf(honouredAt(hook, "env")?.value).map((one) => one.key)];
  const scripts = shell ? [...findScripts(shell, commandSiteOf(hook, site, variables))] : [];
  const isAlone = !SEVERAL_COMMANDS.test(command.replaceAll(`$${REPOSITORY_TOP}`, ""));
  const loss = lossOf(hook, isAlone ? handler.range : undefined);
  return { hook, site, value, command, args: isProgram ? itemsOf(list) : undefined, shell, scripts, variables, loss };
});

/** Absent for a handler that runs no command. */
export function commandIn(hook: Hook, file: File): HookCommand | undefined {
  const command = commandOf(hook);
  return command && { file, ...command };
}

/** A visitor's step for the handlers that run a command. */
export function onCommands<Found>(
  check: (command: HookCommand) => Iterable<Found>,
): (hook: Hook, file: File) => Iterable<Found> {
  return (hook, file) => {
    const command = commandIn(hook, file);
    return command ? check(command) : [];
  };
}

/** Where a part of the command or its arguments is written, or else the whole command. */
export function rangeOf({ file, value, args = [] }: HookCommand, part: string): Range {
  const holder = [value, ...args].find((one) => stringOf(one)?.includes(part)) ?? value;
  const spellings = [part, JSON.stringify(part).slice(1, -1)];
  const found = spellings.flatMap((text) => locateWords(file.text, holder, [text])).find(({ isExact }) => isExact);
  return found?.range ?? holder.range;
}

/** Where a variable is read. */
export function rangeOfVariable(hook: HookCommand, name: string): Range {
  const [written = name] = new RegExp(`\\$(?:${name}\\b|\\{${name}\\})`, "u").exec(hook.command) ?? [];
  return rangeOf(hook, written);
}

export function exitsWith({ shell }: HookCommand, code: string): boolean {
  return shell?.calls.some(([program, first]) => program?.literal === "exit" && first?.literal === code) ?? false;
}

export function failsClosed({ hook }: HookCommand): boolean {
  return scalarOf(honouredAt(hook, "failClosed")?.value) === true;
}

export function blocksOnFailure(command: HookCommand): boolean {
  return failsClosed(command) || stringOf(honouredAt(command.hook, "onFailure")?.value) === "block";
}

/** The command's own code, and that of each script that can be read, with where each is written or named. */
export const codeIn = derive((hook: HookCommand): { code: Code; range: Range }[] => {
  const own = readCode([hook.command, ...(hook.args ?? []).map(stringOf)].join(" "));
  const ofScripts = hook.scripts.flatMap((script) => {
    const code = codeOf(script);
    return code ? { code, range: rangeOf(hook, script.word.text) } : [];
  });
  return [{ code: own, range: hook.value.range }, ...ofScripts];
});

/** Names the other program that reads the file, if a refusal or a field of the input works there. */
export function sparedBy({ site: { otherReader } }: HookCommand, feature: string): string | undefined {
  return otherReader?.has.includes(feature) ? otherReader.name : undefined;
}
