// A visitor finds the faults of one subject, and has the words for them.
import type { Effect, Fault } from "./fault.js";
import type { File } from "./host.js";
import type { Node, Nodes } from "./nodes.js";

/** The message for each fault, under its usual effect. `{{reader}}` is the program that suffers. */
export type Messages = Readonly<Partial<Record<Effect, Readonly<Record<string, string>>>>>;

type IdIn<Words extends Messages> = { [Group in keyof Words]: keyof Words[Group] }[keyof Words] & string;
export type FaultIn<Words extends Messages> = Fault<IdIn<Words>>;
export type Faults<Words extends Messages> = Generator<FaultIn<Words>>;

/** A fault to which its caller adds the range. */
export type Unplaced<Words extends Messages> = Omit<FaultIn<Words>, "range"> | undefined;

export interface Visitor<Words extends Messages = Messages, Visited = never, Found = Fault> {
  /** For an oddity of one host: its id, or some of its kinds of file as `host/kind`. */
  readonly only?: readonly string[];
  readonly messages: Words;
  /** `nodes` are all those of the file. */
  readonly visit: {
    readonly [Type in keyof Nodes]?: (node: Nodes[Type], file: Visited, nodes: readonly Node[]) => Iterable<Found>;
  };
}

export function defineVisitor<Words extends Messages, Visited = File>(
  visitor: Visitor<Words, Visited, NoInfer<FaultIn<Words>>>,
): Visitor {
  return visitor;
}

/** A visitor of whole files, for what only one host does. */
export function defineOddity<Words extends Messages>(
  only: readonly string[],
  messages: Words,
  check: (file: never) => Iterable<NoInfer<FaultIn<Words>>>,
): Visitor {
  return { only, messages, visit: { File: (_, file) => check(file) } };
}
