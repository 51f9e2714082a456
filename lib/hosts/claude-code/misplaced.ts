// Files that Claude Code never finds.
import { entriesOf, hasContent } from "../../document/values.js";
import { findDirectives } from "../../model/frontmatter/script-directives.js";
import type { FrontmatterFile, JsonFile } from "../../model/host.js";
import { isDefinitionKey } from "../../model/keys/vocabulary.js";
import { adviseMove, type MisplacedPlace } from "../../model/misplaced.js";
import type { Misplaced, Node } from "../../model/nodes.js";
import { SKILL_FILE } from "../../model/skills/places.js";
import { exists, isSameFile } from "../../project/disk.js";
import { nameOf, parentOf, relativeTo } from "../../project/paths.js";
import { isYamlOrBare } from "./discovery/locate-disguised.js";
import { commandName, findNameFault } from "./discovery/skill-names.js";
import { FOLDERS, MISNAMED_FOLDERS, type MistakenFile, type UnreadJsonPlace } from "./files.js";

type Explanation = Pick<Misplaced, "because" | "advice"> | undefined;

/** The keys that tell a would-be settings file from another tool's file of the same name. */
const TELLING_KEYS: Record<UnreadJsonPlace["holds"], readonly string[]> = {
  servers: ["mcpServers", "servers"],
  hooks: ["hooks", "PreToolUse", "PostToolUse", "SessionStart", "UserPromptSubmit", "Stop"],
  settings: ["permissions", "hooks", "allowedTools", "disallowedTools", "enabledPlugins", "statusLine", "sandbox"],
  pluginSettings: ["permissions", "hooks"],
};

const IGNORE_FILE = {
  because: "has no `.claudeignore`",
  advice: "To keep it out of these files, add `Read(…)` rules to `permissions.deny` in `.claude/settings.json`.",
};

function stemOf(path: string): string {
  return nameOf(path).replace(/\.\w+$/u, "");
}

function hasDefinitionKey({ frontmatter }: MistakenFile): boolean {
  return [...frontmatter.root.entries.keys()].some(isDefinitionKey);
}

function explainExtension(kinds: string, path: string): Explanation {
  const name = `${stemOf(path)}.md`;
  return {
    because: `reads only ${kinds} that end in a lowercase \`.md\``,
    advice: adviseMove(path, parentOf(path), name, `Rename it to \`${name}\`.`),
  };
}

function explainName({ path, folder }: MistakenFile): Explanation {
  const kind = nameOf(path) === SKILL_FILE ? "skill" : "command";
  const name = kind === "skill" ? nameOf(parentOf(path)) : commandName(relativeTo(folder, path));
  if (findNameFault(name, kind) === "reserved") {
    return { because: `keeps the name \`${name}\` for itself`, advice: "Rename it." };
  }
  const advice = "Rename it without `<`, `>`, invisible characters or stray spaces.";
  return { because: `refuses a ${kind} named ${JSON.stringify(name)}`, advice };
}

function explainFolder(file: MistakenFile): Explanation {
  const { path } = file;
  const folder = relativeTo(file.root, file.folder);
  const meant = MISNAMED_FOLDERS[folder] ?? "agents";
  // A command needs no frontmatter.
  const isCertain = isYamlOrBare(path) || nameOf(path) === SKILL_FILE || (meant === "commands" && path.endsWith(".md"));
  if (!isCertain && !hasDefinitionKey(file)) return undefined;
  return { because: `does not look in \`${folder}\``, advice: `Move it to \`${FOLDERS[meant]}\`.` };
}

/** Beside an `.md` of the same name, the file is its source or another tool's copy. */
function explainInstruction({ path, frontmatter }: MistakenFile): Explanation {
  const twin = `${parentOf(path)}/${stemOf(path)}.md`;
  const hasTwin = path.toLowerCase() !== twin.toLowerCase() && exists(twin);
  const isLost = !hasTwin && (/\.mdc?$/iu.test(path) || frontmatter.root.entries.size > 0);
  return isLost ? explainExtension("rules and output styles", path) : undefined;
}

