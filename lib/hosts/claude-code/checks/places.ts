// Files that Claude Code never finds.
import type { Entry } from "../../../../parsers/tree.js";
import { wholeFileRange } from "../../../document/frontmatter-edits.js";
import { entriesOf, entryAt, itemsOf } from "../../../document/values.js";
import { exists, isSameFile } from "../../../project/disk.js";
import { nameOf, parentOf, relativeTo } from "../../../project/paths.js";
import { defineCheck, type Data, type Faults } from "../../shared/check.js";
import type { FrontmatterSource, JsonSource } from "../../shared/host.js";
import { DIRECTIVE_FAULTS } from "../../shared/script-directives.js";
import { isYamlOrBare } from "../discovery/locate-disguised.js";
import { commandName, findNameFault, SKILL_FILE } from "../discovery/skill-names.js";
import { FOLDERS, MISNAMED_FOLDERS, MISTAKEN_PLACES, type MisplacedPlace, type UnreadJsonPlace } from "../files.js";
import { findDirectives } from "../frontmatter/mends.js";
import { isDefinitionKey } from "../keys.js";

const DEFINITION_MISTAKES = MISTAKEN_PLACES.filter((mistake) => mistake !== "pluginRule");
const TYPES = [...DEFINITION_MISTAKES, "unusableName", "plainYaml", "ineffectiveScope", ...DIRECTIVE_FAULTS] as const;

type Misplaced = MisplacedPlace & FrontmatterSource;

const IN_PLUGIN_RULES = {
  problem: "Claude Code loads no rule from a plugin",
  outcome: "this one never arrives for these files",
  advice: "Make it a skill, or have each project copy it to `.claude/rules`.",
};

/** The keys that tell a would-be settings file from another tool's file of the same name. */
const TELLING_KEYS: Record<UnreadJsonPlace["holds"], readonly string[]> = {
  servers: ["mcpServers", "servers"],
  hooks: ["hooks", "PreToolUse", "PostToolUse", "SessionStart", "UserPromptSubmit", "Stop"],
  settings: ["permissions", "hooks", "allowedTools", "disallowedTools", "enabledPlugins", "statusLine", "sandbox"],
  pluginSettings: ["permissions", "hooks"],
};

function stemOf(path: string): string {
  return nameOf(path).replace(/\.\w+$/u, "");
}

function* checkName(file: Misplaced): Faults<typeof TYPES> {
  const { path, folder } = file;
  const range = wholeFileRange(file);
  const kind = nameOf(path) === SKILL_FILE ? "skill" : "command";
  const name = kind === "skill" ? nameOf(parentOf(path)) : commandName(relativeTo(folder, path));
  if (findNameFault(name, kind) === "reserved") yield { type: "reservedName", range, data: { name, kind } };
  else yield { type: "unusableName", range, data: { name: JSON.stringify(name), kind } };
}

/** Beside an `.md` of the same name, the file is its source or another tool's copy. */
function isLostInstruction({ path, frontmatter }: Misplaced): boolean {
  const twin = `${parentOf(path)}/${stemOf(path)}.md`;
  const hasTwin = path.toLowerCase() !== twin.toLowerCase() && exists(twin);
  return !hasTwin && (/\.mdc?$/iu.test(path) || frontmatter.root.entries.size > 0);
}

function hasDefinitionKey({ frontmatter }: Misplaced): boolean {
  return [...frontmatter.root.entries.keys()].some(isDefinitionKey);
}

function* checkFolder(file: Misplaced): Faults<typeof TYPES> {
  const folder = relativeTo(file.root, file.folder);
  const meant = MISNAMED_FOLDERS[folder] ?? "agents";
  // A command needs no frontmatter.
  const isCertain =
    isYamlOrBare(file.path) || nameOf(file.path) === SKILL_FILE || (meant === "commands" && file.path.endsWith(".md"));
  if (isCertain || hasDefinitionKey(file)) {
    yield { type: "folderName", range: wholeFileRange(file), data: { folder, home: FOLDERS[meant] } };
  }
}

function describePlainYaml({ path, mistake }: Misplaced): Data {
  if (mistake === "skillCase") return { kind: "skill", home: SKILL_FILE };
  if (mistake === "looseSkill") return { kind: "skill", home: `${stemOf(path)}/${SKILL_FILE}` };
  return { kind: mistake === "commandExtension" ? "command" : "agent", home: `${stemOf(path)}.md` };
}

export const checkMisplaced = defineCheck(TYPES, function* (file: Misplaced) {
  yield* findDirectives(file);
  const { path, text, mistake, frontmatter } = file;
  const range = wholeFileRange(file);
  if (mistake === "reservedName") yield* checkName(file);
  else if (mistake === "folderName") yield* checkFolder(file);
  else if (mistake === "ignoreFile") {
    if (/^[^#\s]/mu.test(text)) yield { type: mistake, range };
  } else if (mistake === "instructionExtension") {
    if (isLostInstruction(file)) yield { type: mistake, range, data: { stem: stemOf(path) } };
  } else if (mistake === "pluginRule") {
    // Without `paths`, it may be a page that the plugin's skills read.
    const paths = entryAt(frontmatter.root, "paths");
    if (paths) yield { type: "ineffectiveScope", range: paths.keyRange, data: IN_PLUGIN_RULES };
  } else if (isYamlOrBare(path) && !frontmatter.block && mistake !== "besideManifest") {
    yield { type: "plainYaml", range, data: describePlainYaml(file) };
  } else {
    // Under any other name, only a definition's keys tell it from the notes that may lie beside real ones.
    const isNamedSkill = mistake !== "extension" && nameOf(path).toLowerCase() === "skill.md";
    if (!isNamedSkill && !isYamlOrBare(path) && !hasDefinitionKey(file)) return;
    const stem = isNamedSkill ? "<name>" : stemOf(path);
    yield { type: mistake, range, data: { stem, folder: nameOf(parentOf(path)) } };
  }
});

function isFilled({ value }: Entry): boolean {
  return entriesOf(value).length > 0 || itemsOf(value).length > 0;
}

export const checkUnreadJson = defineCheck(
  ["unreadFile", "unreadInPlugin"],
  function* ({ path, root, holds, home, json }: UnreadJsonPlace & JsonSource) {
    const filled = entriesOf(json.root).filter(isFilled);
    const telling = filled.filter(({ key }) => TELLING_KEYS[holds].includes(key));
    if (holds === "pluginSettings") {
      for (const { key, keyRange: range } of telling) {
        yield { type: "unreadInPlugin", range, data: { key, home: key === "hooks" ? "hooks/hooks.json" : home } };
      }
      return;
    }
    // Nothing but settings is called `settings.jsonc`.
    const [first] = path.endsWith(".jsonc") ? entriesOf(json.root) : telling;
    const servers = filled.find(({ key }) => key === "mcpServers");
    const [entry, target] = first ? [first, home] : [servers, ".mcp.json"];
    if (!entry || isSameFile(path, `${root}/${target}`)) return;
    yield { type: "unreadFile", range: entry.keyRange, data: { file: relativeTo(root, path), home: target } };
  },
);
