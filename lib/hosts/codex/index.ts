import { TOML } from "../../../parsers/toml/index.js";
import { defineHost } from "../../model/host.js";
import { misplacedKind } from "../../model/misplaced.js";
import { STRICT_SKILL } from "../../model/skills/reader.js";
import { readCodexAgent } from "./agent.js";
import { readCodexConfig } from "./config.js";
import { CONFIG, FOLDERS, locate } from "./files.js";
import { MODELS } from "./models.js";
import { MANIFEST_KIND } from "./plugins.js";
import { locateSkill, SKILL_FOLDERS, SKILL_KIND } from "./skill.js";

export { codexDeclarations } from "./declarations.js";
export { codexDefaults } from "./defaults.js";
export { codexEfforts } from "./efforts.js";
export { codexPlugins } from "./plugins.js";
export { codexSwitches } from "./switches.js";

export const codex = defineHost({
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
    misplaced: misplacedKind(STRICT_SKILL),
  },
  mainKind: "agent",
  signs: [".codex", ".codex-plugin"],
  extensions: ["toml", "md", "json", "yaml", "yml", "rules"],
  locate: (path, ownFolders) => locate(path, ownFolders) ?? locateSkill(path, ownFolders),
  folders: { ...FOLDERS, ...SKILL_FOLDERS },
  probes: ["*.toml", "config.toml", "SKILL.md"],
  models: MODELS,
});
