// Where Cursor looks.
import { wholeFileRange } from "../../document/files.js";
import { CLAUDE_SETTINGS, findFolder, findNamedFile, type NamedFiles } from "../../model/folders.js";
import { INSTRUCTION_FILE } from "../../model/instructions/kinds.js";
import { rootOf, topOf } from "../../model/instructions/sites.js";
import type { StrayPlace } from "../../model/instructions/strays.js";
import { misplaced, unreadLocator } from "../../model/misplaced.js";
import type { Folders, Location, Place } from "../../model/place.js";
import { defineVisitor } from "../../model/visitor.js";
import { remember } from "../../project/cache.js";
import { exists, readText } from "../../project/disk.js";
import { nameOf, parentOf, relativeTo } from "../../project/paths.js";
import { walkPaths } from "../../project/walk.js";

export const FOLDERS = { "cursor.agents": ".cursor/agents", "cursor.rules": ".cursor/rules" };
const SEARCHED = { ...FOLDERS, claude: ".claude/agents", singular: ".cursor/agent", sub: ".cursor/subagents" };

export const HOOKS = ".cursor/hooks.json";
export const SERVERS = ".cursor/mcp.json";
export const CLI_SETTINGS = ".cursor/cli.json";
export const IGNORE = ".cursorignore";
export const OLD_RULES = ".cursorrules";

const FILES: readonly NamedFiles[] = [
  { kind: "hooks", at: [HOOKS] },
  { kind: "mcp", at: [SERVERS] },
  { kind: "settings", at: [CLI_SETTINGS] },
  { kind: "ignore", at: [IGNORE] },
  { kind: "claudeHooks", at: CLAUDE_SETTINGS, role: "guest" },
];

export const AGENT_FILE = /\.(?:mdc?|markdown)$/u;
/** Documents have a `description` too, but seldom that alone. */
export const RULE_KEY = /^\s*---(?:[^]{0,2000}?\n(?:alwaysApply|globs) *:|\r?\ndescription:.*\r?\n---)/u;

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

const holdsRules = remember((folder) => walkPaths(folder).some((path) => path.endsWith(".mdc")));

function inRules(location: Location): Place | StrayPlace | undefined {
  const { path, folder } = location;
  if (path.endsWith(".mdc")) return { kind: "rule", ...location };
  if (!path.endsWith(".md") || /^readme\./iu.test(nameOf(path)) || exists(`${path}c`)) return undefined;
  const advice = "For Cursor, save it as `.mdc`, with frontmatter that says when it applies.";
  const hasKeys = RULE_KEY.test(readText(path).content ?? "");
  if (hasKeys || nameOf(path) === "RULE.md") {
    return misplaced(location, "reads only rules that end in `.mdc`", hasKeys ? "Rename it." : advice, true);
  }
  // Beside rules, it is a document that they may point to.
  return holdsRules(folder) ? undefined : { ...location, kind: "strayInstructions", advice };
}

function inFolders(path: string, ownFolders: Folders): Place | undefined {
  const found = findFolder(path, SEARCHED, ownFolders);
  if (!found || !AGENT_FILE.test(path)) return undefined;
  const { option, ...folders } = found;
  const location = { path, ...folders };
  if (option === "cursor.rules") return inRules(location);
  if (option === "cursor.agents") return { kind: "agent", ...location };
  if (option === "claude") return { kind: "agent", ...location, role: "guest" };
  return misplaced(location, "reads agents from `.cursor/agents`", "Move it there.");
}

export function locate(path: string, ownFolders: Folders): Place | undefined {
  const folder = parentOf(path);
  if (nameOf(path) === OLD_RULES && rootOf(folder) === folder) {
    return { kind: INSTRUCTION_FILE, path, folder, root: folder };
  }
  return inFolders(path, ownFolders) ?? locateUnread(path) ?? findNamedFile(path, FILES);
}

const SAMPLE = /fixture|testdata|template|example|sample|vendor|third[_-]party/iu;

/** Only under another `.cursor` is it known that the team opens a folder further up. */
export const cursorNesting = defineVisitor({
  only: ["cursor/agent", "cursor/hooks", "cursor/mcp"],
  messages: {
    notLoaded: {
      nestedFolder:
        "Below the top of a project, Cursor reads only the rules and skills of a `.cursor`, so it loads this only for {{spares}}. Move it to the `.cursor` at the top.",
    },
  },
  visit: {
    *Syntax(_, file) {
      const { path, root } = file;
      const top = topOf(root);
      const isNested = top !== root && path.startsWith(`${root}/.cursor/`) && exists(`${top}/.cursor`);
      if (!isNested || SAMPLE.test(relativeTo(top, root))) return;
      const spares = `those who open \`${relativeTo(top, root)}\``;
      yield { id: "nestedFolder", range: wholeFileRange(file), data: { spares }, spares };
    },
  },
});
