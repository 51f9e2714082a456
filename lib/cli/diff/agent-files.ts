// The files that bear on what an agent does, beyond those whose keys we read.
import { readText } from "../../project/disk.js";
import { folderAndParents, nameOf, parentOf } from "../../project/paths.js";
import { classify } from "../../run/classify.js";
import { findUnreadFile } from "../../run/unread.js";
import type { Side } from "./side.js";

/** Any file in these may be run or loaded, and not only those that a run names as unread. */
const FOLDERS = [
  ...[".claude", ".claude-plugin", ".agents", ".agent", ".codex", ".opencode", ".gemini"],
  ...["agents", "prompts", "instructions", "skills", "hooks", "chatmodes", "copilot"].map((name) => `.github/${name}`),
  ...[".cursor", ".windsurf", ".kiro", ".cline", ".roo", ".kilocode", ".continue", ".amazonq", ".junie", ".trae"],
  ...[".augment", ".pi", ".qwen"],
];
/** These count wherever they lie, since a host may be pointed at them. */
const FILES = [
  ...[".mcp.json", ".lsp.json", "mcp.json", "hooks.json", "opencode.json", "opencode.jsonc"],
  ...[".geminiignore", "copilot-setup-steps.yml", ".vscode/settings.json"],
];
const PLACES = [...FOLDERS, ...FILES];

/** A workflow that only installs an agent may run it from a script. */
const WORKFLOW = /\/\.github\/workflows\/[^/]+$/u;
const AGENT_PACKAGE = /claude-code|gemini-cli/u;

/** What a plugin's host takes from it without the manifest's word. */
const IN_PLUGIN = ["bin", "hooks", "monitors"];

/** Makes a test of a path in the repository. */
export function isAgentFileOn(side: Side): (path: string) => boolean {
  const folders = new Set(
    [...side.files.values()].flatMap(({ place: { kind, path, root } }) => {
      if (nameOf(path) === "SKILL.md") return parentOf(path);
      return kind === "manifest" ? IN_PLUGIN.map((name) => `${root}/${name}`) : [];
    }),
  );
  return (path) => {
    const [inCopy, named] = [`${side.folder}/${path}`, `/${nameOf(side.top)}/${path}`];
    return (
      classify(inCopy) !== undefined ||
      findUnreadFile(inCopy) !== undefined ||
      PLACES.some((place) => `${named}/`.includes(`/${place}/`)) ||
      [...folderAndParents(inCopy)].some((folder) => folders.has(folder)) ||
      (WORKFLOW.test(named) && AGENT_PACKAGE.test(readText(inCopy).content ?? ""))
    );
  };
}
