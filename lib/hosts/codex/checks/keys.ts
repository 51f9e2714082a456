// Any top-level key or value that Codex does not know makes it skip the agent.
import { isFloat } from "../../../../parsers/toml/values.js";
import type { Entry, Mapping } from "../../../../parsers/tree.js";
import { fold, nearMiss } from "../../../document/near-miss.js";
import type { ShapeFault } from "../../../document/shape.js";
import { listNames } from "../../../document/text.js";
import { firstKeyRange, holdsTable, removeTomlKey } from "../../../document/toml-edits.js";
import { entriesOf, stringOf } from "../../../document/values.js";
import { defineCheck, type Fault, type Suggestion } from "../../shared/check.js";
import { SETTINGS_REFUSALS, toRefusal } from "../../shared/refusals.js";
import { suggestRemoving, suggestRenaming } from "../../shared/suggestions.js";
import { CONFIG, readToml, type TomlFile } from "../files.js";
import { findAgentFaults, isDeclared } from "../loading.js";
import { AGENT, IDENTITY, isApplied, KEYS_BY_OTHER_NAME } from "../schema.js";

const TYPES = [...SETTINGS_REFUSALS, "refusedSetting", "badIdentity", "misspeltIdentity", "ineffectiveKey"] as const;
type KeyFault = Fault<(typeof TYPES)[number]>;
type Stray = Extract<ShapeFault, { entry: Entry }>;

export const SKIPPED = "Codex skips this agent";
const PROMPT = "developer_instructions";
const RESTRICTS = /tools|permission|sandbox|read.?only/iu;
const NO_LIMITS = `An agent can switch off only its shell, with \`features.shell_tool = false\`. Other limits go in \`${CONFIG}\`.`;

const IDENTITY_ADVICE = new Map([
  ["name", 'Add one, such as `name = "reviewer"`.'],
  ["description", "Say in text when to use it."],
  [PROMPT, "Write the agent's prompt there."],
]);

/** For the keys that other hosts, or guesses, give another shape. */
const SHAPE_ADVICE = new Map([
  ["instructions", `Write the prompt as the string \`${PROMPT}\`.`],
  ["tools", NO_LIMITS],
  ["skills", "An agent gets every skill. Switch one off with `[[skills.config]]`."],
  ["mcp_servers", `An agent gets its caller's servers. Declare them in \`${CONFIG}\`.`],
]);

export function suggestTomlRenaming(text: string, parent: Mapping, entry: Entry, name?: string): Suggestion[] {
  return holdsTable(entry.value) ? [] : suggestRenaming(text, parent, entry, name);
}

/** A refused value or a missing key, in TOML's words. A value that is right but for its letter case is fixed. */
export function refuse(text: string, fault: ShapeFault, outcome: string): KeyFault | undefined {
  const refusal = toRefusal(SETTINGS_REFUSALS, text, fault, outcome);
  if (!refusal || fault.type !== "invalid") return refusal;
  const { value, range, shape } = fault;
  if (value.type === "mapping") {
    return { ...refusal, data: { ...refusal.data, actual: shape.expected.startsWith("a table") ? "this" : "a table" } };
  }
  if (isFloat(value)) return { ...refusal, data: { ...refusal.data, actual: text.slice(...range) } };
  // A mended `sandbox_mode` would let the agent load without the sandbox that it asks for.
  const isCase = shape.choices?.includes(stringOf(value)?.toLowerCase() ?? "") && !RESTRICTS.test(fault.name);
  return isCase ? { ...refusal, fix: refusal.suggest?.[0]?.fix, suggest: [] } : refusal;
}

function meantBy({ key }: Entry): string | undefined {
  return KEYS_BY_OTHER_NAME.get(fold(key)) ?? nearMiss(key, AGENT.fields?.keys() ?? []);
}

function wrapsAgent({ value }: Entry): boolean {
  return entriesOf(value).some(({ key }) => key === PROMPT || key === "description");
}

function explainUnknown(text: string, { range, entry, parent }: Stray): KeyFault {
  const { key } = entry;
  const refusal = (advice: string, suggest?: Suggestion[]): KeyFault => {
    const data = { key, outcome: "it skips this agent", advice };
    return { type: "refusedSettingKey", range, isFatal: true, data, suggest };
  };
  if (wrapsAgent(entry)) return refusal("Put its keys at the top of the file, under no header.");
  // Without a key that was meant as a limit, the agent would load and have more than its author gave it.
  if (RESTRICTS.test(key)) return refusal(NO_LIMITS);
  const meant = meantBy(entry);
  if (meant) return refusal(`Use \`${meant}\`.`, suggestTomlRenaming(text, parent, entry, meant));
  return refusal("Remove it, or make it a comment.", suggestRemoving(key, removeTomlKey(text, entry)));
}

function explainIgnored(text: string, { name, range, entry, parent, accepted }: Stray): KeyFault {
  const { key } = entry;
  const advice = isApplied(key) ? "Move it above the first table." : `Use ${listNames(accepted)}.`;
  const data = { problem: `Codex ignores \`${key}\` in \`${name}\``, outcome: "it does nothing", advice };
  const suggest = suggestTomlRenaming(text, parent, entry, nearMiss(key, accepted));
  return { type: "ineffectiveKey", range, data, subject: key, suggest };
}

function explainMissing(file: TomlFile, key: string): KeyFault | undefined {
  const { root } = file.toml;
  const unknown = root.written.filter((entry) => !AGENT.fields?.has(entry.key));
  if (unknown.some((entry) => wrapsAgent(entry) || meantBy(entry) === key)) return undefined;
  // The config may declare this file, and then it needs none of these keys.
  if (readToml(`${file.root}/${CONFIG}`).content?.fault) return undefined;
  const entry = key === PROMPT ? root.entries.get("instructions") : undefined;
  if (!entry) {
    const data = { key, problem: "is missing", advice: IDENTITY_ADVICE.get(key) };
    return { type: "badIdentity", range: firstKeyRange(file), isFatal: true, data };
  }
  if (stringOf(entry.value) === undefined) return undefined;
  const suggest = suggestRenaming(file.text, root, entry, key);
  return { type: "misspeltIdentity", range: entry.keyRange, isFatal: true, data: { key, written: entry.key }, suggest };
}

function explain(file: TomlFile, fault: ShapeFault): KeyFault | undefined {
  const { text, toml } = file;
  const { name } = fault;
  if (fault.type === "unknown") return explainUnknown(text, fault);
  if (fault.type === "ignored") return explainIgnored(text, fault);
  if (fault.type === "missing" && name === "") return explainMissing(file, fault.key);
  if (fault.type !== "invalid") return refuse(text, fault, SKIPPED);
  if (IDENTITY.includes(name) && stringOf(fault.value) !== undefined) {
    const data = { key: name, problem: "is blank", advice: IDENTITY_ADVICE.get(name) };
    return { type: "badIdentity", range: fault.range, isFatal: true, data };
  }
  const advice = SHAPE_ADVICE.get(name);
  const range = toml.root.entries.get(name)?.keyRange;
  if (!advice || !range) return refuse(text, fault, SKIPPED);
  const data = { problem: `\`${name}\` is not ${fault.shape.expected}`, outcome: SKIPPED, advice };
  return { type: "refusedSetting", range, isFatal: true, data };
}

export const checkKeys = defineCheck(TYPES, (file: TomlFile) =>
  findAgentFaults(file.toml, isDeclared(file)).flatMap((fault) => explain(file, fault) ?? []),
);
