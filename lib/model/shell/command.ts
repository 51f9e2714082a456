// Reads a hook's command as the shell will.
import type { AndOr, Command, SyntaxNode, Word, WordPart } from "unbash";
import { unbash } from "../../../parsers/libraries.js";

/** Far above any real command. Aliases could repeat a longer one thousands of times. */
const MAX_COMMAND_LENGTH = 10_000;
const BRANCHES = ["If", "Case", "While", "For", "Function", "TestCommand"];
const TESTS = ["[", "test", "command", "which", "type"];

/** It is read as a variable, since it stands for a folder as one does. */
export const REPOSITORY_TOP = "(git rev-parse --show-toplevel)";

/** One word of a command. */
export interface Argument {
  /** As it is written, and where in the command that starts. */
  readonly text: string;
  readonly offset: number;
  /** The variable that it starts with. */
  readonly variable?: string;
  readonly isUnquoted?: boolean;
  /** The rest, less its quotes. Absent if only running the command would tell. */
  readonly literal?: string;
}

export interface ShellCommand {
  /** The words of each simple command, in order. */
  readonly calls: readonly (readonly Argument[])[];
  /** The variables that it reads, with no fallback, and does not set. */
  readonly inputs: ReadonlySet<string>;
  /** Some call may not be made, or its failure is provided for. */
  readonly isConditional: boolean;
  /** The offsets of the calls whose failure ends the command with `exit 2`. */
  readonly blockingCalls: readonly number[];
  /** The offsets of the calls whose output goes into a pipe or a variable. */
  readonly capturedCalls: readonly number[];
  readonly hasBashTest: boolean;
}

/** In the order written. It does not recurse, because a long sum nests deeper than the call stack goes. */
function nodesIn(root: SyntaxNode): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    const children: SyntaxNode[] = [];
    unbash().forEachChild(node, (child) => void children.push(child));
    nodes.push(node);
    waiting.push(...children.reverse());
  }
  return nodes;
}

function variableOf(node: SyntaxNode | undefined): string | undefined {
  if (node?.type === "SimpleExpansion") return node.text.slice(1);
  if (node?.type === "CommandExpansion") return node.text === `$${REPOSITORY_TOP}` ? REPOSITORY_TOP : undefined;
  if (node?.type !== "ParameterExpansion") return undefined;
  const hasFallback = node.operation?.type === "Default" && node.operation.operand.text !== "";
  return hasFallback ? undefined : node.parameter;
}

/** A backslash between two names is meant to separate them, though the shell drops it. */
const WINDOWS_PATH = /^[\w.-]+(?:\\[\w.-]+)+$/u;

function toArgument({ text, value, pos: offset, parts }: Word): Argument {
  if (WINDOWS_PATH.test(text)) return { text, offset, literal: text };
  if (!parts) return { text, offset, literal: value };
  const flat = parts.flatMap((part): readonly WordPart[] => (part.type === "DoubleQuoted" ? part.parts : [part]));
  const [first] = flat;
  const variable = first?.type === "ParameterExpansion" && first.operation ? undefined : variableOf(first);
  const rest = flat.slice(variable === undefined ? 0 : 1);
  const pieces = rest.flatMap((part) => (part.type === "Literal" || part.type === "SingleQuoted" ? part.value : []));
  const literal = pieces.length === rest.length ? pieces.join("") : undefined;
  return { text, offset, variable, isUnquoted: variable !== undefined && parts[0] === first, literal };
}

function wordsOf({ name, args }: Command): Argument[] {
  return name ? [name, ...args.filter((word) => word.type === "Word")].map(toArgument) : [];
}

