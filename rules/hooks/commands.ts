// Commands that fail, or see nothing. A command can hold a secret, so no fault repeats one.
import { replaceWord } from "../../lib/document/edits.js";
import { entryAt, itemsOf, scalarOf, stringOf, stringsOf, valueAt } from "../../lib/document/values.js";
import { locateWords } from "../../lib/document/words.js";
import { lossOf, type Hook, type HookSite } from "../../lib/model/hooks.js";
import type { File } from "../../lib/model/host.js";
import { readProgram, readShellCommand, type Argument, type ShellCommand } from "../../lib/model/shell/command.js";
import {
  canBlock,
  findScripts,
  isChangeOfFolder,
  PLUGIN_ROOT,
  PROJECT_DIR,
  REFUSAL,
  type Script,
} from "../../lib/model/shell/scripts.js";
import type { Suggestion } from "../../lib/model/suggestions.js";
import { defineVisitor, type Faults, type Unplaced } from "../../lib/model/visitor.js";
import { exists } from "../../lib/project/disk.js";
import type { Range, Value } from "../../parsers/tree.js";

const MESSAGES = {
  limitLost: {
    asyncGuard:
      "{{reader}} does not wait for an `async` hook, so the call goes ahead whatever it decides. Remove the key.",
    wrongExitCode: "Only exit code 2 blocks a call, so after `exit 1` it goes ahead. Use `exit 2`.",
  },
  inert: {
    brokenScript: "This script {{problem}}, so {{result}}. {{advice}}",
    scriptOutsidePlugin:
      "A plugin's hook runs in the user's project, so this script is not found. Start the path with `\"${CLAUDE_PLUGIN_ROOT}\"`.",
    scriptInSkill:
      "A hook runs in the project's folder, not the skill's, so this script is not found. Start the path with `{{start}}`.",
    unexpandedVariable: "{{where}}, this `${{name}}` is not expanded, so the path is not found. Write `{{written}}`.",
    refusedVariable: "This hook has no `{{name}}`, so {{reader}} does not run it. {{advice}}",
    emptyVariable:
      "{{reader}} never fills in `{{name}}`, so the command does not get the hook's input. Read the JSON on stdin, as with `jq -r .tool_input.file_path`.",
    argumentsInProgram: "With `args`, `command` is one program's name, so this never starts. Move the rest to `args`.",
  },
  tolerated: {
    relativeScript:
      "A hook runs in the shell's current folder, so this script is not found once Claude has run `cd`. Start the path with `{{start}}`.",
    unquotedVariable:
      "`${{name}}` is not quoted, so this hook fails wherever that path has a space. Put it in double quotes.",
    bashSyntax:
      "Hooks run in `/bin/sh`, so `[[ ]]` fails where that is dash, as on Debian and Ubuntu. Use `[ ]` or `case`.",
    otherCase:
      "The file has this name in another letter case, so the hook works on macOS and Windows, and fails on Linux. Spell the path as it is on disk.",
    backslashes:
      "This path has backslashes, so the hook fails on Linux and macOS. Use `/`, which works on Windows too.",
    windowsProgram:
      "This is a program for Windows, so the hook fails on Linux and macOS. Run a script that every system has a program for.",
  },
};

type Found = Faults<typeof MESSAGES>;

interface HookCommand {
  readonly file: File;
  readonly site: HookSite;
  /** It runs before every tool call that it matches. */
  readonly isBeforeCall: boolean;
  readonly handler: Value;
  readonly value: Value;
  readonly command: string;
  /** Present in the form that runs no shell. */
  readonly args?: readonly Value[];
}

