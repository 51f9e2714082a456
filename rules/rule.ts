// A rule selects some of the faults that the hosts find, and has the words for them.
import type { JSONSchema } from "@typescript-eslint/utils";
import { groupBy } from "../lib/document/groups.js";
import { printable, shorten } from "../lib/document/text.js";
import type { Check, Data, Fault } from "../lib/hosts/shared/check.js";
import { withSafeEdits } from "../lib/hosts/shared/safe-edits.js";
import { derive } from "../lib/project/cache.js";

/** For a fault whose facts differ from host to host, which then gives the three parts of a message. */
export const EXPLAINED = "{{problem}}, so {{outcome}}. {{advice}}";

export const REPLACE = "Change it to `{{replacement}}`.";
export const REMOVE = "Remove `{{key}}`.";
export const PIN = "Pin `{{model}}`.";

const MAX_DATA_LENGTH = 400;

export interface Rule {
  readonly description: string;
  /** The severity in `recommended`. A rule that is `off` there is an opinion, which `strict` adds. */
  readonly severity: "error" | "warn" | "off";
  /** Defaults to `problem`. */
  readonly type?: "suggestion";
  readonly fixable?: "code";
  /** The schema of each option. The checks get them, and `allow` also accepts faults by their subject. */
  readonly options?: Readonly<Record<string, JSONSchema.JSONSchema4>>;
  /** The types of fault that the option `allowUnpinned` accepts, unless `pin` can fix them. */
  readonly unpinned?: readonly string[];
  /** The message for each type of fault that it reports. `{{host}}` is the name of the file's host. */
  readonly faults: Readonly<Record<string, string>>;
  /** The message for each type of suggestion that it offers. */
  readonly suggestions?: Readonly<Record<string, string>>;
}

export interface Options {
  readonly allow?: readonly string[];
  readonly allowUnpinned?: boolean;
}

export interface Checkable {
  /** The same file as other hosts read it. */
  readonly alsoAs?: readonly Checkable[];
  readonly checks: readonly Check<never>[];
  readonly type?: { readonly host: { readonly name: string } };
}

export function defineRule(rule: Rule): Rule {
  return rule;
}

export function names(description: string): JSONSchema.JSONSchema4 {
  return { type: "array", items: { type: "string" }, description };
}

export const PIN_OPTION: JSONSchema.JSONSchema4 = {
  type: "string",
  minLength: 1,
  description: "The model that `--fix` writes, where the host has it.",
};

/** Those of some checks that can find a fault which the rule reports. */
export const checksFor = derive((rule: Rule) =>
  derive((checks: readonly Check<never>[]) => checks.filter(({ types }) => types.some((type) => type in rule.faults))),
);

// What this holds must not refer to the file, or the file would outlive every minor garbage collection.
const faultsFoundIn = derive<Checkable, Map<Check<never>, Fault[]>>(() => new Map());

/** Several rules select from one check, which runs once for them all. */
function faultsByDefault(file: Checkable, check: Check<never>): Fault[] {
  const found = faultsFoundIn(file);
  let faults = found.get(check);
  if (!faults) found.set(check, (faults = [...check.run(file as never, {})]));
  return faults;
}

function isAllowed(rule: Rule, { type, subject, fix }: Fault, { allow, allowUnpinned }: Options): boolean {
  if (subject !== undefined && allow?.includes(subject)) return true;
  return Boolean(allowUnpinned && !fix && rule.unpinned?.includes(type));
}

/** This runs for every rule on every file, and mostly finds nothing, so it builds no lists on the way. */
function faultsForOneHost(rule: Rule, file: Checkable, options: Options | undefined): Fault[] {
  const isByDefault = !options || Object.keys(options).every((option) => option === "allowUnpinned");
  const faults: Fault[] = [];
  for (const check of checksFor(rule)(file.checks)) {
    for (const fault of isByDefault ? faultsByDefault(file, check) : check.run(file as never, options)) {
      if (fault.type in rule.faults && !(options && isAllowed(rule, fault, options))) faults.push(fault);
    }
  }
  return faults;
}

/** The faults in a file that a rule reports. */
export function faultsOf(rule: Rule, file: Checkable, options?: Options): Fault[] {
  if (!file.alsoAs) return withSafeEdits(file, faultsForOneHost(rule, file, options));
  const faults = [file, ...file.alsoAs].flatMap((reading) =>
    faultsForOneHost(rule, reading, options).map((fault) => ({
      ...fault,
      data: { host: reading.type?.host.name, ...fault.data },
    })),
  );
  // An edit that suits one host may break the file for another.
  const alike = groupBy(faults, ({ type, range, data }) => [type, range, (data as Data).problem].join());
  return Array.from(alike.values(), ([first]) => ({ ...first, fix: undefined, suggest: [] }));
}

/** What fills a message's placeholders, made safe for a terminal. */
export function printableData({ type }: Checkable, data: Data = {}): Record<string, string> {
  const values: Record<string, string> = { host: String(type?.host.name) };
  for (const key in data) values[key] = printable(shorten(String(data[key]), MAX_DATA_LENGTH));
  return values;
}

/** A fault in words, as ESLint would put it. */
export function messageOf(rule: Rule, file: Checkable, { type, data }: Fault): string {
  const values = printableData(file, data);
  return (rule.faults[type] ?? "").replace(/\{\{(\w+)\}\}/gu, (placeholder, key: string) => values[key] ?? placeholder);
}
