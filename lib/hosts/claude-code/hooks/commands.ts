// Commands that fail, or see nothing, as of Claude Code 2.1.358. A command can hold a secret, so no fault repeats one.
import type { Mapping, Range, Value } from "../../../../parsers/tree.js";
import { replaceWord } from "../../../document/edits.js";
import { itemsOf, scalarOf, stringOf, stringsOf, valueAt } from "../../../document/values.js";
import { locateWords } from "../../../document/words.js";
import { exists } from "../../../project/disk.js";
import type { Fault, Faults, Suggestion } from "../../shared/check.js";
import { GUARD_EVENT } from "./events.js";
import { canBlock, findScripts, isChangeOfFolder, REFUSAL, type Script } from "./scripts.js";
import { readProgram, readShellCommand, type Argument, type ShellCommand } from "./shell.js";
import { PLUGIN_ROOT, PROJECT_DIR, type HookSite } from "./site.js";

const OF_SCRIPTS = [
  "brokenScript",
  "scriptOutsidePlugin",
  "scriptInSkill",
  "unexpandedVariable",
  "refusedVariable",
] as const;
export const FAILING_COMMANDS = [...OF_SCRIPTS, "emptyVariable", "argumentsInProgram"] as const;
const FRAGILE = [
  "relativeScript",
  "unquotedVariable",
  "bashSyntax",
  "otherCase",
  "backslashes",
  "windowsProgram",
] as const;
export const COMMAND_FAULTS = [...FAILING_COMMANDS, ...FRAGILE, "asyncGuard", "wrongExitCode"] as const;

type Found = Faults<typeof COMMAND_FAULTS>;