function findInputs(nodes: readonly SyntaxNode[], calls: ShellCommand["calls"]): Set<string> {
  const runs = (...programs: string[]): ShellCommand["calls"] =>
    calls.filter(([program]) => programs.includes(program?.literal ?? ""));
  if (runs(".", "source", "eval").length > 0) return new Set();
  const inInnerShells = runs("sh", "bash")
    .flatMap(([, flag, code]) =>
      flag?.text === "-c" ? [...(readShellCommand(code?.literal ?? "")?.inputs ?? [])] : [],
    )
    // An inner shell has arguments of its own.
    .filter((name) => name !== "1");
  const inputs = new Set([...nodes.flatMap((node) => variableOf(node) ?? []), ...inInnerShells]);
  for (const node of nodes) {
    if (node.type === "Assignment") inputs.delete(node.name);
    else if (node.type === "For") inputs.delete(node.name.value);
    else if (node.type === "Function") inputs.delete("1");
  }
  for (const { literal = "" } of runs("read").flat()) inputs.delete(literal);
  if (runs("set").some((words) => words.some(({ literal }) => literal === "--"))) inputs.delete("1");
  return inputs;
}

/** The code in `… || exit 2`, if that is the only fallback, and does no more than print and fail. */
function failureCodeOf({ operators, commands }: AndOr): string | undefined {
  const fallback = commands.at(-1);
  if (!fallback || operators.indexOf("||") !== operators.length - 1) return undefined;
  const calls = nodesIn(fallback)
    .filter((node) => node.type === "Command")
    .map(wordsOf);
  const [program, code] = calls.pop() ?? [];
  const onlyPrints = calls.every(([name]) => name?.text === "echo" || name?.text === "printf");
  return onlyPrints && program?.text === "exit" && /^[1-9]\d*$/u.test(code?.text ?? "") ? code?.text : undefined;
}

function providesForFailure(node: SyntaxNode): boolean {
  return node.type === "AndOr" && node.operators.includes("||") && failureCodeOf(node) === undefined;
}

function findBlockingCalls(last: SyntaxNode | undefined): number[] {
  if (last?.type !== "AndOr" || failureCodeOf(last) !== "2") return [];
  return last.commands
    .map((one) => (one.type === "Pipeline" && one.prefixes.length === 0 ? one.commands.at(-1) : one))
    .flatMap((one) => (one?.type === "Command" ? (one.name?.pos ?? []) : []));
}

function capturedCallsIn(node: SyntaxNode): number[] {
  const inner = node.type === "Pipeline" ? node.commands.slice(0, -1) : node.type === "Assignment" ? nodesIn(node) : [];
  return inner.flatMap((one) => (one.type === "Command" ? (one.name?.pos ?? []) : []));
}

/** Absent where the meaning is not certain. */
export function readShellCommand(command: string): ShellCommand | undefined {
  if (command.length > MAX_COMMAND_LENGTH) return undefined;
  const script = unbash().parse(command);
  const nodes = nodesIn(script);
  if (nodes.some((node) => node.type === "Script" && node.errors?.length)) return undefined;
  const calls = nodes.filter((node) => node.type === "Command").map(wordsOf);
  const isConditional =
    nodes.some((node) => BRANCHES.includes(node.type) || providesForFailure(node)) ||
    calls.some(([program]) => TESTS.includes(program?.literal ?? ""));
  const hasBashTest = nodes.some(({ type }) => type === "TestCommand");
  const blockingCalls = findBlockingCalls(script.commands.at(-1)?.command);
  const capturedCalls = nodes.flatMap(capturedCallsIn);
  return { calls, inputs: findInputs(nodes, calls), isConditional, blockingCalls, capturedCalls, hasBashTest };
}

/** With `args` there is no shell, and only `${…}` is filled in. */
export function readProgram(words: readonly string[]): ShellCommand {
  const call = words.map((text): Argument => {
    const [, variable, rest = ""] = /^(?:\$\{(\w+)\})?(.*)$/su.exec(text) ?? [];
    return { text, offset: 0, variable, literal: rest.includes("${") ? undefined : rest };
  });
  return {
    calls: [call],
    inputs: new Set(),
    isConditional: false,
    blockingCalls: [],
    capturedCalls: [],
    hasBashTest: false,
  };
}
