import { posix } from "node:path";
import { types } from "node:util";
import { printable } from "../../document/text.js";
import { isSameFile } from "../../project/disk.js";
import { configFoldersAbove } from "../../project/eslint-config.js";
import { normalizePath } from "../../project/paths.js";
import type { File } from "../host.js";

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
  readonly why: string;
  readonly pattern: RegExp;
}

/** Throws on an invalid pattern: it is the config that is wrong, not any file. */
export function readApprovals(justified: readonly Justification[]): Approval[] {
  return justified.map(({ file, why, rationale }, index) => {
    try {
      if (typeof rationale !== "string" && !types.isRegExp(rationale)) {
        throw new TypeError("Expected a string or a RegExp");
      }
      const pattern = typeof rationale === "string" ? new RegExp(rationale, "m") : rationale;
      return { file: posix.normalize(file.replaceAll("\\", "/")), why, pattern };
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

/** Whether a path in a rule's options names the file. */
export function isNamedBy(written: string, { path, cwd }: Pick<File, "path" | "cwd">): boolean {
  return configFoldersAbove(path, cwd).some((folder) => isSameFile(normalizePath(written, folder), path));
}

/** The approvals of one file. Absent where the team keeps no list. */
export function approvalsOf(file: File): Approval[] | undefined {
  const { justified }: JustifiedOption = file.team.options["no-silent-inherit"] ?? {};
  return justified && readApprovals(justified).filter((approval) => isNamedBy(approval.file, file));
}
