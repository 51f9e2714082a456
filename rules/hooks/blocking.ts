// Guards that run, and cannot stop the call. A hook before a call may only watch, so each shows that it means to block.
import { scalarOf } from "../../lib/document/values.js";
import { isBeforeCall } from "../../lib/model/hook-dialect.js";
import type { Hook } from "../../lib/model/hooks.js";
import type { File } from "../../lib/model/host.js";
import { STDERR, type Code } from "../../lib/model/shell/code.js";
import { readShellCommand, type Argument, type ShellCommand } from "../../lib/model/shell/command.js";
import { defineVisitor, type Faults } from "../../lib/model/visitor.js";
import type { Range } from "../../parsers/tree.js";
import {
  blocksOnFailure,
  codeIn,
  commandIn,
  exitsWith,
  failsClosed,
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
    failsAfterRefusal:
      "{{reader}} reads no answer from a hook that fails, so the call goes ahead. Use `exit 0` after it.",
  },
  inert: {
    textBlocks:
      "{{reader}} takes text that is no JSON for a refusal, so this hook blocks every call that it matches. Print it to stderr.",
    neverAllows:
      'With `failClosed`, silence blocks too, so this hook blocks every call that it matches. Print `{"permission": "allow"}` for the rest.',
  },
};

type Found = Faults<typeof MESSAGES>;

