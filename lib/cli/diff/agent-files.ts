// The files that bear on what an agent does, beyond those whose keys we read.
import { classify } from "../../hosts/classify.js";
import { readText } from "../../project/disk.js";
import { folderAndParents, nameOf, parentOf } from "../../project/paths.js";
import type { Side } from "./side.js";

const words = (text: string): string[] => text.split(/\s+/u);

/** Files, and folders with all that they hold, wherever they lie. */
const PLACES = words(`.claude .claude-plugin CLAUDE.md CLAUDE.local.md .mcp.json .lsp.json mcp.json hooks.json SKILL.md
  .agents .agent AGENTS.md AGENTS.override.md .codex .codex-plugin .opencode opencode.json opencode.jsonc
  .gemini GEMINI.md .geminiignore gemini-extension.json
  .github/agents .github/prompts .github/instructions .github/skills .github/hooks .github/chatmodes .github/copilot
  copilot-instructions.md copilot-setup-steps.yml .vscode/settings.json
  .cursor .cursor-plugin .cursorrules .cursorignore .windsurf .windsurfrules .kiro .cline .clinerules .roo .roomodes
  .kilocode .continue .amazonq .junie .trae .augment .pi .qwen QWEN.md .aider.conf.yml`);

const WORKFLOW = /\/\.github\/workflows\/[^/]+$/u;
const RUNS_AN_AGENT = /claude-code|codex-action|gemini-cli|opencode\/github/u;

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
      PLACES.some((place) => `${named}/`.includes(`/${place}/`)) ||
      [...folderAndParents(inCopy)].some((folder) => folders.has(folder)) ||
      (WORKFLOW.test(named) && RUNS_AN_AGENT.test(readText(inCopy).content ?? ""))
    );
  };
}
