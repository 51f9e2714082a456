// Values that lose a settings file or a key, or that do not mean what they say.
import type { Entry } from "../../../../parsers/tree.js";
import { describe, entriesOf, stringOf, valueAt } from "../../../document/values.js";
import { defineCheck, defineRefusal, type Fault } from "../../shared/check.js";
import { describeInvalid } from "../../shared/suggestions.js";
import { describeDiscreetly } from "./describe.js";
import { isLocal, type ConfigFile } from "./files.js";
import { MODES_NOT_FOR_PROJECTS, SETTINGS, VARIABLES_NOT_FOR_PROJECTS } from "./keys.js";
import { findBadValues, findFatalValues, marketplacesIn, type BadValue } from "./loading.js";

export const FILE_IS_LOST = "the whole file is ignored, with its deny rules and hooks";

const REFERENCE = /\$\{[A-Za-z_]\w*(?::-[^}]*)?\}|(?:^|[\s:;=/])\$[A-Z_]{2}/u;
/** A shell expands these when it uses them. */
const HOLDS_SHELL_CODE = /^(?:PS\d|BASH_ENV|ENV)$|(?:COMMAND|CMD)$/u;

function describeValue(text: string, fault: Extract<BadValue, { type: "invalid" }>): Omit<Fault, "type"> {
  const { data, ...rest } = describeInvalid(text, fault);
  return { ...rest, data: { ...data, actual: describeDiscreetly(fault.value, fault.shape) } };
}

export const checkFatalValues = defineRefusal(
  ["refusedSettingValue", "missingSetting", "refusedSetting"],
  function* ({ text, json: { root } }: ConfigFile) {
    if (!root) return;
    if (root.type !== "mapping") {
      const problem = "The top level is not an object";
      const data = { problem, outcome: FILE_IS_LOST, advice: "Put the settings inside `{ }`." };
      yield { type: "refusedSetting", range: root.range, data };
    }
    for (const fault of findFatalValues(root)) {
      const { name, range } = fault;
      if (fault.type === "missing") {
        yield { type: "missingSetting", range, data: { name, key: fault.key, outcome: FILE_IS_LOST } };
        continue;
      }
      const { data, ...rest } = describeValue(text, fault);
      yield { type: "refusedSettingValue", ...rest, data: { ...data, outcome: FILE_IS_LOST } };
    }
  },
);

export function isReadFrom(file: ConfigFile, { key }: Entry): boolean {
  const readFrom = SETTINGS.get(key)?.readFrom;
  return readFrom === "both" || (readFrom === "local" && isLocal(file));
}

export const checkDroppedValues = defineCheck(["ignoredValue", "ineffectiveValue"], function* (file: ConfigFile) {
  const { root } = file.json;
  const lenient = entriesOf(root).filter((entry) => SETTINGS.get(entry.key)?.isLenient && isReadFrom(file, entry));
  for (const fault of lenient.flatMap(findBadValues)) {
    if (fault.type === "invalid") yield { type: "ignoredValue", ...describeValue(file.text, fault) };
  }
  for (const [, marketplace] of marketplacesIn(root)) {
    const source = valueAt(marketplace, "source");
    if (source?.type !== "scalar") continue;
    const advice = 'Write it as `{ "source": "github", "repo": "owner/name" }`.';
    const data = { problem: "`source` is not an object", outcome: "Claude Code ignores this marketplace", advice };
    yield { type: "ineffectiveValue", range: source.range, data };
  }
  const mode = valueAt(root, "permissions", "defaultMode");
  if (mode && MODES_NOT_FOR_PROJECTS.includes(stringOf(mode) ?? "")) {
    const problem = `A project may not choose the mode ${describe(mode)}`;
    const data = { problem, outcome: "Claude Code ignores it", advice: "Set it in `~/.claude/settings.json`." };
    yield { type: "ineffectiveValue", range: mode.range, data };
  }
});

export const checkEnvironment = defineCheck(
  ["ineffectiveKey", "ineffectiveValue", "refusedSetting"],
  function* ({ json }: ConfigFile) {
    for (const { key, keyRange, value } of entriesOf(valueAt(json.root, "env"))) {
      if (VARIABLES_NOT_FOR_PROJECTS.includes(key)) {
        const advice = "Set it in your shell or in `~/.claude/settings.json`.";
        const data = { problem: `A project may not set \`${key}\``, outcome: "Claude Code ignores it", advice };
        yield { type: "ineffectiveKey", range: keyRange, data, subject: key };
      } else if (REFERENCE.test(stringOf(value) ?? "") && !HOLDS_SHELL_CODE.test(key)) {
        const losesPath = key === "PATH" && /\$\{?PATH\b/u.test(stringOf(value) ?? "");
        const data = {
          problem: "Nothing in `env` is expanded",
          outcome: losesPath
            ? "this replaces `PATH`, and commands on the usual one are no longer found"
            : `\`${key}\` gets the \`$\` and the name as they are written`,
          advice: "Write the value out, or set it in your shell.",
        };
        yield { type: losesPath ? "refusedSetting" : "ineffectiveValue", range: value.range, data };
      }
    }
  },
);
