// How Codex 0.177.4 reads a skill.
import { frontmatterFormat } from "../../../parsers/frontmatter/index.js";
import { parseYaml } from "../../../parsers/frontmatter/yaml.js";
import { quote } from "../../document/editor.js";
import type { FrontmatterText } from "../../document/files.js";
import type { Shape } from "../../document/shape.js";
import { isBlank, isNull, scalarOf } from "../../document/values.js";
import { locateBetweenFenceLines } from "../../model/frontmatter/fence-lines.js";
import { skillLocator } from "../../model/skills/places.js";
import { skillKind } from "../../model/skills/read.js";
import { reread, STRICT_SKILL, type Rescue, type SkillReader } from "../../model/skills/reader.js";

const FOLDER = ".codex/skills";

/** It takes a number or a boolean for text. */
const VALUES: Readonly<Record<string, Shape>> = {
  name: {
    expected: "text of at most 64 characters",
    accepts: (value) => value.type === "scalar" && /^.{0,64}$/su.test(String(scalarOf(value)).trim()),
  },
  description: { expected: "text that is not blank", accepts: (value) => value.type === "scalar" && !isBlank(value) },
  metadata: { expected: "an object", accepts: (value) => value.type === "mapping" || isNull(value) },
};

const WITH_REPEATED_KEYS = frontmatterFormat({ locateBlock: locateBetweenFenceLines, parseYaml });
/** An unquoted value that holds `: `, or starts like a list, an object or with a reserved character. */
const REPAIRABLE = /^( *[\w-]+):[ \t]+(?!["'|>\s])(?=[[{@`]|.*: )(.*)/gmu;

function rescue({ text, frontmatter: { block } }: FrontmatterText): Rescue | undefined {
  if (!block) return undefined;
  const repaired = text
    .slice(...block)
    .replace(REPAIRABLE, (_, key: string, value: string) => `${key}: ${quote(value)}`);
  const root = reread(repaired, WITH_REPEATED_KEYS);
  // It minds a repeated key only if it reads that key.
  return !root || Object.keys(VALUES).some((key) => root.repeatedKeys?.has(key))
    ? undefined
    : { keys: [...root.entries.keys()] };
}

const CODEX: SkillReader = {
  name: "Codex",
  depth: 6,
  refusesBom: true,
  required: ["description"],
  values: VALUES,
  rescue,
  ignored: ["model", "effort", "context", "allowed-tools", "disable-model-invocation"],
  instead: {
    "disable-model-invocation":
      "Codex's own setting is `policy.allow_implicit_invocation: false`, in the skill's `agents/openai.yaml`.",
  },
};

export const SKILL_FOLDERS = { "codex.skills": FOLDER };
export const SKILL_KIND = skillKind(FOLDER, STRICT_SKILL, [CODEX]);
export const locateSkill = skillLocator({ folders: SKILL_FOLDERS, readers: [CODEX] });