/** The last word of a name says what a program is: `tdd-guard` is a guard, and `guard-log` is not. */
const NAME_OF_GUARD = /(?:^|[/_-])guard(?:\.\w+)?$/u;
const PRINTERS = ["echo", "printf"];
/** These write to stderr only when they fail. */
const PLAIN_PROGRAMS = [...PRINTERS, "exit", "grep", "jq", "cat", "read", "[", "test", "true"];
/** These calls neither print nor decide anything. `set -x` would print. */
const IDLE_CALL = /^(?:set -[eu]*(?: ?-?o pipefail)?|git rev-parse --show-toplevel|)$/u;
const REASON_THEN_EXIT = />&2\s{0,9}(?:;|&&)\s{0,9}exit 2/u;
/** Each of these ends a script with 1. */
const FAILS = /exit[ (]+1\b|exit\(f?["']|\b(?:throw|raise) /u;
/** A log that cannot be written, or a folder that cannot be entered, is no verdict on the call. */
const OWN_FAILURE = /(?:>>|\bcd ) *[^\s;|&]+ *\|\| *exit 1\b/gu;
const REFUSES_THEN_FAILS = /\bpermission\W{1,9}deny\b[^\n;]{0,300}[;\s]{1,40}(?:\w{1,20}\.)?exit[ (]+[13]\b/u;
/** An answer other than a refusal, or one that is put together or read from a file. */
const MAY_ALLOW = /allow|continue|\{\s*\}|\.json|\bpermission\b(?!\W{1,9}deny)/iu;
const APPROVES = /(?:behavior|decision|permission)\W{1,9}(?:allow|approve)\b/iu;
const MAY_REFUSE = /deny|block|\bask\b/iu;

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

/** Whether all that a hook runs can be read as shell code, in which each call passes a test. */
function runsOnly(hook: HookCommand, test: (call: readonly Argument[], shell: ShellCommand) => boolean): boolean {
  const isScript = (word: Argument): boolean => hook.scripts.some((script) => script.word.text === word.text);
  const isIdle = (call: readonly Argument[]): boolean => IDLE_CALL.test(call.map(({ text }) => text).join(" "));
  const scripts = codeIn(hook).slice(1);
  return (
    scripts.length === hook.scripts.length &&
    [hook.shell, ...scripts.map(({ code }) => readShellCommand(code.text))].every((shell) =>
      shell?.calls.every((call) => isIdle(call) || call.some(isScript) || test(call, shell)),
    )
  );
}

function isPlain([program]: readonly Argument[]): boolean {
  return PLAIN_PROGRAMS.includes(program?.literal ?? "");
}

function isSilent(call: readonly Argument[], { capturedCalls }: ShellCommand): boolean {
  const [program, option] = call;
  if (program && capturedCalls.includes(program.offset)) return isPlain(call);
  const name = program?.literal ?? "";
  return ["exit", "[", "test"].includes(name) || (name === "grep" && /^-\w*q/u.test(option?.text ?? ""));
}

function* checkReason(hook: HookCommand, shell: ShellCommand): Found {
  const needsStderr = hook.site.dialect.blocking.reason === "stderr";
  const all = codeIn(hook);
  const exiting = all.find(({ code }) => code.exitsWithTwo);
  if (!exiting) return;
  const isOnStdout = exiting !== all[0] && exiting.code.givesReasonOnStdout;
  const lacksReason =
    !all.some(({ code }) => STDERR.test(code.text)) &&
    (needsStderr ? isOnStdout || runsOnly(hook, isPlain) : runsOnly(hook, isSilent));
  if (lacksReason) yield { id: "noReason", range: exiting === all[0] ? rangeOf(hook, "exit 2") : exiting.range };

  const exit = shell.calls.findIndex(([program, code]) => program?.literal === "exit" && code?.literal === "2");
  const printed = printedBefore(hook, shell, REASON_THEN_EXIT.test(hook.command) ? exit - 1 : exit);
  if (!needsStderr && printed?.literal?.startsWith("{") && !printed.literal.includes("decision")) {
    yield { id: "jsonBeatsExit", range: rangeOf(hook, printed.text) };
  }
}

/** Whether its code may block in a way that is not read, as through a script that one of its scripts runs. */
function mayBlockUnseen(hook: HookCommand): boolean {
  const all = codeIn(hook);
  return all.some(({ code }) => code.mayBlockOtherwise) || all.slice(1).some(({ code }) => code.runsScript);
}

/** In a script, `exit 1` may only report that the script itself has failed, so there it takes words of refusal. */
function findRefusalByOne(hook: HookCommand): Range | undefined {
  const all = codeIn(hook);
  const blocksOtherwise = all.some(({ code }) => /exit\W+2|exit "?\$|decision/iu.test(code.text));
  if (blocksOtherwise || hook.site.dialect.blocking.exitCodes.includes(1)) return undefined;
  const isOwnFailure = !hook.command.replace(OWN_FAILURE, "").includes("exit");
  if (hook.scripts.length === 0 && exitsWith(hook, "1") && !isOwnFailure) return rangeOf(hook, "exit 1");
  if (all.length <= hook.scripts.length || mayBlockUnseen(hook)) return undefined;
  return all.find(({ code }) => code.refusesWithOne && !REFUSES_THEN_FAILS.test(code.text))?.range;
}

function* checkAnswers(hook: HookCommand, shell: ShellCommand): Found {
  const { answers, exitCodes, isStrict } = hook.site.dialect.blocking;
  if (!answers || mayBlockUnseen(hook)) return;
  const all = codeIn(hook);
  const failureBlocks = exitCodes.includes(1) || failsClosed(hook);
  if (all.some(({ code: { text } }) => (failureBlocks && FAILS.test(text)) || answers.unless?.test(text))) return;
  const refusals = all.flatMap(({ code, range }) => code.refusals.map((refusal) => ({ refusal, range })));
  const [first] = refusals;
  if (first && refusals.every(({ refusal }) => answers.ignored.includes(refusal))) {
    const { refusal, range } = first;
    yield { id: "ignoredRefusal", range, data: { refusal, advised: answers.advised }, spares: sparedBy(hook, refusal) };
    return;
  }
  const answer = shell.calls.findIndex((call) => /^\{.*"(?:deny|block)"/su.test(printedBy(call) ?? ""));
  const text = answer > 0 && !isStrict ? printedBefore(hook, shell, answer) : undefined;
  if (text?.literal?.trim()) yield { id: "textBeforeJson", range: rangeOf(hook, text.text) };
}

/** Whether all that a hook runs can be read, and none of it could print an answer that lets a call through. */
function neverAllows(hook: HookCommand): boolean {
  // A script that cannot run has that for its fault.
  if (hook.scripts.some(({ failure }) => failure)) return false;
  return !codeIn(hook).some(({ code }) => MAY_ALLOW.test(code.text)) && runsOnly(hook, isPlain);
}

function* checkStrictly(hook: HookCommand, { calls }: ShellCommand): Found {
  const failing = codeIn(hook).find(({ code }) => REFUSES_THEN_FAILS.test(code.text));
  const printsText = calls.length === 1 && /^[a-z]/iu.test(printedBy(calls[0]) ?? "") && !hook.command.includes(">");
  if (failing) yield { id: "failsAfterRefusal", range: failing.range };
  else if (printsText) yield { id: "textBlocks", range: hook.value.range };
}

function* checkBlocking(hook: HookCommand, shell: ShellCommand): Found {
  const { reason, isStrict } = hook.site.dialect.blocking;
  const isAsync = honouredAt(hook.hook, "async");
  if (isAsync && scalarOf(isAsync.value) === true) {
    if (meansToBlock(hook)) yield { id: "asyncGuard", range: isAsync.keyRange };
    return;
  }
  if (failsClosed(hook)) {
    const [refusal] = checkAnswers(hook, shell);
    if (refusal) yield refusal;
    else if (neverAllows(hook)) yield { id: "neverAllows", range: hook.value.range };
  }
  if (blocksOnFailure(hook)) return;
  const range = findRefusalByOne(hook);
  if (range) yield { id: "wrongExitCode", range };
  else if (isStrict) yield* checkStrictly(hook, shell);
  if (reason) yield* checkReason(hook, shell);
  yield* checkAnswers(hook, shell);
}

/** Whether a hook before a call answers, and never with a refusal. It then lets more happen, and guards nothing. */
export function onlyApproves(hook: Hook, file: File): boolean {
  const command = commandIn(hook, file);
  if (!command || blocksOnFailure(command) || mayBlockUnseen(command)) return false;
  const texts = codeIn(command).map(({ code }) => code.text);
  const isAllRead = texts.length > command.scripts.length;
  const mayRefuse = texts.some((text) => FAILS.test(text) || MAY_REFUSE.test(text));
  return isAllRead && !mayRefuse && texts.some((text) => APPROVES.test(text));
}

export const hookBlocking = defineVisitor({
  messages: MESSAGES,
  visit: {
    Hook: onCommands((hook) => (hook.shell && isBeforeCall(hook.hook.event) ? checkBlocking(hook, hook.shell) : [])),
  },
});
