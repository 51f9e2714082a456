import { agent, AGENT, COMMAND, definition, PLUGIN, PLUGIN_AGENT, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const EFFORTS = "`low`, `medium`, `high`, `xhigh` or `max`";
const COLORS = "`red`, `blue`, `green`, `yellow`, `purple`, `orange`, `pink` or `cyan`";
const MODES = "`default`, `manual`, `acceptEdits`, `auto`, `dontAsk`, `bypassPermissions` or `plan`";
const FLAG = "`true` or `false`";
const skills = (count) => Array.from({ length: count }, (_, index) => `s${index + 1}`).join(", ");

function ignored(line, actual, expected, { name = /[\w-]+/u.exec(line)[0], replacement, ...rest } = {}) {
  const output = definition(line.replace(/«.*»/u, replacement));
  const suggestions = replacement ? [{ messageId: "replace", data: { replacement }, output }] : [];
  return {
    name: line,
    code: definition(line),
    errors: [{ messageId: "ignoredValue", data: { name: `\`${name}\``, actual, expected }, suggestions }],
    ...rest,
  };
}

testRule("valid-frontmatter-values", {
  file: AGENT,
  valid: [
    ...[
      "effort: High",
      "effort: med",
      "permissionMode: manual",
      'maxTurns: "12"',
      "memory: project",
      'background: "true"',
      "isolation: worktree",
      "autoCompactWindow: 100000",
      "experimental: {cacheTtl: 1h}",
      "mcpServers: [db, {web: {type: http}}]",
      "mcpServers:",
      "skills: a, b",
    ].map((line) => ({ name: line, code: agent(line) })),
    ...["user-invocable: No", "disable-model-invocation: 1", "description: 7", "argument-hint: [file]"].map((line) => ({
      name: line,
      file: SKILL,
      code: definition(line),
    })),
    { name: "32 skills and a repeat", code: agent(`skills: [${skills(32)}, s1]`) },
    { name: "a key that skills do not read", file: SKILL, code: definition("color: teal") },
    { name: "a key that plugins ignore", file: PLUGIN_AGENT, siblings: PLUGIN, code: agent("permissionMode: x") },
    { name: "a corrupted value is an error elsewhere", code: definition("description: a: b", "effort: low # cheap") },
    { name: "so is a project agent's description", code: definition("description: [a]") },
  ],
  invalid: [
    ignored("effort: «hgih»", '"hgih"', EFFORTS, { replacement: "high" }),
    ignored("effort: «auto»", '"auto"', EFFORTS, { file: COMMAND }),
    ignored("permissionMode: «accept-edits» # x", '"accept-edits"', MODES, { replacement: "acceptEdits" }),
    ignored("maxTurns: «0»", "0", "a whole number above 0"),
    ignored("maxTurns: «1.5»", "1.5", "a whole number above 0"),
    ignored("memory: «true»", "true", "`user`, `project` or `local`"),
    ignored("isolation: «docker»", '"docker"', "`worktree` or `remote`"),
    ignored("color: «teal»", '"teal"', COLORS),
    ignored("«color»: #ff0000", "an empty value", COLORS),
    ignored("background: «yes»", "this string", FLAG),
    ignored("autoCompactWindow: «200k»", "this string", "a plain whole number of at least 100000"),
    ignored("autoCompactWindow: «99999»", "this number", "a plain whole number of at least 100000"),
    ignored("mcpServers: «{db: {}}»", "an object", "a list"),
    ignored("skills: [a, «7»]", "7", "a string", { name: "skills[1]" }),
    ignored("experimental: {cacheTtl: «forever»}", '"forever"', "`5m` or `1h`", {
      name: "experimental.cacheTtl",
    }),
    ignored("context: «Fork»", '"Fork"', "`fork` or `inline`", { file: SKILL, replacement: "fork" }),
    ignored("user-invocable: «never»", "this string", FLAG, { file: SKILL }),
    ignored("shell: «zsh»", '"zsh"', "`bash` or `powershell`", { file: SKILL }),
    ignored("description: «[a]»", "a list", "a string", { file: PLUGIN_AGENT, siblings: PLUGIN }),
    ...[`[${skills(32)}, «extra», more]`, `${skills(32)}, «extra»`].map((value) => ({
      name: `a 33rd skill in a ${value.startsWith("[") ? "list" : "string"}`,
      code: agent(`skills: ${value}`),
      errors: [{ messageId: "tooManySkills", data: { limit: "32", name: "extra" } }],
    })),
  ],
});
