import { posix } from "node:path";
import { types } from "node:util";
import { printable } from "../../document/text.js";

/** A central approval of `model: inherit` for one file. */
export interface Justification {
  readonly file: string;
  readonly why: string;
  readonly rationale: string | RegExp;
}

export interface JustifiedOption {
  readonly justified?: readonly Justification[];
}

export interface Approval {
  readonly file: string;
  readonly pattern: RegExp;
}

/** Throws on an invalid pattern: it is the config that is wrong, not any file. */
export function readApprovals(justified: readonly Justification[]): Approval[] {
  return justified.map(({ file, rationale }, index) => {
    try {
      if (typeof rationale !== "string" && !types.isRegExp(rationale)) {
        throw new TypeError("Expected a string or a RegExp");
      }
      const pattern = typeof rationale === "string" ? new RegExp(rationale, "m") : rationale;
      return { file: posix.normalize(file.replaceAll("\\", "/")), pattern };
    } catch (cause) {
      throw new Error(
        printable(`justified[${String(index)}] (${file}) has an invalid \`rationale\`. ${(cause as Error).message}`),
        { cause },
      );
    }
  });
}

export function stillApplies({ pattern }: Approval, text: string): boolean {
  return text.replaceAll("\r\n", "\n").search(pattern) !== -1;
}
