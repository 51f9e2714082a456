// What one host gets and another does not. A team may well mean it, so none of this is a finding.
import { groupBy } from "../../document/groups.js";
import { listSome, listWords } from "../../document/text.js";
import { nameOf, parentOf } from "../../project/paths.js";
import { countOf } from "../formats.js";
import type { Quote } from "../reports.js";
import type { HostStatus } from "./hosts.js";
import { COMMAND_KEYS, type Origin, type Part } from "./parts.js";
import { isDead, TALLIES } from "./summary.js";

const MAX_NAMED = 3;
const MAX_GAPS_PER_KIND = 3;
const NAMED_BY_FOLDER = /[^/]+\/(?:index|main)\.\w+$/u;
const INLINE_CODE = /[|;&]| -[ce] /u;

export interface Gap {
  readonly kind: "instructions" | "guards" | "denyRules" | "skills" | "limits";
  /** The names of the hosts that lack something. */
  readonly lacking: readonly string[];
  /** Those that have it. */
  readonly having: readonly string[];
  readonly names: readonly string[];
}

/** Hosts spell one rule in different ways, so it is known by the words of its pattern, or else by its tool. */
function essenceOfRule({ name, identity = name }: Part): string {
  const pattern = /\((.*)\)/su.exec(identity)?.[1] ?? "";
  const wordsIn = (text: string): string | undefined => text.match(/[\p{L}\p{N}_-]+/gu)?.join(" ");
  // To keep a file from being changed is not to keep it from being read.
  const access = pattern && /^read/iu.test(identity) ? "read " : "";
  return access + (wordsIn(pattern) ?? wordsIn(identity) ?? "").toLowerCase();
}

/** The file name of a guard's script or program, since each host has its own way to it. Absent for inline code. */
function scriptOf({ name, details, hidden }: Part): string | undefined {
  const words = details?.runs?.replace(/["']/gu, "").split(" ") ?? [name];
  const script = words.findLast((word) => /\.\w+$/u.test(word));
  if (script !== undefined) return NAMED_BY_FOLDER.exec(script)?.[0] ?? nameOf(script);
  return INLINE_CODE.test(commandIn(hidden)) ? undefined : nameOf(words[0] ?? name);
}

function commandIn(hidden: Part["hidden"]): string {
  return JSON.stringify(COMMAND_KEYS.map((key) => hidden?.[key]).find(Boolean) ?? "");
}

const COMPARED = [
  {
    kind: "guards",
    labelOf: (part: Part) => scriptOf(part) ?? part.details?.runs ?? part.name,
    keyOf: (part: Part) => scriptOf(part) ?? commandIn(part.hidden),
  },
  { kind: "denyRules", labelOf: ({ name }: Part) => name, keyOf: essenceOfRule },
  // Hosts call a skill by its `name` or by its folder.
  { kind: "skills", labelOf: ({ name }: Part) => name, keyOf: ({ file }: Origin) => nameOf(parentOf(file)) },
] as const;

function compareParts(hosts: readonly HostStatus[]): Gap[] {
  return COMPARED.flatMap(({ kind, labelOf, keyOf }) => {
    const working = hosts.flatMap(({ host, parts }) =>
      parts
        .filter((part) => TALLIES[kind].includes(part) && !isDead(part) && part.owner === undefined)
        .map((part) => ({ part, host: host.name })),
    );
    const things = Array.from(groupBy(working, ({ part }) => keyOf(part)).values(), (same) => ({
      // The rules for two tools may have one pattern.
      names: (kind === "denyRules" ? same.filter(({ host }) => host === same[0].host) : [same[0]]).map(({ part }) =>
        labelOf(part),
      ),
      having: [...new Set(same.map(({ host }) => host))],
    }));
    const groups = [...groupBy(things, ({ having }) => having.join()).values()].sort((a, b) => b.length - a.length);
    return groups.flatMap((group) => {
      const [{ having }] = group;
      const lacking = hosts.map(({ host }) => host.name).filter((name) => !having.includes(name));
      return lacking.length > 0 ? { kind, lacking, having, names: group.flatMap(({ names }) => names) } : [];
    });
  });
}

export function findGaps(hosts: readonly HostStatus[]): Gap[] {
  const isInstructed = ({ instructions, isInstructedAbove }: HostStatus): boolean =>
    isInstructedAbove || instructions.some(({ loads }) => loads === "start");
  const [having = [], lacking = []] = [true, false].map((wanted) =>
    hosts.filter((one) => isInstructed(one) === wanted).map(({ host }) => host.name),
  );
  return [
    ...(lacking.length > 0 ? [{ kind: "instructions", lacking, having, names: [] } as const] : []),
    ...hosts.flatMap(({ host, unlimited: names }): Gap[] =>
      names.length > 0 ? [{ kind: "limits", lacking: [host.name], having: [], names }] : [],
    ),
    ...compareParts(hosts),
  ];
}

function describeGap({ kind, lacking, having, names }: Gap, quote: Quote): string {
  const some = (noun: string): string => `${countOf(names.length, noun)}: ${listSome(names.map(quote), MAX_NAMED)}`;
  switch (kind) {
    case "instructions":
      return `${listWords(lacking)} ${lacking.length > 1 ? "get" : "gets"} no instructions.`;
    case "limits":
      return `${listWords(lacking)} ignores the limits of ${some("agent")}.`;
    case "skills":
      return `${listWords(lacking)} cannot see ${some("skill")}.`;
    default:
      return `Only in ${listWords(having)}, ${some(kind === "guards" ? "guard" : "deny rule")}.`;
  }
}

export function describeGaps(gaps: readonly Gap[], quote: Quote): string[] {
  const shown = [...groupBy(gaps, ({ kind }) => kind).values()].flatMap((some) => some.slice(0, MAX_GAPS_PER_KIND));
  const rest = gaps.length > shown.length ? [`\`--json\` has ${countOf(gaps.length - shown.length, "more gap")}.`] : [];
  return [...shown.map((gap) => describeGap(gap, quote)), ...rest];
}
