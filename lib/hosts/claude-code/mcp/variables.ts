// Placeholders that Claude Code hands to a server as they are. A value may be a secret, so only the form is named.
import type { Mapping, Value } from "../../../../parsers/tree.js";
import { entriesOf, itemsOf, stringOf, valueAt } from "../../../document/values.js";
import { locateWords } from "../../../document/words.js";
import type { Faults } from "../../shared/check.js";
import { suggestEdit } from "../../shared/suggestions.js";
import type { ServerContext } from "./server.js";

export const VARIABLE_FAULTS = ["unexpandedTarget", "ineffectiveValue"] as const;

interface Placeholder {
  readonly pattern: RegExp;
  readonly form: string;
  /** The form that is expanded, and the replacement that makes it from a match. */
  readonly working: readonly [form: string, replacement?: string];
  readonly worksIn?: "script" | "plugin";
}

const BRACED = ["${NAME}", "$${$1}"] as const;
const PROJECT = ["${CLAUDE_PROJECT_DIR:-.}", "$${CLAUDE_PROJECT_DIR:-.}"] as const;
const HOME = ["${HOME}", "$${HOME}"] as const;

const TILDE: Placeholder = { pattern: /^~(?=\/|$)/u, form: "~", working: HOME, worksIn: "script" };
const PLACEHOLDERS: readonly Placeholder[] = [
  { pattern: /\$\{env:(\w+)\}/u, form: "${env:NAME}", working: BRACED, worksIn: "script" },
  { pattern: /\$\{input:[\w.-]+\}/u, form: "${input:name}", working: ["${NAME}"] },
  { pattern: /\$\{workspace(?:Folder|Root)\}/u, form: "${workspaceFolder}", working: PROJECT },
  { pattern: /\$\{userHome\}/u, form: "${userHome}", working: HOME },
  { pattern: /\$\{CLAUDE_PROJECT_DIR\}/u, form: "${CLAUDE_PROJECT_DIR}", working: PROJECT, worksIn: "plugin" },
  { pattern: /\$\{CLAUDE_PLUGIN_ROOT\}/u, form: "${CLAUDE_PLUGIN_ROOT}", working: PROJECT, worksIn: "plugin" },
  {
    pattern: /\$\{(\w+)-([^${}]*)\}/u,
    form: "${NAME-default}",
    working: ["${NAME:-default}", "$${$1:-$2}"],
    worksIn: "script",
  },
  { pattern: /(?<![\w$\\])\$([A-Z_][A-Z\d_]*)(?![\w$])/u, form: "$NAME", working: BRACED, worksIn: "script" },
  // What starts like `%C3%A9` is a URL's own encoding.
  { pattern: /%(?![A-F]\d|[A-F]{2}%)([A-Z_][A-Z\d_]*)%/u, form: "%NAME%", working: BRACED, worksIn: "script" },
  TILDE,
];

const INTERPRETER = /(?:^|[\\/])(?:(?:ba|da|z|k|fi)?sh|cmd|pwsh|powershell|node|python3?)(?:\.exe)?$/iu;
const SCRIPT_FLAG = /^(?:-[a-z]{0,3}c|\/c|-command|-e|--eval)$/iu;
/** These hand their arguments to a shell on another system, with a home and variables of its own. */
const REMOTE_SHELL = /(?:^|[\\/])(?:ssh|autossh|plink|wsl)(?:\.exe)?$/iu;
/** The reference server for files expands `~` itself. */
const EXPANDS_TILDE = "server-filesystem";

/** Where the arguments start that a shell or an interpreter reads as a script, and so expands in its own way. */
function scriptStart(words: readonly string[]): number {
  const remote = words.findIndex((word) => REMOTE_SHELL.test(word));
  const interpreter = words.findIndex((word) => INTERPRETER.test(word));
  const flag = words.findIndex((word, index) => index > interpreter && SCRIPT_FLAG.test(word));
  return Math.min(remote === -1 ? Infinity : remote + 1, interpreter === -1 || flag === -1 ? Infinity : flag + 1);
}

function* checkText(
  { text, isInPlugin }: ServerContext,
  key: string,
  value: Value | undefined,
  isExpanded: (placeholder: Placeholder) => boolean = () => false,
): Faults<typeof VARIABLE_FAULTS> {
  if (!value) return;
  for (const placeholder of PLACEHOLDERS) {
    const { pattern, form, working, worksIn } = placeholder;
    const [match] = pattern.exec(stringOf(value) ?? "") ?? [];
    if (match === undefined || (worksIn === "plugin" && isInPlugin) || isExpanded(placeholder)) continue;
    const [word] = locateWords(text, value, [match]);
    const range = word?.range ?? value.range;
    const [meant, replacement] = working;
    const fix = word?.isExact && replacement ? { range, text: match.replace(pattern, replacement) } : undefined;
    const suggest = suggestEdit(meant, fix);
    if (key === "command" || (key === "url" && stringOf(value)?.startsWith(match))) {
      yield { type: "unexpandedTarget", range, data: { key, form, meant }, suggest };
      continue;
    }
    const problem = `Claude Code does not expand \`${form}\` in \`${key}\``;
    const data = { problem, outcome: "the server gets it as written", advice: `Write \`${meant}\`.` };
    yield { type: "ineffectiveValue", range, data, suggest };
  }
}

export function* checkVariables(
  context: ServerContext,
  server: Mapping,
  isRemote: boolean,
): Faults<typeof VARIABLE_FAULTS> {
  const [target, map] = isRemote ? ["url", "headers"] : ["command", "env"];
  yield* checkText(context, target, valueAt(server, target));
  for (const { value } of entriesOf(valueAt(server, map))) yield* checkText(context, map, value);
  if (isRemote) return;

  const args = itemsOf(valueAt(server, "args"));
  const words = [valueAt(server, "command"), ...args].map((word) => stringOf(word) ?? "");
  const start = scriptStart(words);
  const expandsTilde = words.some((word) => word.includes(EXPANDS_TILDE));
  for (const [index, argument] of args.entries()) {
    const isScript = index + 1 >= start;
    yield* checkText(context, "args", argument, (placeholder) =>
      // A shell finds `CLAUDE_PROJECT_DIR` among the server's own variables.
      isScript
        ? placeholder.worksIn === "script" || placeholder.form === "${CLAUDE_PROJECT_DIR}"
        : placeholder === TILDE && expandsTilde,
    );
  }
}
