// Keys of a settings file that its host passes over. Only those that were meant for it are faults.
import { EMPTY_MAPPING, type Entry, type Mapping, type Value } from "../../../parsers/tree.js";
import { moveKeys, type Move } from "../../document/moves.js";
import { fold, nearMiss } from "../../document/near-miss.js";
import { fitsShape, isStray, type Shape, type ShapeFault, type StrayKey } from "../../document/shape.js";
import { entriesOf, oneOrMany, toPlain, valueAt } from "../../document/values.js";
import { derive } from "../../project/cache.js";
import type { JsonFile, TomlFile } from "../host.js";
import { suggestRenaming, type Edits } from "../suggestions.js";
import { topKeys, type DeadKey, type KeySet } from "./key-set.js";

export interface SettingsDialect {
  readonly shape: () => Shape;
  /** Old names and guesses, each with the path at which that is set. */
  readonly otherNames?: ReadonlyMap<string, string>;
  /** Whether a value at a path would deny or guard something. */
  readonly isLimit: (path: string, value: Value) => boolean;
  /** Whether `--fix` may move a key to a path. Otherwise that is a suggestion. */
  readonly isMovable?: (path: string, entry: Entry) => boolean;
}

/** A team is unlikely to choose such a name for a key of its own. */
export const SEVERAL_WORDS = /[a-z][A-Z_]/u;

function pathsUnder({ fields = new Map() }: Shape): [path: string, shape: Shape][] {
  return [...fields].flatMap(([key, field]): [string, Shape][] => [
    [key, field],
    ...pathsUnder(field).map(([path, shape]): [string, Shape] => [`${key}.${path}`, shape]),
  ]);
}

const shapesByPath = derive((shape: Shape) => new Map(pathsUnder(shape)));

function pathTo(key: string, { name }: StrayKey): string {
  return name ? `${name}.${key}` : key;
}

/** With a value of another kind, a similar word such as `agents` is the team's own key. */
function isMisspelt(stray: StrayKey, dialect: SettingsDialect): boolean {
  const { entry, fields } = stray;
  const meant = nearMiss(entry.key, fields.keys());
  if (meant === undefined) return false;
  if (fold(entry.key) === fold(meant)) return true;
  const shape = fields.get(meant);
  if (!shape?.accepts(entry.value)) return false;
  return fitsShape(entry, shape) || holdsLimit(pathTo(meant, stray), entry.value, dialect);
}

/** As `env.DEBUG` is, where the user chooses the keys below the first. */
function isDottedIntoRecord({ entry: { key }, fields }: StrayKey): boolean {
  const holder = fields.get(/^(\w+)(?:\.[A-Za-z_][\w-]*)+$/u.exec(key)?.[1] ?? "");
  const hasFixedKeys = holder?.fields !== undefined && !holder.others;
  return holder?.each !== undefined && !hasFixedKeys && holder.accepts(EMPTY_MAPPING);
}

/** A section is lost with every limit inside it. */
function holdsLimit(path: string, value: Value, dialect: SettingsDialect): boolean {
  return (
    dialect.isLimit(path, value) ||
    entriesOf(value).some((entry) => holdsLimit(`${path}.${entry.key}`, entry.value, dialect))
  );
}

/** The one path at which the host would read a key that is dotted, old or misplaced. */
function placeOf(stray: StrayKey, { shape, otherNames }: SettingsDialect): string | undefined {
  const { key, value } = stray.entry;
  const [shapes, written] = [shapesByPath(shape()), pathTo(key, stray)];
  if (shapes.has(written)) return written;
  const known = otherNames?.get(written);
  if (known !== undefined) return known;
  const other = otherNames?.get(key);
  if (other !== undefined && shapes.get(other)?.accepts(value)) return other;
  if (isDottedIntoRecord(stray)) return written;
  if (!SEVERAL_WORDS.test(key) && !key.includes(".") && !shapes.get(key)?.fields) return undefined;
  const places = [...shapes].filter(([path, field]) => `.${path}`.endsWith(`.${key}`) && field.accepts(value));
  return places.length === 1 ? places[0]?.[0] : undefined;
}

/** A list at such a path limits more with each item. Any other limits less. */
const DENY_LIST = /deny|denied|exclude|disabled|\bask$/iu;

function isWithin(value: Value, other: Value): boolean {
  const known = new Set(oneOrMany(other).map((item) => JSON.stringify(toPlain(item))));
  return oneOrMany(value).every((item) => known.has(JSON.stringify(toPlain(item))));
}

/** Whether the value at a key's right place leaves nothing for the stray one to add. */
function isAlreadySet(value: Value, path: string, current: Value | undefined, dialect: SettingsDialect): boolean {
  if (!current) return false;
  if (!holdsLimit(path, value, dialect)) return value.type === "scalar" || isWithin(value, current);
  if (DENY_LIST.test(path)) return isWithin(value, current);
  return current.type === "scalar" ? dialect.isLimit(path, current) : isWithin(current, value);
}

