import { posix } from "node:path";
import type { Range } from "../../parsers/tree.js";
import { documentIn, missingKeyRange, type DataText } from "../document/files.js";
import { entryAt, valueRange } from "../document/values.js";
import type { Loss } from "./fault.js";
import type { Place } from "./place.js";

export type GrantedTools =
  | { readonly allExcept: readonly string[] }
  | {
      readonly only: readonly string[];
      /** Tools that are taken out of a server in `only`. */
      readonly except?: readonly string[];
    };

/** What a definition does once it runs. */
export interface Behaviour {
  /** `inherit` is the caller's. Absent where it cannot be known. */
  readonly model?: string;
  readonly effort?: string;
  readonly tools?: GrantedTools;
  /** Why it differs from what its file says. */
  readonly notes?: readonly (string | undefined | false)[];
}

/** Something else with a definition's name. */
export interface Rival {
  /** Starts a sentence, as a path in backticks can. */
  readonly label: string;
  /** The name that they share, where the definition is listed under another. */
  readonly name?: string;
  readonly loss: Loss;
  /** The host loads one of the two, and the files do not say which. */
  readonly isUncertain?: boolean;
}

/** What `status` lists. Whether it works is told by the faults around it. */
export interface Thing {
  /** The text that it stands in. Absent for one that is the whole file, or is written in another. */
  readonly extent?: Range;
  /** The agent, skill or command for which alone it holds. */
  readonly owner?: string;
  /** Why it is off though nothing is wrong with it, as a clause. */
  readonly offBecause?: string;
}

/** An agent, a skill or a command. */
export interface Definition extends Thing {
  readonly type: "Definition";
  readonly kind: "agent" | "skill" | "command";
  readonly name: string;
  /** Where its name is written, or else where a key that it lacks is reported. */
  readonly range: Range;
  readonly rival?: Rival;
  /** Another definition stands for the same agent, to which this one only adds. */
  readonly isSecondary?: boolean;
  readonly behaviour?: () => Behaviour;
}

export const ONE_OF_TWO: Omit<Rival, "label"> = {
  loss: { effect: "notLoaded", does: "loads only one of the two" },
  isUncertain: true,
};

export const ONLY_THE_OTHER: Loss = { effect: "notLoaded", does: "uses only that one" };

/** Names another file in a message. */
export function labelOf({ root }: Pick<Place, "root">, path: string): string {
  return `\`${posix.relative(root, path)}\``;
}

/** Where a definition that is a whole file has its name. */
export function nameRangeIn(file: DataText): Range {
  const entry = entryAt(documentIn(file).root, "name");
  return entry ? valueRange(entry) : missingKeyRange(file);
}

/** A name also stands for its tool with any specifier, for an MCP server's tools, and for what a final `*` matches. */
export function coversTool(wide: string, narrow: string): boolean {
  const spelledOut = (name: string): string => (/^mcp__(?!.*(?:__|\*))/u.test(name) ? `${name}__*` : name);
  const [outer, inner] = [spelledOut(wide), spelledOut(narrow)];
  return outer === inner || inner.startsWith(outer.endsWith("*") ? outer.slice(0, -1) : `${outer}(`);
}