const SEVERAL_COMMANDS = /[;|&\n`]|[$<>]\(/u;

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

/** Where a part of the command or its arguments is written, or else the whole command. */
function rangeOf({ file, value, args = [] }: HookCommand, part: string): Range {
  const holder = [value, ...args].find((one) => stringOf(one)?.includes(part)) ?? value;
  const spellings = [part, JSON.stringify(part).slice(1, -1)];
  const found = spellings.flatMap((text) => locateWords(file.text, holder, [text])).find(({ isExact }) => isExact);
  return found?.range ?? holder.range;
}

function suggestStart(hook: HookCommand, word: Argument, variable: string, rest: string): Suggestion[] {
  const { file, value, command, args } = hook;
  const isPlain = !args && !value.isAlias && !["|", ">"].includes(file.text.charAt(value.range[0]));
  // Inside backticks, offsets are not those of the command.
  if (!isPlain || !command.startsWith(word.text, word.offset)) return [];
  const start = variable === PLUGIN_ROOT ? `"\${${variable}}"` : `"$${variable}"`;
  const mended = command.slice(0, word.offset) + start + rest + command.slice(word.offset + word.text.length);
  return [{ id: "startPath", data: { start }, fix: replaceWord(file.text, value.range, mended) }];
}

function exitsWith({ calls }: ShellCommand, code: string): boolean {
  return calls.some(([program, first]) => program?.literal === "exit" && first?.literal === code);
}

function resultOfFailure({ isBeforeCall, handler }: HookCommand, shell: ShellCommand, script: Script): string {
  if (!isBeforeCall) return "the hook fails";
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

function findUnexpanded({ args }: HookCommand, { variable, literal = "" }: Argument): Unplaced<typeof MESSAGES> {
  const [, name] = FOLDER_VARIABLE.exec(variable === undefined ? literal : "") ?? [];
  if (name === undefined) return undefined;
  const [where, written] = args ? ["With `args`", `\${${name}}`] : ["In single quotes", `"$${name}"`];
  return { id: "unexpandedVariable", data: { where, name, written } };
}

function judgeScript(hook: HookCommand, shell: ShellCommand, script: Script): Unplaced<typeof MESSAGES> {
  const { word, isRelative, path, failure } = script;
  const { site, args } = hook;
  const rest = `/${word.text.replace(/^\.\//u, "")}`;
  const way = wayToSkill(site, script);
  if (way !== undefined) {
    const suggest = /^[\w./-]*$/u.test(way) ? suggestStart(hook, word, PLUGIN_ROOT, way + rest) : [];
    return { id: "scriptInSkill", data: { start: `\${${PLUGIN_ROOT}}${way}` }, suggest };
  }
  if (isRelative && site.project === undefined) {
    // Any other relative path may be meant for the user's project.
    const isOwn = path !== undefined && exists(path);
    return isOwn ? { id: "scriptOutsidePlugin", suggest: suggestStart(hook, word, PLUGIN_ROOT, rest) } : undefined;
  }
  if (failure === "otherCase" || failure === "backslashes" || failure === "windowsProgram") {
    return { id: failure };
  }
  if (failure)
    return { id: "brokenScript", data: { ...FAILURES[failure], result: resultOfFailure(hook, shell, script) } };
  if (isRelative) {
    const start = args ? `\${${PROJECT_DIR}}` : `"$${PROJECT_DIR}"`;
    return { id: "relativeScript", data: { start }, suggest: suggestStart(hook, word, PROJECT_DIR, rest) };
  }
  if (!word.isUnquoted || (word.variable !== PROJECT_DIR && word.variable !== PLUGIN_ROOT)) return undefined;
  const suggest = suggestStart(hook, word, word.variable, word.text.replace(/^\$(?:\{\w+\}|\w+)/u, ""));
  return { id: "unquotedVariable", data: { name: word.variable }, suggest };
}

function* checkInputs(hook: HookCommand, { inputs, hasBashTest }: ShellCommand): Found {
  const { command, site } = hook;
  for (const name of NEVER_SET.filter((one) => inputs.has(one) && !site.variables.includes(one))) {
    const [written = name] = new RegExp(`\\$(?:${name}\\b|\\{${name}\\})`, "u").exec(command) ?? [];
    yield { id: "emptyVariable", range: rangeOf(hook, written), data: { name: `$${name}` } };
  }
  const [placeholder] = PLACEHOLDER.exec(command) ?? [];
  if (placeholder) yield { id: "emptyVariable", range: rangeOf(hook, placeholder), data: { name: placeholder } };
  if (hasBashTest) yield { id: "bashSyntax", range: rangeOf(hook, "[[") };
}

/** A hook before a tool call may only watch, so it takes an exit code to show that it means to block. */
function* checkBlocking(hook: HookCommand, shell: ShellCommand, scripts: readonly Script[]): Found {
  const { handler, command } = hook;
  const isAsync = entryAt(handler, "async");
  if (isAsync && scalarOf(isAsync.value) === true) {
    const refuses = [command, ...stringsOf(valueAt(handler, "args"))].some((word) => REFUSAL.test(word));
    if (refuses || exitsWith(shell, "2") || scripts.some(canBlock)) {
      yield { id: "asyncGuard", range: isAsync.keyRange };
    }
    return;
  }
  const blocksOtherwise =
    scripts.length > 0 ||
    /exit\W+2|exit "?\$|decision/iu.test(command) ||
    stringOf(valueAt(handler, "onFailure")) === "block";
  if (exitsWith(shell, "1") && !blocksOtherwise) yield { id: "wrongExitCode", range: rangeOf(hook, "exit 1") };
}

function* findCommandFaults({ event, handler }: Hook, site: HookSite, file: File): Found {
  const value = valueAt(handler, "command");
  const command = stringOf(value);
  const list = valueAt(handler, "args");
  if (!value || !command || (!list && stringOf(valueAt(handler, "shell")) === "powershell")) return;
  const hook = {
    file,
    site,
    isBeforeCall: event === site.dialect.guards[0],
    handler,
    value,
    command,
    args: list && itemsOf(list),
  };
  const words = [command, ...stringsOf(list)];

  const refused = site.refusedVariables.find((name) => words.some((word) => word.includes(`\${${name}}`)));
  if (refused !== undefined) {
    const advice = `Start the path with \`\${${site.pluginRoot === undefined ? PROJECT_DIR : PLUGIN_ROOT}}\`.`;
    yield { id: "refusedVariable", range: rangeOf(hook, `\${${refused}}`), data: { name: refused, advice } };
    return;
  }
  if (list && /^[\w-]+ /u.test(command)) {
    yield { id: "argumentsInProgram", range: value.range };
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
  if (hook.isBeforeCall) yield* checkBlocking(hook, shell, scripts);
}

export const hookCommands = defineVisitor({
  messages: MESSAGES,
  visit: {
    *Hook(hook, file) {
      const { handler, site } = hook;
      if (!site || stringOf(valueAt(handler, "type")) !== "command") return;
      // The commands beside a failing one still run.
      const isAlone = !SEVERAL_COMMANDS.test(stringOf(valueAt(handler, "command")) ?? "");
      for (const fault of findCommandFaults(hook, site, file)) {
        yield fault.id in MESSAGES.inert ? { ...fault, ...lossOf(hook, isAlone ? handler.range : undefined) } : fault;
      }
    },
  },
});
