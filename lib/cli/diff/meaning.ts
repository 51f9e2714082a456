// What a host takes from a file, which leaves out its layout and its comments.
import type { Document } from "../../../parsers/format.js";
import { EMPTY_MAPPING, type Value } from "../../../parsers/tree.js";
import { describeVerdict } from "../../../rules/findings.js";
import { documentIn } from "../../document/files.js";
import { withoutBom } from "../../document/text.js";
import { entriesOf, scalarOf, valueAt } from "../../document/values.js";
import { isFatal } from "../../model/fault.js";
import { inspect, readText } from "../../project/disk.js";
import { documentOf } from "../../project/documents.js";
import type { Opened } from "../../run/open.js";
import { judgeFile } from "../status/losses.js";
import { workingFolderOf } from "../targets.js";
import type { Side } from "./side.js";

interface Meaning {
  readonly keys: Value;
  /** What stands outside the frontmatter. */
  readonly prompt: string;
  /** Why its keys are not known. The host may well read a file that is `overLimit`. */
  readonly problem?: "unreadable" | "overLimit";
}

const NOTHING: Meaning = { keys: EMPTY_MAPPING, prompt: "" };
const SYNTAX_RULES = ["valid-frontmatter", "valid-json"];

function promptOf(text: string, { block }: Document): string {
  const pieces = block
    ? [text.slice(0, block[0]), text.slice(block[1])].map((piece) => piece.replace(/^\s*---/u, ""))
    : [text];
  return pieces.map((piece) => piece.trim().replaceAll("\r\n", "\n")).join("");
}

export function meaningOf(side: Side, path: string): Meaning {
  if (side.tree.get(path)?.type === "unreadable") return { ...NOTHING, problem: "unreadable" };
  const place = side.files.get(path)?.place;
  if (!place) return NOTHING;
  if (!inspect(`${side.folder}/${path}`).content?.isFile()) return { ...NOTHING, problem: "unreadable" };
  const rawText = readText(place.path).content;
  if (rawText === undefined) return { ...NOTHING, problem: "overLimit" };
  const { format } = place.type;
  const text = withoutBom(rawText);
  const document = documentOf(format, place.path, text);
  const { root = NOTHING.keys, status = "unreadable", fault } = document;
  // A host may repair frontmatter that has a fault.
  if (fault && status === "unreadable") return { ...NOTHING, problem: fault.isOverLimit ? "overLimit" : "unreadable" };
  return { keys: root, prompt: ["frontmatter", "markdown"].includes(format.name) ? promptOf(text, document) : "" };
}

/** The scalars that a reader takes otherwise than the first does, as Cursor keeps quotes and comments. */
function misreadingsIn({ readings }: Opened): string[] {
  const [own] = readings.map(({ file }) => documentIn(file).root);
  return readings.flatMap(({ file }) =>
    entriesOf(documentIn(file).root).flatMap(({ key, value }) => {
      const meant = scalarOf(valueAt(own, key));
      return meant === undefined || meant === scalarOf(value) ? [] : `${file.reader.name} ${key}`;
    }),
  );
}

/** The same keys may be written so that one of a file's readers refuses or misreads them, as after a byte order mark. */
export function refusalsOf({ files, targets }: Side, path: string): string {
  const target = files.get(path);
  if (!target) return "";
  const { verdicts, opened } = judgeFile({ config: target.config, cwd: workingFolderOf(targets) }, target);
  return verdicts
    .filter(
      (verdict) => !verdict.isEcho && (isFatal(verdict.effect) || SYNTAX_RULES.includes(describeVerdict(verdict).rule)),
    )
    .flatMap(({ faults }) => faults.map(({ id, reading }) => `${reading.file.reader.name} ${id}`))
    .concat(misreadingsIn(opened))
    .sort()
    .join();
}
