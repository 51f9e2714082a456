// Guards that run, and cannot stop the call. A hook before a call may only watch, so each shows that it means to block.
import { scalarOf } from "../../lib/document/values.js";
import { isBeforeCall } from "../../lib/model/hook-dialect.js";
import type { Code } from "../../lib/model/shell/code.js";
import type { Argument, ShellCommand } from "../../lib/model/shell/command.js";
import { defineVisitor, type Faults } from "../../lib/model/visitor.js";
import {
  blocksOnFailure,
  codeIn,
  exitsWith,
  honouredAt,
  onCommands,
  rangeOf,
  sparedBy,
  type HookCommand,
} from "./command.js";

const MESSAGES = {
  limitLost: {
    asyncGuard:
      "{{reader}} does not wait for an `async` hook, so the call goes ahead whatever it decides. Remove the key.",
    wrongExitCode: "Exit code 1 does not block a call, so after `exit 1` it goes ahead. Use `exit 2`.",
    noReason:
      "{{reader}} heeds `exit 2` only with a reason, so the call goes ahead. Print one to stderr, as with `>&2`.",
    jsonBeatsExit:
      "{{reader}} goes by this JSON and not by the exit code, so the call goes ahead. Do not print it before `exit 2`.",
    ignoredRefusal: "{{reader}} does not stop a call over `{{refusal}}`, so it goes ahead. Print `{{advised}}`.",
    textBeforeJson:
      "With this text before the JSON, {{reader}} reads no answer, so the call goes ahead. Print it to stderr.",
  },
};

type Found = Faults<typeof MESSAGES>;

/** The last word of a name says what a program is: `tdd-guard` is a guard, and `guard-log` is not. */
const NAME_OF_GUARD = /(?:^|[/_-])guard(?:\.\w+)?$/u;
const PRINTERS = ["echo", "printf"];
/** These write to stderr only when they fail. */
const PLAIN_PROGRAMS = [...PRINTERS, "exit", "grep", "jq", "cat", "read", "[", "test", "true"];

function meansToBlock(hook: HookCommand): boolean {
  const refuses = ({ exitsWithTwo, refusals }: Code): boolean =>
    exitsWithTwo || refusals.some((one) => one !== "unknown");
  // Of a program that cannot be read, only the name tells. An argument could give it another job.
  const [program, ...rest] = hook.shell?.calls.flat() ?? [];
  const isNamedSo = hook.scripts.length === 0 && rest.length === 0 && NAME_OF_GUARD.test(program?.literal ?? "");
  return isNamedSo || codeIn(hook).some(({ code }) => refuses(code));
}

function printedBy([program, text]: readonly Argument[] = []): string | undefined {
  return PRINTERS.includes(program?.literal ?? "") ? text?.literal : undefined;
}

/** What is printed just before a call, where nothing can come between or send it elsewhere. */
function printedBefore({ command }: HookCommand, shell: ShellCommand, index: number): Argument | undefined {
  const before = shell.calls[index - 1];
  const between = command.slice(before?.[0]?.offset, shell.calls[index]?.[0]?.offset);
  const isInLine = /^(?:[^>|&;]|&&|;\s*$)*$/u.test(between) && !/\b(?:fi|esac|done|else)\b/u.test(between);
  return isInLine && printedBy(before) !== undefined ? before?.[1] : undefined;
}

function* checkReason(hook: HookCommand, shell: ShellCommand): Found {
  const { reason } = hook.site.dialect.blocking;
  const { calls } = shell;
  const exit = calls.findIndex(([program, code]) => program?.literal === "exit" && code?.literal === "2");
  const isPlain = calls.every(([program]) => PLAIN_PROGRAMS.includes(program?.literal ?? ""));
  const isSilent = calls.every(([program, option]) => {
    const name = program?.literal ?? "";
    return ["exit", "[", "test"].includes(name) || (name === "grep" && /^-\w*q/u.test(option?.text ?? ""));
  });
  const lacksReason = reason === "stderr" ? isPlain && !/>&2|stderr/u.test(hook.command) : isSilent;
  const printed = exit > 0 ? printedBefore(hook, shell, exit) : undefined;
  if (exit !== -1 && lacksReason) yield { id: "noReason", range: rangeOf(hook, "exit 2") };
  else if (reason === "anywhere" && printed?.literal?.startsWith("{") && !printed.literal.includes("decision")) {
    yield { id: "jsonBeatsExit", range: rangeOf(hook, printed.text) };
  } else if (reason === "stderr" && !hook.command.includes(">&2")) {
    const script = codeIn(hook)
      .slice(1)
      .find(({ code }) => code.givesReasonOnStdout);
    if (script) yield { id: "noReason", range: script.range };
  }
}

function* checkAnswers(hook: HookCommand, shell: ShellCommand): Found {
  const { answers, exitCodes } = hook.site.dialect.blocking;
  const all = answers ? codeIn(hook) : [];
  const blocksByExit = ({ mayBlockOtherwise, text }: Code): boolean =>
    mayBlockOtherwise || (exitCodes.includes(1) && /exit[ (]+1\b/u.test(text));
  if (!answers || all.some(({ code }) => blocksByExit(code))) return;
  const refusals = all.flatMap(({ code, range }) => code.refusals.map((refusal) => ({ refusal, range })));
  const [first] = refusals;
  if (first && refusals.every(({ refusal }) => answers.ignored.includes(refusal))) {
    const { refusal, range } = first;
    yield { id: "ignoredRefusal", range, data: { refusal, advised: answers.advised }, spares: sparedBy(hook, refusal) };
    return;
  }
  const answer = shell.calls.findIndex((call) => /^\{.*"(?:deny|block)"/su.test(printedBy(call) ?? ""));
  const text = answer > 0 ? printedBefore(hook, shell, answer) : undefined;
  if (text?.literal?.trim()) yield { id: "textBeforeJson", range: rangeOf(hook, text.text) };
}

function* checkBlocking(hook: HookCommand, shell: ShellCommand): Found {
  const { command, scripts, site } = hook;
  const { exitCodes, reason } = site.dialect.blocking;
  const isAsync = honouredAt(hook.hook, "async");
  if (isAsync && scalarOf(isAsync.value) === true) {
    if (meansToBlock(hook)) yield { id: "asyncGuard", range: isAsync.keyRange };
    return;
  }
  if (blocksOnFailure(hook)) return;
  const blocksOtherwise = exitCodes.includes(1) || scripts.length > 0 || /exit\W+2|exit "?\$|decision/iu.test(command);
  if (exitsWith(hook, "1") && !blocksOtherwise) yield { id: "wrongExitCode", range: rangeOf(hook, "exit 1") };
  if (reason) yield* checkReason(hook, shell);
  yield* checkAnswers(hook, shell);
}

export const hookBlocking = defineVisitor({
  messages: MESSAGES,
  visit: {
    Hook: onCommands((hook) => (hook.shell && isBeforeCall(hook.hook.event) ? checkBlocking(hook, hook.shell) : [])),
  },
});
