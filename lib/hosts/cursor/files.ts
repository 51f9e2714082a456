// Where Cursor looks.
import { posix } from "node:path";
import { findFolder } from "../../model/folders.js";
import { INSTRUCTION_FILE } from "../../model/instructions/kinds.js";
import { rootOf } from "../../model/instructions/sites.js";
import type { StrayPlace } from "../../model/instructions/strays.js";
import { misplaced, unreadLocator } from "../../model/misplaced.js";
import type { Folders, Location, Place } from "../../model/place.js";
import { remember } from "../../project/cache.js";
import { exists, readText } from "../../project/disk.js";
import { nameOf, parentOf } from "../../project/paths.js";
import { walk } from "../../project/walk.js";

export const FOLDERS = { "cursor.agents": ".cursor/agents", "cursor.rules": ".cursor/rules" };
const SEARCHED = { ...FOLDERS, claude: ".claude/agents", singular: ".cursor/agent", sub: ".cursor/subagents" };

export const HOOKS = ".cursor/hooks.json";
export const SERVERS = ".cursor/mcp.json";
export const CLI_SETTINGS = ".cursor/cli.json";
export const IGNORE = ".cursorignore";
export const OLD_RULES = ".cursorrules";
const CLAUDE_SETTINGS = /^(.*)\/\.claude\/settings(?:\.local)?\.json$/su;
const KINDS = Object.entries({ hooks: HOOKS, mcp: SERVERS, settings: CLI_SETTINGS, ignore: IGNORE });

export const AGENT_FILE = /\.(?:mdc?|markdown)$/u;
export const RULE_KEY = /^\s*---[^]{0,2000}?\n(?:alwaysApply|globs) *:/u;

const locateUnread = unreadLocator([
  { at: ".cursor/hooks/hooks.json", home: HOOKS, holds: /"command"/u },
  { at: ".cursor/hooks.jsonc", home: HOOKS, holds: /"command"/u },
  { at: ".cursor/settings.json", advice: `Put the hooks in \`${HOOKS}\`.`, holds: /"hooks"\s*:/u },
  { at: ".cursor/rules", advice: "Make it a folder of `.mdc` files, or move its text to `AGENTS.md`.", holds: /\s\S/u },
  {
    at: `.cursor/${IGNORE}`,
    home: IGNORE,
    holds: /^[/*]*(?:\.env|node_modules|secrets|\.pem|\.key)/mu,
    unless: ({ folder }) => exists(`${folder}/.env`),
  },
  { at: ".cursor/*.mdc", advice: "Move it into `.cursor/rules`." },
  { at: ".cursor/rule/**/*.mdc", advice: "Move it into `.cursor/rules`." },
]);

const holdsRules = remember((folder) =>
  [...walk(folder, { follows: () => true })].some(({ path }) => path.endsWith(".mdc")),
);

function inRules(location: Location): Place | undefined {
  const { path, folder } = location;
  if (path.endsWith(".mdc")) return { kind: "rule", ...location };
  if (!path.endsWith(".md") || /^readme\./iu.test(nameOf(path))) return undefined;
  if (RULE_KEY.test(readText(path).content ?? "")) {
    return misplaced(location, "reads only rules that end in `.mdc`", "Rename it.", true);
  }
  // Beside rules, it is a document that they may point to.
  if (holdsRules(folder)) return undefined;
  const advice = "For Cursor, save it as `.mdc`, with frontmatter that says when it applies.";
  const stray: StrayPlace = { ...location, kind: "strayInstructions", advice };
  return stray;
}

export function locate(path: string, ownFolders: Folders): Place | undefined {
  const folder = parentOf(path);
  if (nameOf(path) === OLD_RULES && rootOf(folder) === folder) {
    return { kind: INSTRUCTION_FILE, path, folder, root: folder };
  }
  const [, root] = CLAUDE_SETTINGS.exec(path) ?? [];
  if (root !== undefined) return { kind: "claudeHooks", path, folder, root, role: "guest" };
  for (const [kind, name] of KINDS) {
    if (!path.endsWith(`/${name}`)) continue;
    return locateUnread(path) ?? { kind, path, folder, root: path.slice(0, -name.length - 1) };
  }
  const found = findFolder(path, SEARCHED, ownFolders);
  if (!found) return locateUnread(path);
  const { option, ...folders } = found;
  const location = { path, ...folders };
  if (option === "cursor.rules") return inRules(location);
  if (!AGENT_FILE.test(path)) return undefined;
  if (option === "cursor.agents") return { kind: "agent", ...location };
  if (option === "claude") return { kind: "agent", ...location, role: "guest" };
  return misplaced(location, "reads agents from `.cursor/agents`", "Move it there.");
}

export function stemOf(path: string): string {
  return posix.parse(path).name;
}
