// Runs a visitor over each reading of a file, and makes one verdict of what several readers suffer in one place.
import type { Range } from "../../parsers/tree.js";
import { groupBy } from "../document/groups.js";
import { listWords } from "../document/text.js";
import { entriesOf } from "../document/values.js";
import { costsWholeFile, EFFECTS, type Effect, type Fault, type Topic } from "../model/fault.js";
import type { File, Reading } from "../model/host.js";
import { misspellingIn } from "../model/keys/key-set.js";
import type { Node } from "../model/nodes.js";
import type { Visitor } from "../model/visitor.js";
import { derive } from "../project/cache.js";
import { locatedAs, type OwnedType } from "./classify.js";
import { readFromDisk, type Opened, type OpenedReading } from "./open.js";

/** A fault with its effect settled. */
export interface Suffered extends Fault {
  readonly effect: Effect;
  readonly reading: OpenedReading;
  readonly visitor: Visitor;
}

export interface Verdict extends Suffered {
  readonly topic: Topic;
  /** What each reader suffers. */
  readonly faults: readonly Suffered[];
  /** Names the readers that it spares. Absent where that does not lessen it. */
  readonly spares?: string;
  /** Nothing shows who reads the file. */
  readonly isGuess: boolean;
}

export const messagesOf = derive(({ messages }: Visitor) => {
  const rows = Object.entries(messages).flatMap(([effect, group]) =>
    Object.entries(group).map(([id, message]) => [id, { effect: effect as Effect, message }] as const),
  );
  return new Map(rows);
});

export function visits({ only }: Visitor, { id, host }: OwnedType): boolean {
  return !only || only.includes(id) || only.includes(host.id);
}

/** What one visitor does with one type of node. */
interface Step {
  readonly visitor: Visitor;
  readonly nodeType: Node["type"];
  readonly visit: (node: Node, file: File, nodes: readonly Node[]) => Iterable<Fault>;
}

/** The steps that apply to a kind of file, in the visitors' order. */
const stepsOf = derive((visitors: readonly Visitor[]) =>
  derive((type: OwnedType) =>
    visitors
      .filter((visitor) => visits(visitor, type))
      .flatMap((visitor) =>
        Object.entries(visitor.visit).map(([nodeType, visit]) => ({ visitor, nodeType, visit }) as Step),
      ),
  ),
);

const nodesByType = derive(({ nodes }: Reading) => groupBy(nodes, ({ type }) => type));

/** The readings of the files that one includes. */
export const inclusionsIn = derive(({ surroundings }: Opened) =>
  derive((reading: OpenedReading) =>
    reading.nodes.flatMap((node) =>
      node.type === "Inclusion"
        ? readFromDisk(locatedAs(reading.type.host, node.place), surroundings).map((inner) => ({ ...node, inner }))
        : [],
    ),
  ),
);

function findFaults(visitors: readonly Visitor[], reading: OpenedReading, opened: Opened): Suffered[] {
  const faults: Suffered[] = [];
  const nodes = nodesByType(reading);
  for (const { visitor, nodeType, visit } of stepsOf(visitors)(reading.type)) {
    for (const node of nodes.get(nodeType) ?? []) {
      for (const fault of visit(node, reading.file, reading.nodes)) {
        const effect = fault.effect ?? messagesOf(visitor).get(fault.id)?.effect ?? "inert";
        faults.push({ visitor, reading, ...fault, effect });
      }
    }
  }
  for (const { inner, range, extent } of nodes.has("Inclusion") ? inclusionsIn(opened)(reading) : []) {
    for (const fault of findFaults(visitors, inner, opened)) {
      const lost = costsWholeFile(fault) ? extent : undefined;
      faults.push({ ...fault, range, lost, reading, fix: undefined, suggest: undefined });
    }
  }
  return faults;
}

function byGravity(faults: readonly Suffered[]): Suffered[] {
  return faults.toSorted((a, b) => EFFECTS.indexOf(a.effect) - EFFECTS.indexOf(b.effect));
}

/** What an anchor holds is written once, however many aliases use it, and a group's matcher serves each of its hooks. */
function withoutRepeats(faults: readonly Suffered[]): readonly Suffered[] {
  if (faults.length < 2) return faults;
  const alike = groupBy(faults, ({ id, range, data }) => JSON.stringify([id, range, data]));
  return [...alike.values()].flatMap((group) => byGravity(group).slice(0, 1));
}

/** Each reader's first fault in a place goes with the others' first, and so on. */
function groupByPlace(faults: readonly Suffered[]): (readonly Suffered[])[] {
  return [...groupBy(faults, ({ range, data }) => [range, data?.key].join()).values()].flatMap((here) => {
    const lists = [...groupBy(here, ({ reading }) => reading).values()];
    const length = Math.max(...lists.map((list) => list.length));
    return Array.from({ length }, (_, index) => lists.flatMap((list) => list[index] ?? []));
  });
}

export function honours(reading: Reading, [start]: Range): boolean {
  return reading.nodes.some(
    (node) =>
      node.type === "KeySet" &&
      entriesOf(node.value).some(({ key, keyRange }) => keyRange[0] === start && node.shape.fields?.has(key)),
  );
}