/** What it costs that a key is not at `path`, and the advice where `current` is set there. */
export function adviseBeside(
  { key, value }: Entry,
  path: string,
  current: Value | undefined,
  dialect: SettingsDialect,
): Partial<Pick<DeadKey, "advice" | "result" | "isLimit">> {
  if (isAlreadySet(value, path, current, dialect)) {
    return { advice: key === path ? "Remove it, since it is also set where it is read." : `Keep only \`${path}\`.` };
  }
  const isLimit = holdsLimit(path, value, dialect);
  const isAdded = current?.type !== "scalar" && (value.type === "mapping" || !isLimit || DENY_LIST.test(path));
  const advice = isAdded ? `Merge it into \`${path}\`.` : `Give its value to the \`${path}\` that is read.`;
  return { result: isLimit ? "it limits nothing" : undefined, isLimit, ...(current && { advice }) };
}

/** The last step of a path, if a stray key has only to be renamed to lie there. */
function newNameOf(stray: StrayKey, path: string): string | undefined {
  const name = path.slice(path.lastIndexOf(".") + 1);
  return pathTo(name, stray) === path ? name : undefined;
}

function adviseOn(stray: StrayKey, path: string, shape: Shape | undefined): string {
  const dot = path.lastIndexOf(".");
  const name = path.slice(dot + 1);
  const takes = shape?.accepts(stray.entry.value) === false ? ` It must be ${shape.expected}.` : "";
  if (newNameOf(stray, path)) return `Use \`${name}\`.${takes}`;
  return `Write \`${name}\` ${dot === -1 ? "at the top level" : `inside \`${path.slice(0, dot)}\``}.${takes}`;
}

function deadKeyFor(stray: StrayKey, path: string, root: Mapping, dialect: SettingsDialect): DeadKey {
  const { entry, name } = stray;
  const current = valueAt(root, ...path.split("."));
  const here = name ? `in \`${name}\`` : "at the top level";
  const where = entry.key.includes(".") ? "as one dotted key" : here;
  const advice = adviseOn(stray, path, shapesByPath(dialect.shape()).get(path));
  return { type: "DeadKey", entry, where, advice, ...adviseBeside(entry, path, current, dialect) };
}

/** Those of the ignored keys among `faults` that are misspelt, misplaced, dotted or old. */
export function readStrayKeys(
  file: JsonFile | TomlFile,
  root: Mapping,
  faults: readonly ShapeFault[],
  dialect: SettingsDialect,
): (KeySet | DeadKey)[] {
  const strays = faults.filter(isStray);
  const placed = strays.flatMap((stray) => {
    const path = placeOf(stray, dialect);
    return path === undefined ? [] : { stray, path, entry: stray.entry };
  });
  const move = (moves: readonly Move[]): Edits => ("json" in file ? moveKeys(file, root, moves) : undefined);
  const { allow = [] }: { allow?: string[] } = file.team.options["no-ineffective-keys"] ?? {};
  const movable = placed.filter((one) => one.stray.parent === root && move([one]));
  const isCertain = ({ path, entry }: Move): boolean =>
    dialect.isMovable?.(path, entry) === true &&
    !allow.includes(entry.key) &&
    shapesByPath(dialect.shape()).get(path)?.accepts(entry.value) === true;
  // They share one fix. With one each, two keys could both open the same section, and the second would hide the first.
  const certain: Move[] = [];
  for (const one of movable.filter(isCertain)) {
    if (move([...certain, one])) certain.push(one);
  }
  const together = move(certain);

  const misplaced = placed.map((one): DeadKey => {
    const dead = deadKeyFor(one.stray, one.path, root, dialect);
    if (certain.includes(one)) return { ...dead, fix: together };
    const name = newNameOf(one.stray, one.path);
    if (name) return { ...dead, suggest: suggestRenaming(file, one.stray.parent, one.entry, name) };
    const fix = movable.includes(one) ? move([one]) : undefined;
    return { ...dead, suggest: [{ id: "rename", data: { replacement: one.path }, fix }] };
  });
  const misspelt = new Map(strays.filter((stray) => isMisspelt(stray, dialect)).map((stray) => [stray.entry, stray]));
  function losesLimit(entry: Entry, meant?: string): boolean {
    const stray = misspelt.get(entry);
    if (stray === undefined || meant === undefined) return false;
    return adviseBeside(entry, pathTo(meant, stray), valueAt(stray.parent, meant), dialect).isLimit === true;
  }
  return [...misplaced, topKeys(file, root, dialect.shape(), { faults: [...misspelt.values()], losesLimit })];
}
