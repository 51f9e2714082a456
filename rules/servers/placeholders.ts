// Placeholders that a host does not fill in for a server. A value may be a secret, so only the form is named.
import { splitWords } from "../../lib/document/text.js";
import { entriesOf, stringOf } from "../../lib/document/values.js";
import { locateWords } from "../../lib/document/words.js";
import type { Filling, Placeholders } from "../../lib/model/mcp/dialect.js";
import type { Launch } from "../../lib/model/servers.js";
import { REMOTE_SHELL } from "../../lib/model/shell/launchers.js";
import { suggestEdit } from "../../lib/model/suggestions.js";
import { defineVisitor, type Faults } from "../../lib/model/visitor.js";
import type { Value } from "../../parsers/tree.js";

const MESSAGES = {
  cannotStart: {
    unexpandedTarget: "{{reader}} does not expand `{{form}}` in `{{key}}`, so this server cannot start. {{advice}}",
  },
  inert: {
    unexpandedPlaceholder:
      "{{reader}} does not expand `{{form}}` in `{{key}}`, so the server gets {{received}}. {{advice}}",
  },
};

interface Form {
  readonly form: string;
  /** Its groups are the variable's name and its fallback, where it has them. */
  readonly pattern: RegExp;
  readonly means: Filling;
  readonly worksIn?: "script" | "plugin";
  /** It mixes these forms, and is judged only for a host that fills them all. */
  readonly mixes?: readonly string[];
}

const VARIABLE = { means: "variable", worksIn: "script" } as const;
const DEFAULT = { means: "default", worksIn: "script" } as const;
const PROJECT = { means: "project", worksIn: "plugin" } as const;

/** Claude Code and VS Code define these themselves, so they are no variables of the environment. */
const PREDEFINED = splitWords(`CLAUDE_PROJECT_DIR CLAUDE_PLUGIN_ROOT workspace[A-Z]\\w* userHome cwd execPath
  pathSeparator (?:file|relativeFile)(?:[A-Z]\\w*)? lineNumber columnNumber selectedText defaultBuildTask`).join("|");

const FORMS: readonly Form[] = [
  { form: "${NAME}", pattern: new RegExp(`\\$\\{(?!(?:${PREDEFINED})\\})([A-Za-z_]\\w*)\\}`, "u"), ...VARIABLE },
  { form: "${NAME:-default}", pattern: /\$\{(\w+):-([^${}]*)\}/u, ...DEFAULT },
  { form: "${NAME-default}", pattern: /\$\{(\w+)-([^${}]*)\}/u, ...DEFAULT },
  { form: "$NAME", pattern: /(?<![\w$\\])\$([A-Z_][A-Z\d_]*)(?![\w$])/u, ...VARIABLE },
  // What starts like `%C3%A9` is a URL's own encoding.
  { form: "%NAME%", pattern: /%(?![A-F]\d|[A-F]{2}%)([A-Z_][A-Z\d_]*)%/u, ...VARIABLE },
  { form: "${env:NAME}", pattern: /\$\{env:(\w+)\}/u, ...VARIABLE },
  {
    form: "${env:NAME:-default}",
    pattern: /\$\{env:(\w+):-([^${}]*)\}/u,
    means: "default",
    mixes: ["${env:NAME}", "${NAME:-default}"],
  },
  { form: "${process.env.NAME}", pattern: /\$\{process\.env\.(\w+)\}/u, ...VARIABLE },
  { form: "{env:NAME}", pattern: /(?<!\$)\{env:(\w+)\}/u, means: "variable" },
  { form: "{{NAME}}", pattern: /(?<!\$)\{\{([A-Z_][A-Z\d_]*)\}\}/u, means: "variable" },
  { form: "${input:name}", pattern: /\$\{input:[\w.-]+\}/u, means: "variable" },
  { form: "${workspaceFolder}", pattern: /\$\{workspace(?:Folder|Root)\}/u, means: "project" },
  { form: "${CLAUDE_PROJECT_DIR}", pattern: /\$\{CLAUDE_PROJECT_DIR\}/u, ...PROJECT },
  { form: "${CLAUDE_PLUGIN_ROOT}", pattern: /\$\{CLAUDE_PLUGIN_ROOT\}/u, ...PROJECT },
  { form: "${userHome}", pattern: /\$\{userHome\}/u, means: "home" },
  { form: "~", pattern: /^~(?=\/|$)/u, means: "home", worksIn: "script" },
];

const MAPS = ["env", "environment", "headers", "http_headers"];
const INTERPRETER = /(?:^|[\\/])(?:(?:ba|da|z|k|fi)?sh|cmd|pwsh|powershell|node|python3?)(?:\.exe)?$/iu;
const SCRIPT_FLAG = /^(?:-[a-z]{0,3}c|\/c|-command|-e|--eval)$/iu;
/** Programs that expand a form in their arguments themselves. */
const EXPANDED_BY = new Map([
  ["~", "server-filesystem"],
  ["${NAME}", "mcp-remote"],
]);

