// Commands and scripts that look for a hook's input where it is not.
import { stringOf, valueAt } from "../../lib/document/values.js";
import type { Loss } from "../../lib/model/fault.js";
import { lossOf } from "../../lib/model/hooks.js";
import { INPUT_VARIABLE, inputVariablesIn, readCode, type Code } from "../../lib/model/shell/code.js";
import type { ShellCommand } from "../../lib/model/shell/command.js";
import { defineVisitor, type Faults } from "../../lib/model/visitor.js";
import { codeIn, onCommands, rangeOf, rangeOfVariable, sparedBy, type HookCommand } from "./command.js";

const MESSAGES = {
  inert: {
    emptyVariable:
      "{{reader}} never fills in `{{name}}`, so the command does not get the hook's input. Read the JSON on stdin, as with `jq`.",
    emptyInScript:
      "This script reads `{{name}}`, which {{reader}} never sets, so it does not get the hook's input. Read the JSON on stdin.",
    swallowedDollar: "In double quotes the shell drops `$1` before the program sees it. Write `\\$1`.",
    absentField: "This reads `{{field}}`, which {{reader}} does not send here, so it finds nothing. {{advice}}",
    filledDefault:
      "{{reader}} fills in `${{name}}` with its default before the shell runs, so the value that the command gives it is not seen. Test it with `[ -n … ]`.",
  },
};

type Found = Faults<typeof MESSAGES>;

const PLACEHOLDER = /\{\{file(?:_?path)?\}\}/iu;
/** A program that reads a here-string, and not the hook's input. */
const FED_BY_STRING = /\b(?:jq|grep|read)\b(?:'[^']{0,200}'|[^;|&'\n]){0,200}?<<</gu;
const ONE_PIPELINE = /^(?:echo|printf) (?!.*\|\|)[^;&\n]*$/u;

/** Whether `$1` is in the code of a program that has a `$1` of its own. */
function isDollarOfProgram({ calls }: ShellCommand): boolean {
  return calls.some(([program, ...words]) =>
    words.some(({ text }) => {
      const isInCode = /^".+"$/su.test(text) && /(?<!^"|\\)\$1/u.test(text);
      return isInCode && (/^(?:g?awk|perl)$/u.test(program?.literal ?? "") || /\.replace(?:All)?\(/u.test(text));
    }),
  );
}

function* checkVariables(hook: HookCommand, shell: ShellCommand, loss: Partial<Loss>): Found {
  const { command, variables } = hook;
  for (const name of shell.inputs) {
    if ((name !== "1" && !INPUT_VARIABLE.test(name)) || variables.includes(name)) continue;
    const range = rangeOfVariable(hook, name);
    if (name === "1" && isDollarOfProgram(shell)) yield { id: "swallowedDollar", range };
    else yield { id: "emptyVariable", range, ...loss, data: { name: `$${name}` } };
  }
  const [name] = PLACEHOLDER.exec(command) ?? [];
  if (name) yield { id: "emptyVariable", range: rangeOf(hook, name), ...loss, data: { name } };
}

/** A script may have other work to do, so it takes a refusal to show that it is there to judge its input. */
function lossIn({ hook }: HookCommand, { exitsWithTwo, refusals }: Code): Partial<Loss> {
  return hook.isGuard && (exitsWithTwo || refusals.length > 0) ? lossOf(hook, hook.handler.range) : {};
}

/** Of several commands, one that reads no input may only log. A guard is lost if no other can see the input either. */
function lossWithoutInput(hook: HookCommand): Partial<Loss> {
  const { command, scripts, loss } = hook;
  const code = readCode(command.replace(FED_BY_STRING, ""));
  if (!hook.hook.isGuard || code.mayReadStdin) return loss;
  if (ONE_PIPELINE.test(command)) return lossOf(hook.hook, hook.hook.handler.range);
  return scripts.length === 0 ? { ...loss, ...lossIn(hook, code) } : loss;
}

function* checkScripts(hook: HookCommand, isMeasured: boolean): Found {
  const [own, ...scripts] = codeIn(hook);
  if (own?.code.mayReadStdin) return;
  const isSet = (name: string): boolean => hook.variables.includes(name) || hook.command.includes(name);
  for (const { code, range } of scripts) {
    const name = code.mayReadStdin ? undefined : inputVariablesIn(code).find((one) => !isSet(one));
    if (name) yield { id: "emptyInScript", range, ...(isMeasured && lossIn(hook, code)), data: { name } };
  }
}

function* checkFields(hook: HookCommand): Found {
  const { event, group } = hook.hook;
  const { events, absentFields = [] } = hook.site.dialect;
  // The tool of a server may have any field.
  if (events.get(event)?.matches !== "tool" || /mcp|-/u.test(stringOf(valueAt(group, "matcher")) ?? "")) return;
  const all = absentFields.length > 0 ? codeIn(hook) : [];
  for (const { field, unless, advice } of absentFields) {
    // Without quotes or a dot, the name is a variable's.
    const reader = all.find(({ code }) => new RegExp(`["'.]${field}\\b`, "u").test(code.text));
    if (!reader || all.some(({ code }) => unless.test(code.text))) continue;
    const range = reader === all[0] ? rangeOf(hook, field) : reader.range;
    const data = { field, advice };
    yield { id: "absentField", range, ...lossIn(hook, reader.code), data, spares: sparedBy(hook, field) };
    return;
  }
}

function* checkDefaults(hook: HookCommand): Found {
  const assigned = new Set(hook.command.match(/\b\w+(?==)/gu));
  for (const [written, name = ""] of hook.command.matchAll(/\$\{(\w+):-/gu)) {
    if (assigned.has(name)) yield { id: "filledDefault", range: rangeOf(hook, written), data: { name } };
  }
}

export const hookInputs = defineVisitor({
  messages: MESSAGES,
  visit: {
    Hook: onCommands(function* (hook): Found {
      const { shell, site, command } = hook;
      const { emptyInputs, fillsVariables } = site.dialect.shell;
      // A command that is never run has that for its fault.
      if (!shell || site.refusedVariables?.some((name) => command.includes(`\${${name}}`))) return;
      if (emptyInputs) {
        const isMeasured = emptyInputs === "measured";
        yield* checkVariables(hook, shell, isMeasured ? lossWithoutInput(hook) : {});
        yield* checkScripts(hook, isMeasured);
      }
      if (fillsVariables) yield* checkDefaults(hook);
      yield* checkFields(hook);
    }),
  },
});
