import { frontmatterFormat } from "../../../parsers/frontmatter/index.js";
import { parseStrictYaml } from "../../../parsers/frontmatter/yaml.js";
import { TOML } from "../../../parsers/toml/index.js";
import type { FileType, Host } from "../shared/host.js";
import { locateBetweenFenceLines } from "../shared/strict-frontmatter.js";
import { AGENT_CHECKS } from "./checks/agent.js";
import { checkDeclarations, DECLARED_FILE_CHECKS } from "./checks/declarations.js";
import { checkMisplaced, type Misplaced } from "./checks/misplaced.js";
import { checkListedSettings } from "./checks/model.js";
import { checkDefaults, checkIgnored, checkOldNames, checkTypes } from "./checks/settings.js";
import { syntaxCheck } from "./checks/syntax.js";
import { partsOfConfig } from "./describe-parts.js";
import { CONFIG, FOLDERS, locate, type TomlFile } from "./files.js";
import { locateSkill, SKILL_FOLDERS, SKILL_TYPES } from "./skill.js";
import { describeAgentFile, describeConfig } from "./status.js";

const agent: FileType<TomlFile> = {
  format: TOML,
  counts: { noun: "agent", example: ".codex/agents/*.toml" },
  checks: AGENT_CHECKS,
  agentsIn: describeAgentFile,
};

const settings: FileType<TomlFile> = {
  format: TOML,
  counts: { noun: "settings file", example: CONFIG },
  checks: [
    syntaxCheck("Codex does not start"),
    checkTypes,
    checkDefaults,
    checkOldNames,
    checkIgnored,
    checkDeclarations,
    ...checkListedSettings,
    ...DECLARED_FILE_CHECKS,
  ],
  agentsIn: describeConfig,
  partsIn: partsOfConfig,
};

const misplaced: FileType<Misplaced> = {
  format: frontmatterFormat({ locateBlock: locateBetweenFenceLines, parseYaml: parseStrictYaml }),
  checks: [checkMisplaced],
};

export const codex: Host<"codex"> = {
  id: "codex",
  name: "Codex",
  files: { agent, settings, ...SKILL_TYPES, misplaced },
  mainKind: "agent",
  extensions: ["toml", "md"],
  locate: (path, ownFolders) => locate(path, ownFolders) ?? locateSkill(path, ownFolders),
  folders: { ...FOLDERS, ...SKILL_FOLDERS },
  probes: ["*.toml", "config.toml", "SKILL.md"],
};
