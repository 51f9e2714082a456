// Commands that fail, everywhere or somewhere. A command can hold a secret, so no fault repeats one.
import { replaceWord } from "../../lib/document/edits.js";
import { stringOf } from "../../lib/document/values.js";
import type { Fault } from "../../lib/model/fault.js";
import { isBeforeCall } from "../../lib/model/hook-dialect.js";
import { lossOf, type HookSite } from "../../lib/model/hooks.js";
import type { Argument, ShellCommand } from "../../lib/model/shell/command.js";
import { runsElsewhere } from "../../lib/model/shell/launchers.js";
import { isChangeOfFolder, isMissingFolder, isPersonalPath, type Script } from "../../lib/model/shell/scripts.js";
import { suggestEdit, type Suggestion } from "../../lib/model/suggestions.js";
import { defineVisitor, type Faults, type Unplaced } from "../../lib/model/visitor.js";
import { exists } from "../../lib/project/disk.js";
import {
  blocksOnFailure,
  exitsWith,
  honouredAt,
  isInProject,
  onCommands,
  rangeOf,
  rangeOfVariable,
  sparedBy,
  type HookCommand,
} from "./command.js";

const MESSAGES = {
  inert: {
    brokenScript: "This script {{problem}}, so {{result}}. {{advice}}",
    missingFolder:
      "The project has no such folder, so this hook cannot start. Write the folder from the project's top, or remove `cwd`.",
    tildeInFolder:
      "{{reader}} does not expand `~` in `cwd`, so this hook cannot start. Write the folder from the project's top.",
    scriptOutsidePlugin:
      "A plugin's hook runs in the user's project, so this script is not found. Start the path with `{{start}}`.",
    scriptInSkill:
      "A hook runs in the project's folder, not the skill's, so this script is not found. Start the path with `{{start}}`.",
    unexpandedVariable: "{{where}}, this `${{name}}` is not expanded, so the path is not found. Write `{{written}}`.",
    refusedVariable: "This hook has no `{{name}}`, so {{reader}} does not run it. {{advice}}",
    emptyFolder: "{{reader}} does not set `${{name}}`, so it is empty here. {{advice}}",
    argumentsInProgram: "With `args`, this is one program's name, so it never starts. Move the rest to `args`.",
  },
  tolerated: {
    relativeScript:
      "A hook runs in the current folder, so this script is not found {{when}}. Start the path with `{{start}}`.",
    unquotedVariable:
      "`${{name}}` is not quoted, so this hook fails wherever that path has a space. Put it in double quotes.",
    quotedTwice:
      "{{reader}} puts quotes of its own around `${{name}}`, so inside these the hook fails wherever that path has a space. Write `{{written}}`.",
    personalPath:
      "This path leads into one person's home folder, so the hook fails for everyone else. Keep the file in the project. {{advice}}",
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

const FROM_TOP = "Write the path from the project's top.";

const FAILURES = {
  missing: { problem: "does not exist", advice: "Add it, or correct the path." },
  notExecutable: { problem: "is not executable", advice: "Run `chmod +x` on it, and commit that." },
  crlf: { problem: "has CRLF line ends, which spoil its `#!` line", advice: "Save it with LF." },
};

/** The codes with which an interpreter may exit over a missing script. `sh` may be dash or bash. Any other gives 1. */
const FAILURE_CODES: readonly (readonly [RegExp, readonly number[]])[] = [
  [/^(?:bash|zsh|)$/u, [127]],
  [/^python/u, [2]],
  [/^(?:sh|dash|perl|uv run)$/u, [2, 127]],
];

function projectVariableOf({ dialect }: HookSite): string {
  return dialect.shell.projectVariables[0] ?? "";
}

/** How a path starts from a folder's variable. */
function spell(variable: string, { site, args }: HookCommand): string {
  const { pluginVariable, fillsVariables } = site.dialect.shell;
  if (args) return `\${${variable}}`;
  return variable === pluginVariable || fillsVariables ? `"\${${variable}}"` : `"$${variable}"`;
}

function adviseOnStart(hook: HookCommand): string {
  const { site } = hook;
  const { pluginVariable, driftsWhen } = site.dialect.shell;
  if (driftsWhen === undefined) return FROM_TOP;
  const inSkill = pluginVariable === undefined ? "" : ` or, in a skill, \`${spell(pluginVariable, hook)}\``;
  return `Start it with \`${spell(projectVariableOf(site), hook)}\`${inSkill}.`;
}

function suggestStart(hook: HookCommand, word: Argument, variable: string, rest: string): Suggestion[] {
  const { file, value, command, args } = hook;
  const isPlain = !args && !value.isAlias && !["|", ">"].includes(file.text.charAt(value.range[0]));
  // Inside backticks, offsets are not those of the command.
  if (!isPlain || !command.startsWith(word.text, word.offset)) return [];
  const start = spell(variable, hook);
  const mended = command.slice(0, word.offset) + start + rest + command.slice(word.offset + word.text.length);
  return [{ id: "startPath", data: { start }, fix: replaceWord(file.text, value.range, mended) }];
}

function resultOfFailure(hook: HookCommand, script: Script): string {
  if (!isBeforeCall(hook.hook.event)) return "the hook fails";
  const { exitCodes } = hook.site.dialect.blocking;
  const [, own = [1]] = FAILURE_CODES.find(([name]) => name.test(script.interpreter ?? "")) ?? [];
  const codes = exitsWith(hook, "1") ? [...own, 1] : own;
  if (script.blocksOnFailure || blocksOnFailure(hook) || codes.every((code) => exitCodes.includes(code))) {
    return "the hook fails and blocks every call that it matches";
  }
  const mayBlock = codes.some((code) => exitCodes.includes(code)) || exitsWith(hook, "2");
  return mayBlock ? "the hook fails and checks nothing" : "the hook fails and the call goes ahead";
}

/** The way from the plugin's folder to the skill's folder, for a relative script that is only found from there. */
function wayToSkill(
  { skillFolder, pluginRoot = "", project }: HookSite,
  { word, isRelative }: Script,
): string | undefined {
  const { literal } = word;
  if (!isRelative || skillFolder === undefined || literal === undefined) return undefined;
  const isOnlyInSkill = exists(`${skillFolder}/${literal}`) && !(project && exists(`${project}/${literal}`));
  return isOnlyInSkill ? skillFolder.slice(pluginRoot.length) : undefined;
}

function findUnexpanded({ args, site }: HookCommand, { variable, literal = "" }: Argument): Unplaced<typeof MESSAGES> {
  const { projectVariables, pluginVariable, fillsVariables } = site.dialect.shell;
  const [, name] = /^\$\{?(\w+)/u.exec(variable === undefined ? literal : "") ?? [];
  if (name === undefined || fillsVariables || ![...projectVariables, pluginVariable].includes(name)) return undefined;
  const [where, written] = args ? ["With `args`", `\${${name}}`] : ["In single quotes", `"$${name}"`];
  return { id: "unexpandedVariable", data: { where, name, written } };
}

function judgeQuotes(hook: HookCommand, word: Argument): Unplaced<typeof MESSAGES> {
  const { projectVariables, pluginVariable, fillsVariables } = hook.site.dialect.shell;
  const { variable: name, text, isUnquoted } = word;
  if (name === undefined || ![...projectVariables, pluginVariable].includes(name)) return undefined;
  if (!fillsVariables || /^"?\$\{/u.test(text)) {
    const suggest = suggestStart(hook, word, name, text.replace(/^\$(?:\{\w+\}|\w+|\([^)]*\))/u, ""));
    return isUnquoted ? { id: "unquotedVariable", data: { name }, suggest } : undefined;
  }
  const written = `\${${name}}`;
  const fix = { range: rangeOf(hook, `$${name}`), text: written };
  const isOnlyUse = hook.command.split(`$${name}`).length === 2 && fix.range !== hook.value.range;
  const suggest = isOnlyUse ? suggestEdit(written, fix) : [];
  return isUnquoted ? undefined : { id: "quotedTwice", data: { name, written }, suggest };
}

function judgeFailure(hook: HookCommand, script: Script): Unplaced<typeof MESSAGES> {
  const { failure, word } = script;
  if (failure === "otherCase" || failure === "backslashes" || failure === "windowsProgram") return { id: failure };
  const isFirstWord = word.offset === 0 && word.variable === undefined;
  if (!failure || (failure === "notExecutable" && isFirstWord && hook.site.dialect.shell.makesExecutable)) {
    return undefined;
  }
  const words =
    failure === "unsetStart"
      ? { problem: "has a path that starts with a variable which this hook does not have", advice: adviseOnStart(hook) }
      : FAILURES[failure];
  return { id: "brokenScript", data: { ...words, result: resultOfFailure(hook, script) } };
}

function judgeScript(hook: HookCommand, script: Script): Unplaced<typeof MESSAGES> {
  const { word, isRelative, path } = script;
  const { site } = hook;
  const { pluginVariable = "", driftsWhen: when } = site.dialect.shell;
  const rest = `/${word.text.replace(/^\.\//u, "")}`;
  const startingFrom = (variable: string): Omit<Fault, "id" | "range"> => ({
    data: { start: spell(variable, hook), when },
    suggest: suggestStart(hook, word, variable, rest),
  });
  const way = wayToSkill(site, script);
  if (way !== undefined) {
    const suggest = /^[\w./-]*$/u.test(way) ? suggestStart(hook, word, pluginVariable, way + rest) : [];
    return { id: "scriptInSkill", data: { start: `\${${pluginVariable}}${way}` }, suggest };
  }
  if (isRelative && site.project === undefined) {
    // Any other relative path may be meant for the user's project.
    return path && exists(path) ? { id: "scriptOutsidePlugin", ...startingFrom(pluginVariable) } : undefined;
  }
  const drifts = isRelative && when !== undefined;
  return (
    judgeFailure(hook, script) ??
    (drifts ? { id: "relativeScript", ...startingFrom(projectVariableOf(site)) } : judgeQuotes(hook, word))
  );
}

/** Where the path is not a script's, the command may well run without it. */
function* checkEmptyFolders(hook: HookCommand, { inputs, isConditional }: ShellCommand): Found {
  const { site, scripts, variables } = hook;
  for (const name of isConditional ? [] : (site.dialect.shell.emptyFolders ?? [])) {
    if (!inputs.has(name) || variables.includes(name) || scripts.some(({ word }) => word.variable === name)) continue;
    const data = { name, advice: adviseOnStart(hook) };
    yield { id: "emptyFolder", range: rangeOfVariable(hook, name), effect: "inert", data };
  }
}

/** The words of a call that may be paths on this system. */
function localWordsOf(call: readonly Argument[]): readonly Argument[] {
  if (!runsElsewhere(call[0]?.literal)) return call;
  return call.filter(
    (_, index) => index === 0 || ["-v", "--volume", "--env-file"].includes(call[index - 1]?.text ?? ""),
  );
}

function judgeFolder(hook: HookCommand, cwd: string): Unplaced<typeof MESSAGES> {
  const { site } = hook;
  const { project } = site;
  if (isPersonalPath(`${cwd}/`, hook.file)) return { id: "personalPath", data: { advice: FROM_TOP } };
  const loss = lossOf(hook.hook, hook.hook.handler.range);
  if (/^~(?:\/|$)/u.test(cwd)) return { id: "tildeInFolder", ...loss, spares: sparedBy(hook, "~") };
  if (project === undefined || !isInProject(cwd) || !isMissingFolder(project, cwd, site)) return undefined;
  return { id: "missingFolder", ...loss };
}

function* findCommandFaults(hook: HookCommand): Found {
  const { site, value, command, args, shell, scripts } = hook;
  const { pluginVariable = "", isPosix } = site.dialect.shell;
  const words = [command, ...(args ?? []).map(stringOf)];
  const refused = site.refusedVariables?.find((name) => words.some((word) => word?.includes(`\${${name}}`)));
  if (refused !== undefined) {
    const advice = `Start the path with \`\${${site.pluginRoot === undefined ? projectVariableOf(site) : pluginVariable}}\`.`;
    yield { id: "refusedVariable", range: rangeOf(hook, `\${${refused}}`), data: { name: refused, advice } };
    return;
  }
  if (args && /^[\w-]+ /u.test(command)) {
    yield { id: "argumentsInProgram", range: value.range };
    return;
  }
  const cwd = honouredAt(hook.hook, "cwd")?.value;
  const ofFolder = cwd && judgeFolder(hook, stringOf(cwd) ?? "");
  if (ofFolder) yield { range: cwd.range, ...ofFolder };
  if (!shell || ofFolder?.lost) return;
  for (const folder of shell.calls.filter(isChangeOfFolder).flatMap((call) => call.slice(1))) {
    const fault = findUnexpanded(hook, folder) ?? judgeQuotes(hook, folder);
    if (fault) yield { range: rangeOf(hook, folder.text), ...fault };
  }
  for (const script of scripts) {
    const fault = findUnexpanded(hook, script.word) ?? judgeScript(hook, script);
    if (fault) yield { range: rangeOf(hook, script.word.text), ...fault };
  }
  yield* checkEmptyFolders(hook, shell);
  const personal = shell.calls.flatMap(localWordsOf).find(({ text }) => isPersonalPath(text, hook.file));
  if (personal && !shell.isConditional) {
    yield { id: "personalPath", range: rangeOf(hook, personal.text), data: { advice: adviseOnStart(hook) } };
  }
  if (isPosix && shell.hasBashTest) yield { id: "bashSyntax", range: rangeOf(hook, "[[") };
}

export const hookCommands = defineVisitor({
  messages: MESSAGES,
  visit: {
    Hook: onCommands(function* (hook): Found {
      for (const fault of findCommandFaults(hook)) {
        yield fault.id in MESSAGES.inert && !fault.effect ? { ...fault, ...hook.loss } : fault;
      }
    }),
  },
});
