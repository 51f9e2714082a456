import { CURSOR_AGENT, CURSOR_RULE } from "../../../parsers/frontmatter/cursor.js";
import { withInstructions } from "../../model/instructions/kinds.js";
import { misplacedKind } from "../../model/misplaced.js";
import { readAgent, spoilsValue } from "./agent.js";
import { CLI_SETTINGS, FOLDERS, HOOKS, IGNORE, locate, OLD_RULES, SERVERS } from "./files.js";
import { CLAUDE_HOOKS_KIND, HOOKS_KIND } from "./hooks.js";
import { IGNORE_KIND } from "./ignore.js";
import { MODELS } from "./models.js";
import { LOADER, locateStrayRule, readRule } from "./rule.js";
import { SERVERS_KIND } from "./servers.js";
import { SETTINGS_KIND } from "./settings.js";
import { locateSkill, SKILL_FOLDERS, SKILL_KIND } from "./skill.js";

export { cursorNesting } from "./files.js";
export { cursorHooks } from "./hooks.js";
export { cursorIgnore } from "./ignore.js";
export { cursorLines } from "./lines.js";

const folders = { ...FOLDERS, ...SKILL_FOLDERS };

export const cursor = withInstructions(LOADER, {
  id: "cursor",
  name: "Cursor",
  files: {
    agent: {
      format: CURSOR_AGENT,
      counts: { noun: "agent", example: ".cursor/agents/*.md" },
      read: readAgent,
      isSpoiltBy: spoilsValue,
    },
    rule: { format: CURSOR_RULE, counts: { noun: "rule", example: ".cursor/rules/*.mdc" }, read: readRule },
    skill: SKILL_KIND,
    hooks: HOOKS_KIND,
    claudeHooks: CLAUDE_HOOKS_KIND,
    mcp: SERVERS_KIND,
    settings: SETTINGS_KIND,
    ignore: IGNORE_KIND,
    misplaced: misplacedKind(CURSOR_AGENT),
  },
  mainKind: "rule",
  signs: [...Object.values(folders), HOOKS, SERVERS, CLI_SETTINGS, IGNORE, ".cursor/commands", OLD_RULES],
  extensions: ["md", "mdc", "markdown", "json", "jsonc", "cursorignore", "cursorrules", ""],
  locate: (path, ownFolders) => locate(path, ownFolders) ?? locateSkill(path, ownFolders) ?? locateStrayRule(path),
  folders,
  probes: ["*.md", "*.mdc", "SKILL.md"],
  models: MODELS,
});
