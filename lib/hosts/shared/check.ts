import type { Range } from "../../../parsers/tree.js";
import type { Edit } from "../../document/edits.js";

/** What fills the placeholders of a message. */
export type Data = Readonly<Record<string, string | number | undefined>>;

/** Absent where the edit cannot be made safely. */
export type Edits = Edit | readonly Edit[] | undefined;

export interface Suggestion {
  readonly type: string;
  readonly data?: Data;
  /** Without one, the suggestion is not offered. */
  readonly fix: Edits;
}

/** One thing that is wrong with a file. Exactly one rule reports each `type`, and has the words for it. */
export interface Fault<Type extends string = string> {
  readonly type: Type;
  readonly range: Range;
  readonly data?: Data;
  /** The name by which a rule's `allow` option accepts it. */
  readonly subject?: string;
  /** The host refuses the whole file over it. */
  readonly isFatal?: boolean;
  readonly fix?: Edits;
  /** Why it lacks the fix that an option asked for, as a clause. */
  readonly whyNoFix?: string;
  readonly suggest?: readonly Suggestion[];
}

export type Faults<Types extends readonly string[]> = Generator<Fault<Types[number]>>;

/** A function from a file to its faults. `options` are those of the rule that asks. */
export interface Check<File> {
  /** Every type of fault that it can find. The presets are derived from these. */
  readonly types: readonly string[];
  run(file: File, options: object): Iterable<Fault>;
}

export function defineCheck<File, const Type extends string>(
  types: readonly Type[],
  run: (file: File, options: never) => Iterable<Fault<NoInfer<Type>>>,
): Check<File> {
  return { types, run: run as Check<File>["run"] };
}

/** A check for each of whose faults the host refuses the whole file. */
export function defineRefusal<File, const Type extends string>(
  types: readonly Type[],
  run: (file: File, options: never) => Iterable<Fault<NoInfer<Type>>>,
): Check<File> {
  return defineCheck(types, (file: File, options) =>
    Array.from(run(file, options), (fault) => ({ isFatal: true, ...fault })),
  );
}
