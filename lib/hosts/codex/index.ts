import { TOML } from "../../../parsers/toml/index.js";
import { withInstructions } from "../../model/instructions/kinds.js";
import { misplacedKind } from "../../model/misplaced.js";
import { STRICT_SKILL } from "../../model/skills/reader.js";
import { readCodexAgent } from "./agent.js";
import { readCodexConfig } from "./config.js";
import { CONFIG, FOLDERS, locate } from "./files.js";
import { HOOKS_KIND } from "./hooks.js";
import { CODEX_LOADER } from "./instructions.js";
import { MODELS } from "./models.js";
import { MANIFEST_KIND } from "./plugins.js";
import { RULES_KIND } from "./rules.js";
import { locateSkill, SKILL_FOLDERS, SKILL_KIND } from "./skill.js";

export { codexDeclarations } from "./declarations.js";
export { codexDefaults, codexEfforts } from "./defaults.js";
export { codexPlugins } from "./plugins.js";
export { codexRules } from "./rules.js";
export { codexServers } from "./servers.js";
export { codexSwitches } from "./limits.js";

export const codex = withInstructions(CODEX_LOADER, {
  id: "codex",
  name: "Codex",
  files: {
    agent: { format: TOML, counts: { noun: "agent", example: ".codex/agents/*.toml" }, read: readCodexAgent },
    settings: {
      format: TOML,
      counts: { noun: "settings file", example: CONFIG },
      holdsAgents: true,
      read: readCodexConfig,
    },
    skill: SKILL_KIND,
    manifest: MANIFEST_KIND,
    rules: RULES_KIND,
    hooks: HOOKS_KIND,
    misplaced: misplacedKind(STRICT_SKILL),
  },
  mainKind: "agent",
  signs: [".codex", ".codex-plugin", "AGENTS.override.md"],
  extensions: ["toml", "md", "json", "yaml", "yml", "rules"],
  locate: (path, ownFolders) => locate(path, ownFolders) ?? locateSkill(path, ownFolders),
  folders: { ...FOLDERS, ...SKILL_FOLDERS },
  probes: ["*.toml", "config.toml", "SKILL.md"],
  models: MODELS,
});
