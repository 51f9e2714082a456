// A key that OpenCode does not know joins the provider's options without a word.
import type { Entry } from "../../../../parsers/tree.js";
import { fold, nearMiss } from "../../../document/near-miss.js";
import { isStray } from "../../../document/shape.js";
import { entriesOf, entryAt, numberOf, scalarOf } from "../../../document/values.js";
import { wordsOf } from "../../../document/words.js";
import { removableKey, type DeadKey, type KeySet } from "../../../model/keys/key-set.js";
import { asksForLimit, sortOfLimit } from "../../../model/keys/vocabulary.js";
import { givenTo, ownEntry, type Agent } from "../agents.js";
import { factsOf, forwarderOf, REQUEST_OPTIONS } from "../models.js";
import { isRemoved } from "../permissions.js";
import { AGENT, PERMISSIONS, PERMISSIONS_BY_OTHER_NAME } from "../schema.js";
import { permissionMeantBy } from "../tool-names.js";
import { keySetOf } from "./layer.js";

const LIMIT_ADVICE = "Write the limits under `permission`.";

function isToolSwitch({ key, value }: Entry): boolean {
  const isTool = PERMISSIONS.includes(key) || PERMISSIONS_BY_OTHER_NAME.get(key) === "edit";
  return isTool && (value.type === "mapping" || /^(?:allow|ask|deny|true|false)$/u.test(String(scalarOf(value))));
}

function isMeantAsLimit(entry: Entry): boolean {
  return (
    sortOfLimit(entry.key) !== undefined || nearMiss(entry.key, ["permission"]) !== undefined || isToolSwitch(entry)
  );
}

/** Here `true` switches a tool on, and `false` off. */
function deniesSomething({ value }: Entry): boolean {
  if (value.type === "mapping") return entriesOf(value).some(deniesSomething);
  const scalar = scalarOf(value);
  return typeof scalar === "boolean" ? !scalar : asksForLimit(value);
}

/** Whether the agent has a tool that an ignored key would have limited. */
function losesLimit({ file, rules }: Agent, entry: Entry): boolean {
  const { key, value } = entry;
  const hasTool = (name: string): boolean => !isRemoved(rules, permissionMeantBy(file, name) ?? name);
  if (!isMeantAsLimit(entry)) return false;
  if (isToolSwitch(entry)) return deniesSomething(entry) && hasTool(key);
  if (sortOfLimit(key) === "denyList") return wordsOf(file.text, value).some(({ text }) => hasTool(text));
  if (fold(key) === "readonly") return scalarOf(value) === true && hasTool("edit");
  if (value.type !== "mapping") return deniesSomething(entry) && (hasTool("edit") || hasTool("bash"));
  return entriesOf(value).some((inner) => deniesSomething(inner) && hasTool(inner.key));
}

function isForProvider({ key }: Entry): boolean {
  return REQUEST_OPTIONS.includes(fold(key));
}

/** A stray key that would work in another place. */
function explainStray(agent: Agent, entry: Entry): DeadKey[] {
  const isLimit = losesLimit(agent, entry);
  const key = { type: "DeadKey", entry, isLimit, result: isLimit ? "it limits nothing" : undefined } as const;
  if (agent.own.section !== "agents") return isToolSwitch(entry) ? [{ ...key, advice: LIMIT_ADVICE }] : [];
  const worksUnderAgent = isMeantAsLimit(entry) || isForProvider(entry) || AGENT.fields?.has(entry.key);
  return worksUnderAgent ? [{ ...key, where: "under `agents`", advice: "Move this agent under `agent`." }] : [];
}

export function* readAgentKeys(agent: Agent): Generator<KeySet | DeadKey> {
  const { file, own, model = "" } = agent;
  const keys = keySetOf(file, own);
  // In JSON that key is fatal, and so has a finding of its own.
  const faults = keys.faults.filter((fault) => !(own.entry && isStray(fault) && fault.entry.key === "permissions"));
  yield {
    ...keys,
    faults: faults.filter((fault) => !(isStray(fault) && isForProvider(fault.entry))),
    losesLimit: (entry) => losesLimit(agent, entry),
    limitAdvice: LIMIT_ADVICE,
    forwardsTo: own.section === "agents" ? undefined : forwarderOf(file, model),
  };
  yield* faults.filter(isStray).flatMap(({ entry }) => explainStray(agent, entry));

  const prompt = own.entry ? undefined : entryAt(own.keys, "prompt");
  if (prompt) {
    yield { type: "DeadKey", entry: prompt, where: "in frontmatter", advice: "Move its text below the frontmatter." };
  }
  const temperature = ownEntry(agent, givenTo(agent, "temperature"));
  if (temperature && numberOf(temperature.value) !== undefined && factsOf(file, model).dropsTemperature) {
    yield removableKey(file, own.written, { entry: temperature, where: `on \`${model}\``, advice: "Remove it." });
  }
}