/** Whether a reader misses the key that this one was meant as, which is the graver finding. */
function missesKeyFor(reading: Reading, [start]: Range): boolean {
  return reading.nodes.some(
    (node) =>
      node.type === "KeySet" &&
      node.faults.some((fault) => fault.type === "missing" && misspellingIn(node, fault)?.range[0] === start),
  );
}

/** A host stands for its programs where all of them are meant. */
function namesOf(some: readonly OpenedReading[], all: readonly OpenedReading[]): string[] {
  return [...groupBy(some, ({ type }) => type.host)].flatMap(([host, readings]) => {
    const isWhole = readings.length > 1 && readings.length === all.filter(({ type }) => type.host === host).length;
    return isWhole ? host.name : readings.map(({ file }) => file.reader.name);
  });
}

/** Takes a singular verb, however many they are. */
function subjectOf(faults: readonly Suffered[], all: readonly OpenedReading[]): string {
  const [first = "", ...others] = namesOf(
    faults.map(({ reading }) => reading),
    all,
  );
  return others.length > 0 ? `${first}, like ${listWords(others)},` : first;
}

/** Whether every reader suffers, or all the programs of a host whose own file it is. */
function isFull(sufferers: readonly OpenedReading[], all: readonly OpenedReading[]): boolean {
  const voters = all.filter(({ file }) => file.role !== "guest" && !file.reader.isLenient);
  const owners = voters.filter(({ file: { role = "owner" } }) => role === "owner" || role === "inventor");
  return [voters, ...groupBy(owners, ({ type }) => type.host).values()].some(
    (group) => group.length > 0 && group.every((reading) => sufferers.includes(reading)),
  );
}

function toVerdict(faults: readonly Suffered[], all: readonly OpenedReading[]): Verdict[] {
  const [gravest] = byGravity(faults.filter(({ reading }) => reading.isCovered));
  if (!gravest) return [];
  const others = all.filter((reading) => !faults.some((fault) => fault.reading === reading));
  const isAnswered = (reading: Reading): boolean =>
    honours(reading, gravest.range) || missesKeyFor(reading, gravest.range);
  if (gravest.isIgnoredKey && others.some(isAnswered)) return [];

  const harmed = faults.filter(
    ({ effect }) => effect === gravest.effect || (effect !== "tolerated" && effect !== "harmless"),
  );
  const sufferers = harmed.map(({ reading }) => reading);
  const isGuess = gravest.reading.file.role === "possible" && gravest.effect !== "unchecked";
  const isWhole = isFull(sufferers, all);
  if (isGuess && !isWhole) return [];

  const outcomes = Array.from(
    groupBy(harmed, ({ does }) => does),
    ([does, some]) => does && `${subjectOf(some, all).replace(/^The /u, "the ")} ${does}`,
  );
  const reader = subjectOf(
    harmed.filter(({ id }) => id === gravest.id),
    all,
  );
  const data = { reader, outcome: outcomes.filter(Boolean).join(", and "), ...gravest.data };
  const spared = isWhole
    ? []
    : namesOf(
        all.filter((reading) => !sufferers.includes(reading)),
        all,
      );
  const { topic = "frontmatter" in gravest.reading.file ? "frontmatter" : "settings" } = gravest;
  return [
    {
      ...gravest,
      topic,
      faults,
      data,
      isGuess,
      spares: spared.length > 0 ? listWords(spared, "or") : gravest.spares,
    },
  ];
}

/** A guest has a say only where it loses the whole of something. */
function counts({ effect, reading }: Suffered): boolean {
  return reading.file.role !== "guest" || effect === "notLoaded";
}

function overlap([start, end]: Range, [otherStart, otherEnd]: Range): boolean {
  return start <= otherEnd && otherStart <= end;
}

export function judge(opened: Opened, visitors: readonly Visitor[]): Verdict[] {
  const { readings } = opened;
  const verdicts: Verdict[] = [];
  const found = readings.flatMap((reading) => findFaults(visitors, reading, opened)).filter(counts);
  const byVisitor = groupBy(found, ({ visitor }) => visitor);
  for (const visitor of visitors) {
    const own = byVisitor.get(visitor);
    if (!own) continue;
    const faults = [...groupBy(own, ({ reading }) => reading).values()].flatMap(withoutRepeats);
    const groups = readings.length === 1 ? faults.map((fault) => [fault]) : groupByPlace(faults);
    for (const group of groups) {
      // A reader that never finds the file is neither spared nor harmed by what is in it.
      const isConcerned = (one: OpenedReading): boolean =>
        !nodesByType(one).has("Misplaced") || group.some(({ reading }) => reading === one);
      verdicts.push(...toVerdict(group, readings.filter(isConcerned)));
    }
  }
  // Where the file's own host has something to say, one finding is enough.
  const hasInventor = readings.some(({ file }) => file.role === "inventor");
  const isGuests = ({ reading: { file }, spares }: Verdict): boolean =>
    file.role === "guest" || (file.role === "usual" && hasInventor && spares !== undefined);
  return verdicts.filter(
    (verdict) =>
      !isGuests(verdict) ||
      !verdicts.some((other) => !isGuests(other) && other.effect !== "harmless" && overlap(other.range, verdict.range)),
  );
}
