import { findNamedFile } from "../../model/folders.js";
import { withInstructions } from "../../model/instructions/kinds.js";
import { misplacedKind } from "../../model/misplaced.js";
import { readGeminiAgent } from "./agent.js";
import { COMMAND_KIND } from "./command.js";
import { COMMANDS, FOLDERS, FRONTMATTER, locate, SETTINGS, SETTINGS_FILE } from "./files.js";
import { GEMINI_LOADER } from "./instructions.js";
import { modelsUnder } from "./models.js";
import { locatePolicy, POLICIES, POLICY_KIND } from "./policies.js";
import { readGeminiSettings } from "./settings.js";
import { locateSkill, SKILL_FOLDERS, SKILL_KIND } from "./skill.js";

export { geminiOverrides } from "./overrides.js";
export { geminiPrompts } from "./prompt.js";

const NAMED_FILES = [{ kind: "settings", at: [SETTINGS] }];

export const gemini = withInstructions(GEMINI_LOADER, {
  id: "gemini",
  name: "Gemini CLI",
  files: {
    agent: { format: FRONTMATTER, counts: { noun: "agent", example: ".gemini/agents/*.md" }, read: readGeminiAgent },
    command: COMMAND_KIND,
    skill: SKILL_KIND,
    settings: { format: SETTINGS_FILE, counts: { noun: "settings file", example: SETTINGS }, read: readGeminiSettings },
    policy: POLICY_KIND,
    misplaced: misplacedKind(FRONTMATTER),
  },
  mainKind: "agent",
  signs: [SETTINGS, COMMANDS, POLICIES, ".gemini/agents", ".gemini/skills", "GEMINI.md", "gemini-extension.json"],
  // Only `.md` loads. The others are looked at so that an agent saved under one of them is reported.
  extensions: ["md", "markdown", "toml", "json"],
  locate: (path, ownFolders) =>
    findNamedFile(path, NAMED_FILES) ?? locatePolicy(path) ?? locateSkill(path, ownFolders) ?? locate(path, ownFolders),
  folders: { ...FOLDERS, ...SKILL_FOLDERS },
  otherFolders: [COMMANDS],
  probes: ["*.md", "*.toml", "SKILL.md", "agents/*.md"],
  models: modelsUnder(),
});