// prettier-ignore
const NEVER_SET = [
  "CLAUDE_FILE_PATH", "CLAUDE_FILE_PATHS", "CLAUDE_TOOL_INPUT", "CLAUDE_TOOL_NAME", "TOOL_INPUT", "FILE_PATH", "1",
];
const PLACEHOLDER = /\{\{file(?:_?path)?\}\}/iu;
const FOLDER_VARIABLE = /^\$\{?(CLAUDE_PROJECT_DIR|CLAUDE_PLUGIN_ROOT)\b/u;

const FAILURES = {
  missing: { problem: "does not exist", advice: "Add it, or correct the path." },
  notExecutable: { problem: "is not executable", advice: "Run `chmod +x` on it, and commit that." },
  crlf: { problem: "has CRLF line ends, which spoil its `#!` line", advice: "Save it with LF." },
  unsetStart: {
    problem: "has a path that starts with a variable which this hook does not have",
    advice: 'Start it with `"$CLAUDE_PROJECT_DIR"` or, in a skill, `"${CLAUDE_PLUGIN_ROOT}"`.',
  },
};
/** Some of these exit with 2 over a missing script, which blocks: dash does, and bash as `sh` does not. */
const MAY_BLOCK = ["sh", "dash", "perl", "uv run"];

interface Hook {
  readonly site: HookSite;
  readonly event: string;
  readonly handler: Mapping;
  readonly value: Value;
  readonly command: string;
  /** Present in the form that runs no shell. */
  readonly args?: readonly Value[];
}

/** Where a part of the command or its arguments is written, or else the whole command. */
function rangeOf({ site, value, args = [] }: Hook, part: string): Range {
  const holder = [value, ...args].find((one) => stringOf(one)?.includes(part)) ?? value;
  const spellings = [part, JSON.stringify(part).slice(1, -1)];
  const found = spellings.flatMap((text) => locateWords(site.text, holder, [text])).find(({ isExact }) => isExact);
  return found?.range ?? holder.range;
}

function suggestStart(hook: Hook, word: Argument, variable: string, rest: string): Suggestion[] {
  const { site, value, command, args } = hook;
  const isPlain = !args && !value.isAlias && !["|", ">"].includes(site.text.charAt(value.range[0]));
  // Inside backticks, offsets are not those of the command.
  if (!isPlain || !command.startsWith(word.text, word.offset)) return [];
  const start = variable === PLUGIN_ROOT ? `"\${${variable}}"` : `"$${variable}"`;
  const mended = command.slice(0, word.offset) + start + rest + command.slice(word.offset + word.text.length);
  return [{ type: "startPath", data: { start }, fix: replaceWord(site.text, value.range, mended) }];
}

function exitsWith({ calls }: ShellCommand, code: string): boolean {
  return calls.some(([program, first]) => program?.literal === "exit" && first?.literal === code);
}

function outcomeOf({ event, handler }: Hook, shell: ShellCommand, script: Script): string {
  if (event !== GUARD_EVENT) return "the hook fails";
  const { interpreter = "", blocksOnFailure } = script;
  const blocks = blocksOnFailure || stringOf(valueAt(handler, "onFailure")) === "block";
  // Python exits with 2 over a missing script, which blocks.
  if (blocks || (interpreter.startsWith("python") && !exitsWith(shell, "1"))) {
    return "the hook fails and blocks every call that it matches";
  }
  const mayBlock = MAY_BLOCK.includes(interpreter) || exitsWith(shell, "2");
  return mayBlock ? "the hook fails and checks nothing" : "the hook fails and the call goes ahead";
}

/** The way from `CLAUDE_PLUGIN_ROOT` to the skill's folder, for a relative script that is only found from there. */
function wayToSkill(
  { skillFolder, pluginRoot = "", project }: HookSite,
  { word, isRelative }: Script,
): string | undefined {
  const { literal } = word;
  if (!isRelative || skillFolder === undefined || literal === undefined) return undefined;
  const isOnlyInSkill = exists(`${skillFolder}/${literal}`) && !(project && exists(`${project}/${literal}`));
  return isOnlyInSkill ? skillFolder.slice(pluginRoot.length) : undefined;
}

type Judgement = Omit<Fault<(typeof COMMAND_FAULTS)[number]>, "range"> | undefined;

function findUnexpanded({ args }: Hook, { variable, literal = "" }: Argument): Judgement {
  const [, name] = FOLDER_VARIABLE.exec(variable === undefined ? literal : "") ?? [];
  if (name === undefined) return undefined;
  const [where, written] = args ? ["With `args`", `\${${name}}`] : ["In single quotes", `"$${name}"`];
  return { type: "unexpandedVariable", data: { where, name, written } };
}

function judgeScript(hook: Hook, shell: ShellCommand, script: Script): Judgement {
  const { word, isRelative, path, failure } = script;
  const { site, args } = hook;
  const rest = `/${word.text.replace(/^\.\//u, "")}`;
  const way = wayToSkill(site, script);
  if (way !== undefined) {
    const suggest = /^[\w./-]*$/u.test(way) ? suggestStart(hook, word, PLUGIN_ROOT, way + rest) : [];
    return { type: "scriptInSkill", data: { start: `\${${PLUGIN_ROOT}}${way}` }, suggest };
  }
  if (isRelative && site.project === undefined) {
    // Any other relative path may be meant for the user's project.
    const isOwn = path !== undefined && exists(path);
    return isOwn ? { type: "scriptOutsidePlugin", suggest: suggestStart(hook, word, PLUGIN_ROOT, rest) } : undefined;
  }
  if (failure === "otherCase" || failure === "backslashes" || failure === "windowsProgram") {
    return { type: failure };
  }
  if (failure) return { type: "brokenScript", data: { ...FAILURES[failure], outcome: outcomeOf(hook, shell, script) } };
  if (isRelative) {
    const start = args ? `\${${PROJECT_DIR}}` : `"$${PROJECT_DIR}"`;
    return { type: "relativeScript", data: { start }, suggest: suggestStart(hook, word, PROJECT_DIR, rest) };
  }
  if (!word.isUnquoted || (word.variable !== PROJECT_DIR && word.variable !== PLUGIN_ROOT)) return undefined;
  const suggest = suggestStart(hook, word, word.variable, word.text.replace(/^\$(?:\{\w+\}|\w+)/u, ""));
  return { type: "unquotedVariable", data: { name: word.variable }, suggest };
}

function* checkInputs(hook: Hook, { inputs, hasBashTest }: ShellCommand): Found {
  const { command, site } = hook;
  for (const name of NEVER_SET.filter((one) => inputs.has(one) && !site.variables.includes(one))) {
    const [written = name] = new RegExp(`\\$(?:${name}\\b|\\{${name}\\})`, "u").exec(command) ?? [];
    yield { type: "emptyVariable", range: rangeOf(hook, written), data: { name: `$${name}` } };
  }
  const [placeholder] = PLACEHOLDER.exec(command) ?? [];
  if (placeholder) yield { type: "emptyVariable", range: rangeOf(hook, placeholder), data: { name: placeholder } };
  if (hasBashTest) yield { type: "bashSyntax", range: rangeOf(hook, "[[") };
}

/** A hook before a tool call may only watch, so it takes an exit code to show that it means to block. */
function* checkBlocking(hook: Hook, shell: ShellCommand, scripts: readonly Script[]): Found {
  const { handler, command } = hook;
  const isAsync = handler.entries.get("async");
  if (isAsync && scalarOf(isAsync.value) === true) {
    const refuses = [command, ...stringsOf(valueAt(handler, "args"))].some((word) => REFUSAL.test(word));
    if (refuses || exitsWith(shell, "2") || scripts.some(canBlock)) {
      yield { type: "asyncGuard", range: isAsync.keyRange };
    }
    return;
  }
  const blocksOtherwise =
    scripts.length > 0 ||
    /exit\W+2|exit "?\$|decision/iu.test(command) ||
    stringOf(valueAt(handler, "onFailure")) === "block";
  if (exitsWith(shell, "1") && !blocksOtherwise) yield { type: "wrongExitCode", range: rangeOf(hook, "exit 1") };
}

export function* findCommandFaults(site: HookSite, event: string, handler: Mapping): Found {
  const value = valueAt(handler, "command");
  const command = stringOf(value);
  const list = valueAt(handler, "args");
  if (!value || !command || (!list && stringOf(valueAt(handler, "shell")) === "powershell")) return;
  const hook = { site, event, handler, value, command, args: list && itemsOf(list) };
  const words = [command, ...stringsOf(list)];

  const refused = site.refusedVariables.find((name) => words.some((word) => word.includes(`\${${name}}`)));
  if (refused !== undefined) {
    const advice = `Start the path with \`\${${site.pluginRoot === undefined ? PROJECT_DIR : PLUGIN_ROOT}}\`.`;
    yield { type: "refusedVariable", range: rangeOf(hook, `\${${refused}}`), data: { name: refused, advice } };
    return;
  }
  if (list && /^[\w-]+ /u.test(command)) {
    yield { type: "argumentsInProgram", range: value.range };
    return;
  }
  const shell = list ? readProgram(words) : readShellCommand(command);
  if (!shell) return;
  for (const folder of shell.calls.filter(isChangeOfFolder).flatMap((call) => call.slice(1))) {
    const fault = findUnexpanded(hook, folder);
    if (fault) yield { range: rangeOf(hook, folder.text), ...fault };
  }
  const scripts = [...findScripts(shell, site)];
  for (const script of scripts) {
    const fault = findUnexpanded(hook, script.word) ?? judgeScript(hook, shell, script);
    if (fault) yield { range: rangeOf(hook, script.word.text), ...fault };
  }
  yield* checkInputs(hook, shell);
  if (event === GUARD_EVENT) yield* checkBlocking(hook, shell, scripts);
}
