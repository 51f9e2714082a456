// Where Copilot CLI 1.0.102 and VS Code 1.148 look.
import { CLAUDE_SETTINGS, findFolder, findNamedFile, type NamedFiles } from "../../model/folders.js";
import type { FrontmatterFile } from "../../model/host.js";
import { misplaced, unreadLocator } from "../../model/misplaced.js";
import type { Folders, Location, Place } from "../../model/place.js";
import { exists, readText } from "../../project/disk.js";
import { holdsDotFiles } from "../../project/dot-files.js";
import { nameOf, parentOf } from "../../project/paths.js";
import { holds } from "../../project/walk.js";
import { readFrontmatter } from "./frontmatter.js";
import { isInAddedFolder, locateAdded, type AddedPlace, type Kind } from "./locations.js";

export const FOLDERS = {
  "copilot.agents": ".github/agents",
  "copilot.prompts": ".github/prompts",
  "copilot.instructions": ".github/instructions",
};

export const CLAUDE_AGENTS = ".claude/agents";

/** VS Code takes this name for instructions wherever it finds it. */
export const MAIN_INSTRUCTIONS = "copilot-instructions.md";

export const SHARED_SERVERS = ".mcp.json";
export const OWN_SERVERS = ".github/mcp.json";

const FILES: readonly NamedFiles[] = [
  { kind: "mcp", at: [OWN_SERVERS] },
  { kind: "mcp", at: [SHARED_SERVERS], role: "usual" },
  { kind: "editorMcp", at: [".vscode/mcp.json"] },
  { kind: "settings", at: [".github/copilot/settings.json", ".github/copilot/settings.local.json"] },
  { kind: "settings", at: CLAUDE_SETTINGS, role: "guest" },
];

const SEARCHED = {
  ...FOLDERS,
  hooks: ".github/hooks",
  chatModes: ".github/chatmodes",
  singular: ".github/agent",
  personal: ".copilot/agents",
  shared: ".agents",
  claude: CLAUDE_AGENTS,
};

const HOOKS = { advice: "Keep hooks in `.github/hooks`, in a file that ends in `.json`.", holds: /"hooks"/u };
const SERVERS = {
  advice: "Put its servers under `mcpServers` in `.mcp.json`.",
  holds: /"(?:mcpServers|servers)"/u,
};

/** `.copilot` is read in a home folder. */
function isHome({ root }: Location): boolean {
  return holdsDotFiles(root);
}

const locateUnread = unreadLocator([
  { at: ".github/hooks.json", ...HOOKS },
  { at: ".github/hooks/**/*.jsonc", ...HOOKS, unless: ({ path }) => exists(path.slice(0, -1)) },
  { at: ".github/copilot/hooks.json", ...HOOKS },
  { at: ".copilot/hooks/*.json", ...HOOKS, unless: isHome },
  { at: ".github/mcp-config.json", home: ".mcp.json", ...SERVERS },
  { at: ".copilot/mcp-config.json", home: ".mcp.json", ...SERVERS, unless: isHome },
]);

export type CopilotFile = FrontmatterFile & AddedPlace & { readonly kind: Kind };

export function isReadme(path: string): boolean {
  return nameOf(path) === "README.md";
}

/** A name less its ending, and less what a file manager adds to a copy. */
function bareNameOf(path: string): string {
  return nameOf(path).replace(/(?:\.(?:agent|chatmode|prompt|instructions)\b[^.]*)?\.\w+$/u, "");
}

/** Beside a file that loads, an old copy of it misleads nobody. */
function isStaleCopy({ path }: Location, folder: string, ...endings: string[]): boolean {
  return endings.some((ending) => holds(folder, bareNameOf(path) + ending));
}

function isAgentInYaml(path: string): boolean {
  const text = readText(path).content ?? "";
  return /\.agent\.\w+$/u.test(path) || (/^description:/mu.test(text) && /^(?:model|tools|prompt):/mu.test(text));
}

