// A key that OpenCode does not know joins the provider's options without a word.
import { createMapping, type Entry } from "../../../../parsers/tree.js";
import { fold, nearMiss } from "../../../document/near-miss.js";
import { entriesOf, mappingOf, scalarOf, stringOf, toPlain } from "../../../document/values.js";
import { wordsOf } from "../../../document/words.js";
import type { Fault, Suggestion } from "../../shared/check.js";
import { suggestRenaming } from "../../shared/suggestions.js";
import { findRefusals, shapeOf, type Definition } from "../definitions.js";
import type { File } from "../files.js";
import { COMPATIBLE_PACKAGE, FORWARDING_PROVIDERS, REQUEST_OPTIONS, splitModel } from "../models.js";
import { isRemoved } from "../permissions.js";
import { configValues } from "../project.js";
import type { Resolved } from "../resolve.js";
import {
  AGENT,
  FOREIGN_KEYS,
  FOREIGN_LIMITS,
  KEYS_BY_OTHER_NAME,
  PERMISSIONS,
  PERMISSIONS_BY_OTHER_NAME,
} from "../schema.js";
import { permissionMeantBy } from "../tool-names.js";
import { defineAgentCheck, explain, suggestDropping } from "./define.js";

export const UNKNOWN_KEYS = ["misspeltKey", "inventedKey", "ineffectiveKey", "customKey"] as const;
const TYPES = [...UNKNOWN_KEYS, "ineffectiveRestriction"] as const;

const NO_LIMIT = /^(?:allow|true|default|auto|acceptEdits|bypassPermissions|danger-full-access)$/u;

export function unknownEntries(definition: Definition): Entry[] {
  return entriesOf(definition.written).filter(({ key }) => !shapeOf(definition).fields?.has(key));
}

function keyMeantBy(definition: Definition, key: string): string | undefined {
  const known = [...(shapeOf(definition).fields?.keys() ?? [])];
  const renamed = KEYS_BY_OTHER_NAME.get(fold(key));
  return known.find((candidate) => candidate === renamed) ?? nearMiss(key, known);
}

/** Under its right name, a wrong value would keep OpenCode from starting. */
function suggestKey(file: File, definition: Definition, entry: Entry, meant: string | undefined): Suggestion[] {
  const parent = mappingOf(definition.written);
  if (meant === undefined || !parent) return [];
  const keys = createMapping([{ ...entry, key: meant }], parent.range);
  const isRefused = findRefusals({ ...definition, written: keys, keys }).some(({ type }) => type === "invalid");
  return isRefused ? [] : suggestRenaming(file.text, parent, entry, meant);
}

export function explainUnknownKey(
  file: File,
  definition: Definition,
  entry: Entry,
): Fault<(typeof UNKNOWN_KEYS)[number]> {
  const { key, keyRange } = entry;
  const base = { range: keyRange, subject: key };
  const meant = keyMeantBy(definition, key);
  if (meant !== undefined) {
    return {
      type: "misspeltKey",
      ...base,
      data: { key, meant },
      suggest: suggestKey(file, definition, entry, meant),
    };
  }
  return FOREIGN_KEYS.includes(fold(key))
    ? { type: "inventedKey", ...base, data: { key }, suggest: suggestDropping(file, definition, key) }
    : { type: "customKey", ...base, data: { key } };
}

function isToolSwitch({ key, value }: Entry): boolean {
  const isTool = PERMISSIONS.includes(key) || PERMISSIONS_BY_OTHER_NAME.get(key) === "edit";
  return isTool && (value.type === "mapping" || /^(?:allow|ask|deny|true|false)$/u.test(String(scalarOf(value))));
}

function deniesSomething({ value }: Entry): boolean {
  return value.type === "mapping" ? entriesOf(value).some(deniesSomething) : !NO_LIMIT.test(String(scalarOf(value)));
}

/** Whether the agent has a tool that an ignored key would have limited. */
function losesLimit({ file, rules }: Resolved, entry: Entry): boolean {
  const { key, value } = entry;
  const hasTool = (name: string): boolean => !isRemoved(rules, permissionMeantBy(file, name) ?? name);
  if (isToolSwitch(entry)) return deniesSomething(entry) && hasTool(key);
  if (fold(key) === "disallowedtools") return wordsOf(file.text, value).some(({ text }) => hasTool(text));
  if (fold(key) === "readonly") return toPlain(value) === true && hasTool("edit");
  if (value.type !== "mapping") return deniesSomething(entry) && (hasTool("edit") || hasTool("bash"));
  return entriesOf(value).some((inner) => deniesSomething(inner) && hasTool(inner.key));
}

function explainLimit(agent: Resolved, entry: Entry): Fault<(typeof TYPES)[number]> {
  const { file, own } = agent;
  const { key, keyRange: range } = entry;
  const isNext = own.section === "agents";
  const problem = `OpenCode ignores \`${key}\`${isNext ? " under `agents`" : ""}`;
  const advice = isNext ? "Move this agent under `agent`." : "Write the limits under `permission`.";
  const meant = isNext || isToolSwitch(entry) ? undefined : keyMeantBy(own, key);
  const suggest = suggestKey(file, own, entry, meant);
  return losesLimit(agent, entry)
    ? { type: "ineffectiveRestriction", range, data: explain(problem, "it limits nothing", advice), suggest }
    : { type: "ineffectiveKey", range, data: explain(problem, "it does nothing", advice), subject: key, suggest };
}

function findForwarder({ file, model = "" }: Resolved): string | undefined {
  const [provider] = splitModel(model);
  const isCompatible = stringOf(configValues(file, "provider", provider, "npm").at(-1)) === COMPATIBLE_PACKAGE;
  return isCompatible || FORWARDING_PROVIDERS.includes(provider) ? provider : undefined;
}

function explainKey(agent: Resolved, entry: Entry): Fault<(typeof TYPES)[number]> | undefined {
  const { file, own } = agent;
  const { key, keyRange: range } = entry;
  const isNext = own.section === "agents";
  // In JSON that key is fatal, which another check says.
  if (key === "permissions" && own.entry) return undefined;
  if (FOREIGN_LIMITS.includes(fold(key)) || nearMiss(key, ["permission", "tools"]) || isToolSwitch(entry)) {
    return explainLimit(agent, entry);
  }
  const isOption = REQUEST_OPTIONS.includes(fold(key));
  if (isNext && (isOption || AGENT.fields?.has(key))) {
    const data = explain(
      `OpenCode ignores \`${key}\` under \`agents\``,
      "it does nothing",
      "Move this agent under `agent`.",
    );
    return { type: "ineffectiveKey", range, data, subject: key };
  }
  if (isOption) return undefined;
  const fault = explainUnknownKey(file, own, entry);
  const provider = fault.type === "customKey" && !isNext ? findForwarder(agent) : undefined;
  if (provider === undefined) return fault;
  const data = explain(
    `OpenCode passes \`${key}\` on to \`${provider}\``,
    "the API may refuse the request",
    "Remove it, or move it under `options` if it is meant for the API.",
  );
  return { type: "ineffectiveKey", range, data, subject: key, suggest: suggestDropping(file, own, key) };
}

export const checkKeys = defineAgentCheck(TYPES, (agent) =>
  unknownEntries(agent.own).flatMap((entry) => explainKey(agent, entry) ?? []),
);
