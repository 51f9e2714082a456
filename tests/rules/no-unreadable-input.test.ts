import {
  agent,
  AGENT,
  CHANGE_HARNESS,
  COMMAND,
  definition,
  GLOBAL_HARNESS,
  PHARN,
  PLUGIN,
  PLUGIN_AGENT,
  SETTINGS,
} from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const MANIFEST = "kit/.claude-plugin/plugin.json";
const PHARN_COMMAND = ".claude/commands/pharn-plan.md";

const mark = (text) => text.replace(/(?<=\n)---|^\{/u, "«$&»");

function unreadable(name, file, text, siblings, data) {
  return { name, file, code: mark(text), siblings, errors: [{ messageId: "unreadableSibling", data }] };
}

testRule("no-unreadable-input", {
  file: AGENT,
  valid: [
    { name: "no settings", code: agent("model: opus") },
    { name: "empty settings", code: agent("model: opus"), siblings: { [SETTINGS]: "" } },
    { name: "settings with a BOM", code: agent("model: opus"), siblings: { [SETTINGS]: "\uFEFF{}" } },
    {
      name: "settings that are lost are blamed themselves",
      code: agent("model: opus"),
      siblings: { [SETTINGS]: "{,}" },
    },
    {
      name: "a command that no setting affects",
      file: COMMAND,
      code: definition("description: d"),
      siblings: { [`${SETTINGS}/`]: "" },
    },
    {
      name: "a plugin does not run under these settings",
      file: PLUGIN_AGENT,
      code: agent("model: opus"),
      siblings: { ...PLUGIN, [`kit/${SETTINGS}/`]: "" },
    },
    { name: "a command that is not PHARN's", file: COMMAND, code: definition(), siblings: { [PHARN]: "[]" } },
    { name: "a change without a global file", file: CHANGE_HARNESS, code: "{}" },
    { name: "a sound manifest", file: MANIFEST, code: "{}" },
    {
      name: "a malformed manifest is blamed itself",
      file: PLUGIN_AGENT,
      code: agent(),
      siblings: { [MANIFEST]: "null" },
    },
  ],
  invalid: [
    unreadable(
      "settings that are a folder",
      AGENT,
      agent("model: opus"),
      { [`${SETTINGS}/`]: "" },
      { path: SETTINGS, reason: "it is a folder" },
    ),
    unreadable(
      "settings that Claude Code reads and we cannot",
      AGENT,
      agent("model: opus"),
      { [SETTINGS]: `{ "a": ${"[".repeat(101)}${"]".repeat(101)} }` },
      { path: SETTINGS, reason: "it nests more than 100 levels deep" },
    ),
    unreadable(
      "a plugin's manifest that is a folder",
      PLUGIN_AGENT,
      agent(),
      { [`${MANIFEST}/`]: "" },
      { path: ".claude-plugin/plugin.json", reason: "it is a folder" },
    ),
    unreadable(
      "a global file with a BOM",
      CHANGE_HARNESS,
      "{}",
      { [GLOBAL_HARNESS]: "\uFEFF{}" },
      { path: GLOBAL_HARNESS, reason: "it starts with a byte order mark" },
    ),
    unreadable(
      "PHARN's config",
      PHARN_COMMAND,
      definition(),
      { [PHARN]: "[]" },
      { path: PHARN, reason: "it is not a JSON object" },
    ),
  ],
});

testRule("no-unreadable-input", {
  file: ".cursorignore",
  valid: [{ name: "at the limit", code: "keys\n".repeat(20_000) }],
  invalid: [
    {
      name: "over the limit",
      code: `«keys»\n${"keys\n".repeat(20_000)}`,
      errors: [{ messageId: "ignoreOverLimit", data: { reason: "it is longer than 100000 characters" } }],
    },
  ],
});