/** A value in which a placeholder may stand. */
interface Slot {
  readonly key: string;
  readonly value: Value;
  /** Whether the server cannot start with a placeholder at this offset. */
  readonly isVital?: (offset: number) => boolean;
  /** Whether something other than the host fills in a form here. */
  readonly isFilled?: (form: Form) => boolean;
}

/** Where the arguments start that a shell or an interpreter reads as a script, and so expands in its own way. */
function scriptStart(words: readonly string[]): number {
  const remote = words.findIndex((word) => REMOTE_SHELL.test(word));
  const interpreter = words.findIndex((word) => INTERPRETER.test(word));
  const flag = words.findIndex((word, index) => index > interpreter && SCRIPT_FLAG.test(word));
  return Math.min(remote === -1 ? Infinity : remote + 1, interpreter === -1 || flag === -1 ? Infinity : flag + 1);
}

function slotsInWords({ words, read }: Launch): Slot[] {
  const texts = words.map((word) => stringOf(word) ?? "");
  const start = scriptStart(texts);
  const ownForms = [...EXPANDED_BY].flatMap(([form, name]) => (texts.some((text) => text.includes(name)) ? form : []));
  const byProgram = ({ form }: Form): boolean => ownForms.includes(form);
  // A shell finds `CLAUDE_PROJECT_DIR` among the server's own variables.
  const byShell = ({ worksIn, form }: Form): boolean => worksIn === "script" || form === "${CLAUDE_PROJECT_DIR}";
  const runsFile = INTERPRETER.test(texts[0] ?? "") && /^[^-].*\.\w+$/u.test(texts[1] ?? "");
  return words.map((value, index) => ({
    key: index > 0 && read("args") ? "args" : "command",
    value,
    isVital: () => index === 0 || (index === 1 && runsFile),
    isFilled: index === 0 ? undefined : index >= start ? byShell : byProgram,
  }));
}

function slotsOf(launch: Launch): Slot[] {
  const slotAt = (key: string, isVital: Slot["isVital"]): Slot[] => {
    const value = launch.read(key);
    return value ? [{ key, value, isVital }] : [];
  };
  return [
    ...slotsInWords(launch),
    ...["url", "httpUrl"].flatMap((key) => slotAt(key, (offset) => offset === 0)),
    ...slotAt("cwd", () => true),
    ...MAPS.flatMap((key) => entriesOf(launch.read(key)).map(({ value }) => ({ key, value }))),
  ];
}

function receivedFor({ form }: Form, key: string, { fills, emptiesIn }: Placeholders): string {
  if (form === "${env:NAME}" && fills.includes("{env:NAME}")) return "a `$` before the value";
  return form.startsWith("${") && emptiesIn?.includes(key) ? "nothing in its place" : "it as written";
}

/** The advice, and the text to put in the place of a match where there is one that means the same. */
function respell(
  { means }: Form,
  match: RegExpExecArray,
  key: string,
  { spellings, advice }: Placeholders,
): { advice: string; meant?: string; text?: string } {
  const [, name, fallback] = match;
  const meant = spellings[means];
  if (meant === undefined) {
    const { variable } = spellings;
    if (means === "default" && variable) return { advice: `Write \`${variable}\`, which takes no default.` };
    const isVariable = means === "variable" || means === "default";
    return { advice: (isVariable ? advice?.[key] : undefined) ?? "Write out its value." };
  }
  const text = meant.replace(/NAME|default/gu, (part) => (part === "NAME" ? name : fallback) ?? "");
  const lacksName = name === undefined && meant.includes("NAME");
  return { advice: `Write \`${meant}\`.`, meant, text: lacksName ? undefined : text };
}

function* checkSlot(slot: Slot, { plugin, dialect }: Launch, source: string): Faults<typeof MESSAGES> {
  const { key, value, isVital, isFilled } = slot;
  const { placeholders } = dialect;
  if (!placeholders) return;
  for (const one of FORMS) {
    const { form, pattern, worksIn } = one;
    if (placeholders.fills.includes(form) || (worksIn === "plugin" && plugin) || isFilled?.(one)) continue;
    if (one.mixes?.some((part) => !placeholders.fills.includes(part))) continue;
    if (form === "~" && placeholders.takesTildeIn?.includes(key)) continue;
    const match = pattern.exec(stringOf(value) ?? "");
    const [word] = locateWords(source, value, match ? [match[0]] : []);
    if (!match || !word) continue;
    const { range, isExact } = word;
    const { advice, meant, text } = respell(one, match, key, placeholders);
    yield {
      id: isVital?.(match.index) && !dialect.isUnmeasured ? "unexpandedTarget" : "unexpandedPlaceholder",
      range,
      data: { key, form, advice, received: receivedFor(one, key, placeholders) },
      suggest: suggestEdit(meant, isExact && text !== undefined ? { range, text } : undefined),
    };
  }
}

export const serverPlaceholders = defineVisitor({
  messages: MESSAGES,
  visit: {
    *Server({ launch, extent }, { text }) {
      for (const fault of launch ? slotsOf(launch).flatMap((slot) => [...checkSlot(slot, launch, text)]) : []) {
        yield fault.id === "unexpandedTarget" ? { ...fault, lost: extent } : fault;
      }
    },
  },
});
