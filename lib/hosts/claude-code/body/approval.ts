// Whether Claude Code 2.1.358 runs an injected command. Where that is not certain, it does.
import type { FrontmatterText } from "../../../document/files.js";
import { splitWords } from "../../../document/text.js";
import { scalarOf, stringOf, stringsOf, valueAt } from "../../../document/values.js";
import { readShellCommand, type Argument, type ShellCommand } from "../../../model/shell/command.js";
import { derive } from "../../../project/cache.js";
import { readJson, type DefinitionFile } from "../files.js";
import { covers } from "../permissions/coverage.js";
import { parseRule } from "../permissions/rule.js";
import { searchAmong } from "../permissions/search.js";
import { settingsFor, stateOfSettings } from "../settings.js";
import { readTools } from "../tools.js";

export type Invoked = FrontmatterText & Pick<DefinitionFile, "root" | "plugin" | "team">;

/** The syntax that no narrow rule permits, or the program that no rule does. */
type Refusal = Record<"syntax", string> | Record<"program", string>;

/** Programs that Claude Code may take to be read-only, and those that it looks through to the command that they run. */
const MAY_NEED_NO_RULE = splitWords(
  `: [ [[ alias arch base64 basename cal cat cd cmp column comm command cut date df diff dirname du echo egrep env exit
  expand expr false fd fgrep file find fmt fold free getconf grep groups head history hostname id ifconfig info ip jq
  locale ls lsof man md5sum netstat nice nl nohup nproc numfmt od paste pgrep pr printf ps pwd read readlink realpath
  rev rg sed seq set sha1sum sha256sum sleep sort ss stat stdbuf strings tac tail test time timeout tput tr tree true
  tsort type uname unexpand uniq uptime wc which whoami xargs`,
);
const READ_ONLY_CALL = /^(?:docker (?:ps|images|logs|inspect)\b|(?:node|python3?|claude) (?:-[vh]|--version|--help)$)/u;
/** Git has too many ways to read to list them. */
const GIT_WRITES =
  /^git (?:add|am|apply|checkout|cherry-pick|clean|clone|commit|fetch|init|merge|mv|pull|push|rebase|reset|restore|revert|rm|switch|config [\w.]+)(?: |$)/u;
const EDITS_FILES = ["mkdir", "touch", "rm", "rmdir", "mv", "cp"];
const NESTED = /\$\((?!\()/u;
/** `${ARGUMENTS:-x}` and the like have a finding as placeholders. */
const FALLBACK = /\$\{(?!ARGUMENTS|CLAUDE_(?:PLUGIN|SKILL)_)\w+:?[-=]/u;
const ARGUMENT = /\$(?!\{?CLAUDE_)/u;

const permissionsOf = derive((file: Invoked) => {
  const local = file.plugin ? undefined : readJson(`${file.root}/.claude/settings.local.json`).content;
  const settings = [settingsFor(file), local];
  const strings = (key: string): string[] => settings.flatMap((one) => stringsOf(valueAt(one, "permissions", key)));
  const own = readTools(file, "allowed-tools").map(({ name, text, isDetached }) => (isDetached ? name : text));
  const rules = [...own, ...strings("allow")].map(parseRule).filter(({ tool }) => tool === "Bash" || tool === "*");
  const modes = strings("defaultMode");
  const mayRunAnything =
    rules.some(({ specifier }) => specifier === undefined) ||
    modes.some((mode) => mode === "auto" || mode === "bypassPermissions") ||
    settings.some((one) => scalarOf(valueAt(one, "sandbox", "enabled")) === true) ||
    stringOf(valueAt(file.frontmatter.root, "shell")) === "powershell" ||
    (!file.plugin && stateOfSettings(file.root) === "unknown");
  const working = rules.filter(({ isUnclosed }) => !isUnclosed);
  return {
    specifiers: new Set(working.map(({ specifier = "" }) => specifier)),
    findRule: searchAmong(working.map((rule) => ({ rule }))),
    mayRunAnything,
    mayEdit: modes.includes("acceptEdits"),
  };
});

function needsRule([program]: readonly Argument[], command: string): boolean {
  if (!program || ARGUMENT.test(program.text) || MAY_NEED_NO_RULE.includes(program.text)) return false;
  return program.text === "git" ? GIT_WRITES.test(command) : !READ_ONLY_CALL.test(command);
}

function isApproved(file: Invoked, command: string): boolean {
  const { specifiers, findRule } = permissionsOf(file);
  const calls = [command, command.replace(/["']/gu, "")].map((form) => parseRule(`Bash(${form})`));
  // What the user types may complete the command that a rule spells out.
  const typedFrom = command.search(ARGUMENT);
  const start = command.slice(0, typedFrom).trimEnd();
  if (typedFrom !== -1 && [...specifiers].some((specifier) => specifier.startsWith(start))) return true;
  return calls.some((call) => findRule(call, ({ rule }) => covers(rule, call, false)));
}

/** In a quoted argument of `echo`, a `$(…)` needs only that its own command may run. */
function syntaxNeedingBareRule(command: string, { calls }: ShellCommand): string | undefined {
  const expanded = (text: string): string => text.replace(/'[^']*'|\\./gu, "");
  const echoed = calls.flatMap(([program, ...words]) => (program?.text === "echo" ? words : []));
  const rest = echoed.reduce((left, { text }) => (/^".*"$/su.test(text) ? left.replace(text, "") : left), command);
  if (NESTED.test(expanded(rest))) return "$(…)";
  return FALLBACK.test(expanded(command)) ? "${name:-…}" : undefined;
}

export function findRefusal(file: Invoked, command: string): Refusal | undefined {
  const { specifiers, mayRunAnything, mayEdit } = permissionsOf(file);
  if (mayRunAnything || specifiers.has(command)) return undefined;
  const shell = readShellCommand(command);
  const syntax = shell && syntaxNeedingBareRule(command, shell);
  if (syntax) return { syntax };
  for (const words of shell?.calls ?? []) {
    const call = words.map(({ text }) => text).join(" ");
    const program = words[0]?.text ?? "";
    if (!needsRule(words, call) || (mayEdit && EDITS_FILES.includes(program)) || isApproved(file, call)) continue;
    const subcommand = /^[a-z][a-z-]*$/u.exec(words[1]?.text ?? "");
    return { program: subcommand ? `${program} ${subcommand[0]}` : program };
  }
  return undefined;
}
