import { STAGES } from "../../lib/hosts/pharn/stages.js";

export const AGENT = ".claude/agents/reviewer.md";
export const COMMAND = ".claude/commands/deploy.md";
export const SKILL = ".claude/skills/release/SKILL.md";
export const SETTINGS = ".claude/settings.json";
export const PLUGIN_AGENT = "kit/agents/reviewer.md";
export const PLUGIN = { "kit/.claude-plugin/plugin.json": '{ "name": "kit" }' };
export const GLOBAL_HARNESS = "openspec/agent-harness.json";
export const CHANGE_HARNESS = "openspec/changes/add-login/harness.json";
export const PHARN = "pharn.config.json";

/** A definition with exactly these frontmatter lines. */
export function definition(...lines) {
  return ["---", ...lines, "---", "The prompt.", ""].join("\n");
}

/** An agent that loads, with these lines after its `name` and `description`. */
export function agent(...lines) {
  return definition("name: reviewer", "description: Reviews code", ...lines);
}

export function json(value) {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Every stage's command, on `sonnet` at `high`. */
export function pharnCommands() {
  return Object.fromEntries(
    STAGES.map(({ command }) => [`.claude/commands/${command}`, definition("model: sonnet", "effort: high")]),
  );
}