function explainPlainYaml({ path, mistake }: MistakenFile): Explanation {
  const saveAs = (kind: string, home: string): Explanation => ({
    because: `reads no ${kind} from a YAML file`,
    advice: `Save it as \`${home}\`, with the keys between two \`---\` lines and the prompt below them.`,
  });
  if (mistake === "skillCase") return saveAs("skill", SKILL_FILE);
  if (mistake === "looseSkill") return saveAs("skill", `${stemOf(path)}/${SKILL_FILE}`);
  return saveAs(mistake === "commandExtension" ? "command" : "agent", `${stemOf(path)}.md`);
}

function explainDefinition(file: MistakenFile): Explanation {
  const { path, folder, mistake, frontmatter } = file;
  if (isYamlOrBare(path) && !frontmatter.block && mistake !== "besideManifest") return explainPlainYaml(file);
  // Under any other name, only a definition's keys tell it from the notes that may lie beside real ones.
  const isNamedSkill = mistake !== "extension" && nameOf(path).toLowerCase() === "skill.md";
  if (!isNamedSkill && !isYamlOrBare(path) && !hasDefinitionKey(file)) return undefined;
  switch (mistake) {
    case "looseSkill":
      return {
        because: "looks for no skill directly in the skills folder",
        advice: adviseMove(path, folder, `${isNamedSkill ? "<name>" : stemOf(path)}/${SKILL_FILE}`),
      };
    case "skillCase":
      return { because: "looks for `SKILL.md` in exactly that spelling", advice: "Rename the file." };
    case "nestedSkill": {
      const skill = nameOf(parentOf(path));
      const advice = `Move \`${skill}\` directly into the skills folder.`;
      return {
        because: "looks for skills exactly one folder deep",
        advice: adviseMove(path, folder, `${skill}/${SKILL_FILE}`, advice),
      };
    }
    case "besideManifest":
      return {
        because: "looks for no agent, command or skill inside `.claude-plugin`",
        advice: "Move its folder to the top of the plugin.",
      };
    default:
      return explainExtension(mistake === "extension" ? "agents" : "commands", path);
  }
}

function explain(file: MistakenFile): Explanation {
  switch (file.mistake) {
    case "reservedName":
      return explainName(file);
    case "folderName":
      return explainFolder(file);
    case "instructionExtension":
      return explainInstruction(file);
    case "ignoreFile":
      return /^[^#\s]/mu.test(file.text) ? IGNORE_FILE : undefined;
    case "pluginRule":
      return undefined;
    default:
      return explainDefinition(file);
  }
}

export function* readMisplaced(file: MistakenFile | (MisplacedPlace & FrontmatterFile)): Generator<Node> {
  // The syntax of a file that is never read matters only for a comment that was meant to silence this finding.
  if (findDirectives(file).length > 0) yield { type: "Syntax", loss: { effect: "inert", does: "never loads this" } };
  const explanation = "mistake" in file ? explain(file) : { because: file.because, advice: file.advice };
  if (explanation) yield { type: "Misplaced", ...explanation };
}

export function* readUnreadJson({ path, root, holds, home, json }: UnreadJsonPlace & JsonFile): Generator<Misplaced> {
  const filled = entriesOf(json.root).filter(({ value }) => value.type !== "scalar" && hasContent(value));
  const telling = filled.filter(({ key }) => TELLING_KEYS[holds].includes(key));
  if (holds === "pluginSettings") {
    for (const { key, keyRange: range } of telling) {
      const advice = `Move it to \`${key === "hooks" ? "hooks/hooks.json" : home}\`.`;
      yield { type: "Misplaced", range, because: `ignores \`${key}\` in a plugin's \`settings.json\``, advice };
    }
    return;
  }
  // Nothing but settings is called `settings.jsonc`.
  const [first] = path.endsWith(".jsonc") ? entriesOf(json.root) : telling;
  const [entry, target] = first ? [first, home] : [filled.find(({ key }) => key === "mcpServers"), ".mcp.json"];
  if (!entry || isSameFile(path, `${root}/${target}`)) return;
  const because = `does not look for \`${relativeTo(root, path)}\``;
  yield { type: "Misplaced", range: entry.keyRange, because, advice: `Move this to \`${target}\`.` };
}