function inAgents(location: Location): Place | undefined {
  const { path, folder } = location;
  const isOnTop = parentOf(path) === folder;
  if (!path.endsWith(".md")) {
    const isYaml = /\.ya?ml$/u.test(path);
    if (!isOnTop || !(isYaml ? isAgentInYaml(path) : /\.(?:md|markdown)$/iu.test(path))) return undefined;
    if (isStaleCopy(location, folder, ".agent.md", ".md")) return undefined;
    return misplaced(location, "reads only agents that end in a lowercase `.md`", "Save it as one.", isYaml);
  }
  // VS Code passes over these, and the CLI makes no agent of one without frontmatter.
  const mayBeNotes = isReadme(path) || (!isOnTop && !path.endsWith(".agent.md"));
  return mayBeNotes && readFrontmatter(path).content?.status === "absent" ? undefined : { kind: "agent", ...location };
}

function inPrompts(location: Location): Place | undefined {
  const { path, folder } = location;
  const hasEnding = path.endsWith(".prompt.md");
  const isSearched = parentOf(path) === folder || isInAddedFolder(location, "prompt");
  if (hasEnding && isSearched) return { kind: "prompt", ...location };
  if (isStaleCopy(location, folder, ".prompt.md")) return undefined;
  if (hasEnding) return misplaced(location, "looks in no subfolder for prompts", "Move it up.", true);
  return misplaced(location, "reads only prompts that end in `.prompt.md`", "Rename it.");
}

function inInstructions(location: Location): Place | undefined {
  const { path } = location;
  if (path.endsWith(".instructions.md") || nameOf(path) === MAIN_INSTRUCTIONS) {
    return { kind: "instructions", ...location };
  }
  if (isStaleCopy(location, parentOf(path), ".instructions.md")) return undefined;
  const hasScope = readFrontmatter(path).content?.root.entries.has("applyTo") === true;
  return misplaced(location, "reads only instructions that end in `.instructions.md`", "Rename it.", hasScope);
}

function elsewhere(location: Location, option: keyof typeof SEARCHED): Place | undefined {
  const { path, folder, root } = location;
  const isCertain = /\.(?:agent|chatmode)\.md$/u.test(path);
  // Other tools keep their own files in `.agents`.
  if (option === "shared" && !(isCertain && [folder, `${folder}/agents`].includes(parentOf(path)))) return undefined;
  const isChatMode = option === "chatModes" && !path.endsWith(".agent.md");
  if (isStaleCopy(location, `${root}/${FOLDERS["copilot.agents"]}`, ".agent.md", ".md")) return undefined;
  const because = isChatMode
    ? "no longer reads chat modes"
    : `looks for no agent in a project's \`${SEARCHED[option]}\``;
  return misplaced(location, because, `Move it to \`.github/agents/${bareNameOf(path)}.agent.md\`.`, isCertain);
}

function inStandardFolders(path: string, ownFolders: Folders): Place | undefined {
  const found = findFolder(path, SEARCHED, ownFolders);
  if (!found) return undefined;
  const { option, ...folders } = found;
  const location = { path, ...folders };
  if (option === "hooks") return path.endsWith(".json") ? { kind: "hooks", ...location } : undefined;
  if (option === "copilot.agents") return inAgents(location);
  if (!path.endsWith(".md") || isReadme(path)) return undefined;
  if (option === "claude") return { kind: "agent", role: "guest", ...location };
  if (option === "copilot.prompts") return inPrompts(location);
  return option === "copilot.instructions" ? inInstructions(location) : elsewhere(location, option);
}

export function locateFile(path: string, ownFolders: Folders): Place | undefined {
  const [standard, added] = [inStandardFolders(path, ownFolders), locateAdded(path)];
  // In a standard folder, the CLI reads it too.
  const found = added && added.kind !== standard?.kind ? added : standard;
  return found ?? findNamedFile(path, FILES) ?? locateUnread(path);
}
