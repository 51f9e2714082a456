import { firstKeyRange } from "../../../document/toml-edits.js";
import { valueAt } from "../../../document/values.js";
import { unreadable, type Read } from "../../../project/disk.js";
import { relativeTo } from "../../../project/paths.js";
import { defineCheck } from "../../shared/check.js";
import { siblingCheck } from "../../shared/common-checks.js";
import { CONFIG, configOf, readToml, type TomlFile } from "../files.js";
import { areAgentsOff, findRival, isDeclared, nameIn, whyUnreadable } from "../loading.js";

export const checkIdentity = defineCheck(["nameTaken", "overriddenElsewhere"], function* (file: TomlFile) {
  const range = valueAt(file.toml.root, "name")?.range ?? firstKeyRange(file);
  const name = nameIn(file.toml);
  const rival = name === undefined || isDeclared(file) ? undefined : findRival(file, name);
  if (rival !== undefined) {
    const isFile = typeof rival === "string";
    const other = isFile ? `\`${relativeTo(file.root, rival)}\`` : `\`[agents.${rival.key}]\` in \`${CONFIG}\``;
    const data = {
      problem: `${other} has this name too`,
      outcome: "Codex skips this file",
      advice: isFile ? "Rename one." : "Name this file in its `config_file`, or rename one.",
    };
    yield { type: "nameTaken", range, data };
  }
  if (areAgentsOff(configOf(file.root))) {
    const data = {
      problem: `\`${CONFIG}\` sets \`agents.enabled\` to false`,
      outcome: "no agent can be started",
      advice: "Remove that setting, or this agent.",
    };
    yield { type: "overriddenElsewhere", range, data };
  }
});

function readConfig(path: string): Read<unknown> {
  const read = readToml(path);
  const reason = read.content && whyUnreadable(read.content);
  return reason === undefined ? read : unreadable(reason);
}

export const checkConfigIsReadable = siblingCheck<TomlFile>(
  ({ root }) => `${root}/${CONFIG}`,
  readConfig,
  firstKeyRange,
);
