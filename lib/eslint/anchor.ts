// Every run lints the ESLint config, so it carries the findings about files that are missing or never reached.
import type { Checkable } from "../../rules/rule.js";
import { mentionOf, restOfLine } from "../document/edits.js";
import { groupBy } from "../document/groups.js";
import { FILE_TYPES, type OwnedType } from "../hosts/classify.js";
import { identify } from "../hosts/links.js";
import { defineCheck } from "../hosts/shared/check.js";
import type { Folders } from "../hosts/shared/host.js";
import { readApprovals, type JustifiedOption } from "../hosts/shared/justifications.js";
import { inspect } from "../project/disk.js";
import { normalizePath, relativeTo } from "../project/paths.js";
import type { Coverage, Hidden } from "./coverage/causes.js";
import type { Settings } from "./settings.js";

export interface Anchor extends Checkable {
  readonly text: string;
  readonly root: string;
  readonly ownFolders: Folders;
  readonly required: Settings["required"];
  readonly coverage: Coverage;
}

const checkScan = defineCheck(
  ["missingFolder", "nothingFound", "missingKind"],
  function* ({ root, text, ownFolders, required, coverage }: Anchor, { kinds }: { kinds?: readonly string[] }) {
    const named = Object.values(ownFolders).flatMap((folders = []) => folders);
    const missing = named.filter((folder) => !inspect(`${root}/${folder}`).content?.isDirectory());
    for (const folder of missing) yield { type: "missingFolder", range: mentionOf(text, folder), data: { folder } };
    if (missing.length > 0) return;

    const range = restOfLine(text, 0);
    // A preset asks for a file of its own host. The option asks for one of any host.
    const wanted = kinds ?? Object.keys(required ?? {});
    if (wanted.length === 0 && !coverage.includes(() => true)) yield { type: "nothingFound", range };
    for (const name of wanted) {
      const isNamed = ({ id, kind }: OwnedType): boolean => name === id || name === kind;
      const { counts, host, kind } = FILE_TYPES.find(isNamed) ?? {};
      const isWanted = (type: OwnedType): boolean =>
        isNamed(type) || (kind === "agent" && type.host === host && type.holdsAgents === true);
      if (counts && !coverage.includes(({ type }) => isWanted(type))) {
        yield { type: "missingKind", range, data: { kind: `${counts.noun} (\`${counts.example}\`)` } };
      }
    }
  },
);

/** One change to a config brings back all files with the same remedy. */
function remedyOf({ place, cause }: Hidden): string {
  return "patterns" in cause ? `${cause.type} ${place.root}` : JSON.stringify(cause);
}

function writeIgnores(group: readonly Hidden[]): string {
  const patterns = new Set(group.flatMap(({ cause }) => ("patterns" in cause ? cause.patterns : [])));
  return `{ ignores: [${Array.from(patterns, (pattern) => JSON.stringify(pattern)).join(", ")}] }`;
}

const checkHidden = defineCheck(
  [
    "hiddenByIgnores",
    "hiddenByFolderName",
    "hiddenByFileName",
    "hiddenByFlag",
    "hiddenByScript",
    "hiddenByInstance",
    "cannotBeOpened",
    "hiddenByFiles",
    "hiddenByProcessor",
    "hiddenByOwnConfig",
    "hiddenByLink",
    "coverageUnknown",
  ],
  function* ({ root, text, coverage }: Anchor) {
    for (const group of groupBy(coverage.findHidden(), remedyOf).values()) {
      const [{ place, cause }] = group;
      const files = `\`${relativeTo(root, place.path)}\`${group.length > 1 ? ` and ${String(group.length - 1)} more` : ""}`;
      const { type, patterns, ...details } = { patterns: undefined, ...cause };
      yield { type, range: restOfLine(text, 0), data: { files, line: patterns && writeIgnores(group), ...details } };
    }
  },
);

const checkApprovedFiles = defineCheck(
  ["approvedFileMissing", "notAnAgent"],
  function* ({ root, text, ownFolders }: Anchor, { justified = [] }: JustifiedOption) {
    for (const { file } of readApprovals(justified)) {
      const path = normalizePath(file, root);
      const stats = inspect(path).content;
      if (stats?.isFile() && identify(path, ownFolders)?.kind === "agent") continue;
      yield { type: stats ? "notAnAgent" : "approvedFileMissing", range: mentionOf(text, file), data: { file } };
    }
  },
);

export const ANCHOR_CHECKS: Checkable["checks"] = [checkScan, checkHidden, checkApprovedFiles];
