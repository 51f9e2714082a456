// What a program that reads `SKILL.md` is like.
import type { Format } from "../../../parsers/format.js";
import { frontmatterFormat, type Frontmatter } from "../../../parsers/frontmatter/index.js";
import { parseAsJsYaml } from "../../../parsers/frontmatter/js-yaml.js";
import { parseStrictYaml } from "../../../parsers/frontmatter/yaml.js";
import type { Mapping } from "../../../parsers/tree.js";
import type { FrontmatterText } from "../../document/files.js";
import type { Shape } from "../../document/shape.js";
import { locateBetweenFenceLines } from "../frontmatter/fence-lines.js";
import type { Reader } from "../host.js";

/** What every reader can read. */
export const STRICT_SKILL = frontmatterFormat({ locateBlock: locateBetweenFenceLines, parseYaml: parseStrictYaml });
export const JS_YAML_SKILL = frontmatterFormat({ locateBlock: locateBetweenFenceLines, parseYaml: parseAsJsYaml });

export interface Rescue {
  readonly keys: readonly string[];
  readonly endsAtReload?: boolean;
}

export interface SkillReader extends Reader {
  /** How many folders deep it looks. */
  readonly depth: number;
  /** It looks no further in a folder that has a `SKILL.md`. */
  readonly stopsAtSkill?: boolean;
  readonly skipsDotFolders?: boolean;
  readonly refusesBom?: boolean;
  readonly required: readonly string[];
  /** The keys that it reads. It skips a skill in which one has another shape. */
  readonly values?: Readonly<Record<string, Shape>>;
  /** What it finds where its YAML parser finds too little. */
  rescue?(file: FrontmatterText): Rescue | undefined;
  /** Settings that work in other programs. */
  readonly ignored: readonly string[];
  /** For an ignored key, a sentence on its own way to say the same. */
  readonly instead?: Readonly<Record<string, string>>;
}

/** The keys of a block that a reader has rewritten, if it is now valid. */
export function reread(yaml: string, format: Format<Frontmatter>): Mapping | undefined {
  const { status, root } = format.parse(`---\n${yaml}\n---\n`).document;
  return status === "valid" ? root : undefined;
}
