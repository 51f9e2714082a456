// Any key, value or tool that Gemini CLI does not know makes it skip the agent.
import type { Entry, Value } from "../../../../parsers/tree.js";
import { remove, replaceWord, restOfLine, type Edit } from "../../../document/edits.js";
import { missingKeyRange, removeKeys } from "../../../document/frontmatter-edits.js";
import { fold, nearMiss } from "../../../document/near-miss.js";
import type { ShapeFault } from "../../../document/shape.js";
import { listNames } from "../../../document/text.js";
import { describe, itemsOf, numberOf, stringOf, valueAt } from "../../../document/values.js";
import { wordsOf } from "../../../document/words.js";
import { defineCheck, type Fault } from "../../shared/check.js";
import { FRONTMATTER_REFUSALS, toRefusal } from "../../shared/refusals.js";
import { suggestRemoving, suggestRenaming, suggestReplacing } from "../../shared/suggestions.js";
import { SETTINGS, type Definition } from "../files.js";
import { findShapeFaults, isRemote, settingsOf } from "../resolve.js";
import { isTool, RENAMED_KEYS, RENAMED_TOOLS, TOOL, TOOLS, TOOLS_BY_OTHER_NAME, WITHHELD_TOOLS } from "../schema.js";

const TYPES = [
  ...FRONTMATTER_REFUSALS,
  "badIdentity",
  "refusedTool",
  "ineffectiveRestriction",
  "ignoredInnerKey",
] as const;
const RESTRICTS = /tools|permission|read.?only/iu;
const ADVICE = { name: "Give it a name such as `code-reviewer`.", description: "Say in text when to use it." };

export const SKIPPED = "Gemini CLI skips this agent";
const IT_SKIPS = "it skips this agent";

type Invalid = Extract<ShapeFault, { type: "invalid" }>;

function explainTool({ text }: Definition, { range, value }: Invalid): Fault<"refusedTool"> {
  const name = stringOf(value) ?? "";
  const meant = TOOLS_BY_OTHER_NAME.get(fold(name)) ?? (name.includes("(") ? undefined : nearMiss(name, TOOLS));
  const advice = meant ? `Use \`${meant}\`.` : "Use a name such as `read_file` or `mcp_server_tool`, or remove it.";
  const data = { problem: `Gemini CLI has no tool ${describe(value)}`, outcome: IT_SKIPS, advice };
  return { type: "refusedTool", range, data, suggest: suggestReplacing(text, range, meant) };
}

/** Turns a string of valid names into a list. */
function writeToolList({ text }: Definition, { name, value, range }: Invalid): Edit | undefined {
  const tools = name === "tools" && value.type === "scalar" ? wordsOf(text, value).map((word) => word.text) : [];
  const isPlain = !text.slice(...range).includes("\n") && !("prefixStart" in value) && !value.isAlias;
  if (tools.length === 0 || !isPlain || !tools.every(isTool)) return undefined;
  return { range, text: `[${tools.map((tool) => (/^\w+$/u.test(tool) ? tool : JSON.stringify(tool))).join(", ")}]` };
}

/** A server's unknown keys are dropped, and the agent loads. */
function explainServerKey(
  { text }: Definition,
  fault: Extract<ShapeFault, { entry: Entry }>,
): Fault<(typeof TYPES)[number]> {
  const { name, range, entry, parent, accepted } = fault;
  const meant = nearMiss(entry.key, accepted);
  const suggest = suggestRenaming(text, parent, entry, meant);
  if (!meant?.endsWith("_tools")) {
    return {
      type: "ignoredInnerKey",
      range,
      data: { key: entry.key, name, accepted: listNames(accepted, "and") },
      suggest,
    };
  }
  const data = {
    problem: `Gemini CLI ignores \`${entry.key}\` here`,
    outcome: "the agent gets every tool of this server",
    advice: `Use \`${meant}\`.`,
  };
  return { type: "ineffectiveRestriction", range, data, suggest };
}

