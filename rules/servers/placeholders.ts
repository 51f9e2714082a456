// Placeholders that a host hands to a server as they are. A value may be a secret, so only the form is named.
import { entriesOf, itemsOf, oneOrMany, stringOf, valueAt } from "../../lib/document/values.js";
import { locateWords } from "../../lib/document/words.js";
import type { Launch } from "../../lib/model/servers.js";
import { suggestEdit } from "../../lib/model/suggestions.js";
import { defineVisitor, type Faults } from "../../lib/model/visitor.js";
import type { Value } from "../../parsers/tree.js";

const MESSAGES = {
  cannotStart: {
    unexpandedTarget:
      "{{reader}} does not expand `{{form}}` in `{{key}}`, so this server cannot start. Write `{{meant}}`.",
  },
  inert: {
    unexpandedPlaceholder:
      "{{reader}} does not expand `{{form}}` in `{{key}}`, so the server gets it as written. Write `{{meant}}`.",
  },
};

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

/** `isFilled` says which placeholders are filled in there. */
function* checkText(
  text: string,
  key: string,
  value: Value,
  isFilled: (placeholder: Placeholder) => boolean,
): Faults<typeof MESSAGES> {
  for (const placeholder of PLACEHOLDERS) {
    const { pattern, form, working } = placeholder;
    const [match] = pattern.exec(stringOf(value) ?? "") ?? [];
    if (match === undefined || isFilled(placeholder)) continue;
    const [word] = locateWords(text, value, [match]);
    const range = word?.range ?? value.range;
    const [meant, replacement] = working;
    const fix = word?.isExact && replacement ? { range, text: match.replace(pattern, replacement) } : undefined;
    const isTarget = key === "command" || (key === "url" && stringOf(value)?.startsWith(match));
    yield {
      id: isTarget ? "unexpandedTarget" : "unexpandedPlaceholder",
      range,
      data: { key, form, meant },
      suggest: suggestEdit(meant, fix),
    };
  }
}

function* checkPlaceholders({ keys, isRemote, plugin, fills }: Launch, text: string): Faults<typeof MESSAGES> {
  if (!fills) return;
  const byHost = ({ form, worksIn }: Placeholder): boolean =>
    fills.includes(form) || (worksIn === "plugin" && plugin !== undefined);
  const [target, map] = isRemote ? ["url", "headers"] : ["command", "env"];
  for (const value of oneOrMany(valueAt(keys, target))) yield* checkText(text, target, value, byHost);
  for (const { value } of entriesOf(valueAt(keys, map))) yield* checkText(text, map, value, byHost);

  const args = isRemote ? [] : itemsOf(valueAt(keys, "args"));
  const words = [valueAt(keys, "command"), ...args].map((word) => stringOf(word) ?? "");
  const start = scriptStart(words);
  const byProgram = (placeholder: Placeholder): boolean =>
    placeholder === TILDE && words.some((word) => word.includes(EXPANDS_TILDE));
  // A shell finds `CLAUDE_PROJECT_DIR` among the server's own variables.
  const byShell = ({ worksIn, form }: Placeholder): boolean => worksIn === "script" || form === "${CLAUDE_PROJECT_DIR}";
  for (const [index, argument] of args.entries()) {
    const byOther = index + 1 >= start ? byShell : byProgram;
    yield* checkText(text, "args", argument, (placeholder) => byHost(placeholder) || byOther(placeholder));
  }
}

export const serverPlaceholders = defineVisitor({
  messages: MESSAGES,
  visit: {
    *Server({ launch, extent }, { text }) {
      for (const fault of launch ? checkPlaceholders(launch, text) : []) {
        yield fault.id === "unexpandedTarget" ? { ...fault, lost: extent } : fault;
      }
    },
  },
});
