// Reads a skill as one of the programs that follow the Agent Skills format.
import type { Format } from "../../../parsers/format.js";
import { isReadable, type Frontmatter } from "../../../parsers/frontmatter/index.js";
import { anything, isStray, openObject, type ShapeFault } from "../../document/shape.js";
import { entriesOf, scalarOf, stringOf, valueAt } from "../../document/values.js";
import { derive } from "../../project/cache.js";
import { nameOf, parentOf } from "../../project/paths.js";
import { nameRangeIn, type Rival } from "../definition.js";
import type { Loss } from "../fault.js";
import type { FileKind, FrontmatterFile } from "../host.js";
import { removableKey, topKeys } from "../keys/key-set.js";
import type { Node } from "../nodes.js";
import { reachOf, SKILL_FILE } from "./places.js";
import type { SkillReader } from "./reader.js";

export type SkillFile = FrontmatterFile & { readonly reader: SkillReader };

const SKIPS_SKILL: Loss = { effect: "notLoaded", does: "skips this skill" };

/** With these values, a key asks for what happens anyway. */
const DEFAULTS = new Map<string, unknown>([
  ["model", "inherit"],
  ["context", "inline"],
  ["user-invocable", true],
  ["disable-model-invocation", false],
]);

const shapeOfSkill = derive(({ values, required }: SkillReader) =>
  openObject({ name: anything, description: anything, ...values }, ...required),
);

function lossOfSyntax(file: SkillFile): Loss {
  const { reader, frontmatter } = file;
  const rescue = frontmatter.status === "valid" ? undefined : reader.rescue?.(file);
  if (!rescue || !reader.required.every((key) => rescue.keys.includes(key))) return SKIPS_SKILL;
  return rescue.endsAtReload
    ? { ...SKIPS_SKILL, does: "drops this skill at its next reload" }
    : { effect: "tolerated", does: "loads this skill only because it is lenient" };
}

function* readKeys(file: SkillFile): Generator<Node> {
  const { reader, role, frontmatter } = file;
  const { root } = frontmatter;
  const keys = topKeys(file, root, shapeOfSkill(reader), { noun: "skill", loss: SKIPS_SKILL });
  const isRescued = (fault: ShapeFault): boolean =>
    fault.type === "missing" && reader.rescue?.(file)?.keys.includes(fault.key) === true;
  // A skill whose reader is unknown may be meant for one that has more keys.
  const isGuess = role === "possible";
  yield { ...keys, faults: keys.faults.filter((fault) => !isRescued(fault) && !(isGuess && isStray(fault))) };
  for (const entry of isGuess ? [] : entriesOf(root)) {
    const { key, value } = entry;
    if (!reader.ignored.includes(key) || (DEFAULTS.has(key) && DEFAULTS.get(key) === scalarOf(value))) continue;
    yield removableKey(file, root, { entry, where: "in a skill", advice: reader.instead?.[key] ?? "Remove it." });
  }
}

function* readSkill(
  file: SkillFile,
  findRival?: (file: SkillFile, name: string) => Rival | undefined,
): Generator<Node> {
  const { reader, path, frontmatter } = file;
  const reach = reachOf(reader, file);
  const name = stringOf(valueAt(frontmatter.root, "name")) ?? nameOf(parentOf(path));
  if (typeof reach !== "string") yield reach;
  if (reach !== "finds") return;
  yield { type: "Definition", kind: "skill", name, range: nameRangeIn(file), rival: findRival?.(file, name) };
  if (!reader.isLenient) {
    yield {
      type: "Syntax",
      loss: lossOfSyntax(file),
      isRequired: true,
      ifBom: reader.refusesBom ? SKIPS_SKILL : undefined,
    };
  }
  if (isReadable(frontmatter)) yield* readKeys(file);
}

export function skillKind(
  folder: string,
  format: Format<Frontmatter>,
  readers: readonly SkillReader[],
  findRival?: Parameters<typeof readSkill>[1],
): FileKind {
  return {
    format,
    counts: { noun: "skill", example: `${folder}/*/${SKILL_FILE}` },
    readersOf: () => readers,
    read: (file: SkillFile) => readSkill(file, findRival),
  };
}