function explain(file: Definition, fault: ShapeFault): Fault<(typeof TYPES)[number]> | undefined {
  if (fault.type === "ignored") return explainServerKey(file, fault);
  if (fault.type === "invalid" && fault.shape === TOOL) return explainTool(file, fault);
  if (fault.type === "missing") {
    const { key } = fault;
    const advice = key === "name" || key === "description" ? ADVICE[key] : "Add it.";
    return { type: "badIdentity", range: missingKeyRange(file), data: { key, problem: "is missing", advice } };
  }
  const refusal = toRefusal(FRONTMATTER_REFUSALS, file.text, fault, fault.type === "unknown" ? IT_SKIPS : SKIPPED);
  if (fault.type === "invalid") return refusal && { ...refusal, fix: writeToolList(file, fault) };
  if (fault.type !== "unknown" || !refusal) return refusal;

  const { key } = fault.entry;
  const [rename] = refusal.suggest ?? [];
  if (rename) return RENAMED_KEYS.has(key) ? { ...refusal, fix: rename.fix, suggest: [] } : refusal;
  // Without a key that was meant as a limit, the agent would load and have more than its author gave it.
  if (RESTRICTS.test(key)) {
    return { ...refusal, data: { ...refusal.data, advice: "List what it may use in `tools` instead." } };
  }
  return { ...refusal, suggest: suggestRemoving(key, removeKeys(file, [key])) };
}

export const checkKeys = defineCheck(
  TYPES,
  (file: Definition, { additionalTools = [] }: { additionalTools?: readonly string[] }) =>
    findShapeFaults(file.frontmatter).flatMap((fault) => {
      const isAllowed =
        fault.type === "invalid" && fault.shape === TOOL && additionalTools.includes(stringOf(fault.value) ?? "");
      return isAllowed ? [] : (explain(file, fault) ?? []);
    }),
);

/** Each limit in a file, and its name under `runConfig` in the settings. */
const LIMITS = { max_turns: "maxTurns", timeout_mins: "maxTimeMinutes" };

function* findOverriddenLimits(file: Definition): Generator<Fault<"overriddenElsewhere">> {
  const { root } = file.frontmatter;
  const name = stringOf(valueAt(root, "name")) ?? "";
  for (const [key, setting] of Object.entries(LIMITS)) {
    const value = valueAt(root, key);
    const override = value && numberOf(valueAt(settingsOf(file), "agents", "overrides", name, "runConfig", setting));
    if (!value || override === undefined || override === numberOf(value)) continue;
    const data = {
      problem: `\`${SETTINGS}\` sets this agent's \`runConfig.${setting}\` to ${String(override)}`,
      outcome: `\`${key}\` does nothing here`,
      advice: "Remove one of the two.",
    };
    yield { type: "overriddenElsewhere", range: value.range, data };
  }
}

/** Takes an item out of a list of several, unless a comment or an anchor is in the way. */
function removeItem(text: string, items: readonly Value[], item: Value): Edit | undefined {
  const [start, end] = item.range;
  const index = items.indexOf(item);
  const next = items[index + 1]?.range[0];
  const previous = items[index - 1]?.range[1] ?? start;
  const gap = next === undefined ? text.slice(previous, start) : text.slice(end, next);
  const isPlain = /^[\s,-]*$/u.test(gap) && !("prefixStart" in item);
  if (!isPlain || /^\s*#/u.test(text.slice(...restOfLine(text, end)))) return undefined;
  return remove(next === undefined ? [previous, end] : [start, next]);
}

/** Settings that load and reach nothing. */
export const checkEffects = defineCheck(
  ["ineffectiveKey", "ineffectiveTool", "legacyName", "overriddenElsewhere"],
  function* (file: Definition) {
    const { root } = file.frontmatter;
    const temperature = root.entries.get("temperature");
    if (temperature && numberOf(temperature.value) !== undefined && !isRemote(file.frontmatter)) {
      const data = {
        problem: "Gemini CLI never sends an agent's `temperature`",
        outcome: "it does nothing",
        advice: `Set it under \`modelConfigs\` in \`${SETTINGS}\`, or remove it.`,
      };
      const suggest = suggestRemoving(temperature.key, removeKeys(file, [temperature.key]));
      yield { type: "ineffectiveKey", range: temperature.keyRange, data, subject: temperature.key, suggest };
    }
    yield* findOverriddenLimits(file);
    const items = itemsOf(valueAt(root, "tools"));
    const listed = new Set(items.map(stringOf));
    for (const item of items) {
      const { range } = item;
      const tool = stringOf(item) ?? "";
      const current = RENAMED_TOOLS.get(tool);
      if (current) {
        const fix = listed.has(current) ? removeItem(file.text, items, item) : replaceWord(file.text, range, current);
        listed.add(current);
        yield { type: "legacyName", range, data: { old: tool, current }, fix };
      } else if (WITHHELD_TOOLS.includes(tool)) {
        const data = {
          problem: `No subagent gets \`${tool}\``,
          outcome: "listing it does nothing",
          advice: "Remove it.",
        };
        yield { type: "ineffectiveTool", range, data };
      }
    }
  },
);
