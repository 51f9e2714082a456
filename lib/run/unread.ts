// Agent configuration that no check reads. A run names what it sees of it. Delete a row once its files are checked.
import { sourceOfPath } from "../document/wildcards.js";
import { readText } from "../project/disk.js";

interface Row {
  /** Completes "does not read …". */
  readonly what: string;
  /** Files and folders, from their project's folder. `*` stands for part of one name. */
  readonly at: readonly string[];
  /** What the text must hold, where the path does not tell. */
  readonly holds?: RegExp;
}

function within(folder: string, names: string): string[] {
  return names.split(" ").map((name) => `${folder}/${name}`);
}

const AGENT_ACTION =
  /anthropics\/claude-code(?:-[\w-]+)?@|openai\/codex-action|run-gemini-cli|opencode\/github|github\/gh-aw/u;
const AGENT_CALL = /\b(?:(?:claude|gemini|copilot|cursor-agent) (?:-p|--print|--prompt)|codex exec|opencode run)\b/u;

/** Files that no host of ours claims. The first row that fits names one. */
const WHOLE_FILES: readonly Row[] = [
  {
    what: "Cursor's other files",
    at: [...within(".cursor", "commands environment.json BUGBOT.md"), ".cursorrules", ".cursor-plugin"],
  },
  { what: "Codex's settings for skills", at: ["agents/openai.yaml"] },
  { what: "Gemini CLI's extensions", at: ["gemini-extension.json"] },
  { what: "Copilot's plugins", at: within(".github/plugin", "plugin.json marketplace.json") },
  { what: "Aider's files", at: [".aider.conf.yml"] },
  { what: "Amazon Q's files", at: within(".amazonq", "rules cli-agents mcp.json") },
  { what: "Antigravity's files", at: within(".agent", "rules workflows skills") },
  { what: "Augment's files", at: [...within(".augment", "rules commands"), ".augment-guidelines"] },
  { what: "Cline's files", at: [".clinerules", ".clineignore", ".cline/skills"] },
  { what: "Continue's files", at: within(".continue", "rules prompts agents mcpServers") },
  { what: "Factory's files", at: within(".factory", "droids commands skills settings.json mcp.json") },
  { what: "Goose's files", at: [".goosehints"] },
  { what: "Junie's files", at: within(".junie", "guidelines.md mcp") },
  { what: "Kilo Code's files", at: [...within(".kilocode", "rules* workflows skills mcp.json"), ".kilocodemodes"] },
  { what: "Kiro's files", at: within(".kiro", "steering agents hooks skills settings") },
  { what: "Qwen Code's files", at: [...within(".qwen", "agents commands skills settings.json"), "QWEN.md"] },
  { what: "Roo Code's files", at: [...within(".roo", "rules* commands skills mcp.json"), ".roomodes", ".roorules"] },
  { what: "Trae's files", at: within(".trae", "rules skills") },
  { what: "Windsurf's files", at: [...within(".windsurf", "rules workflows skills hooks.json"), ".windsurfrules"] },
  { what: "rules and workflows in .agents", at: within(".agents", "rules workflows") },
  { what: "skills in other places", at: ["SKILL.md"] },
  {
    what: "workflows that run an agent",
    at: [...within(".github/workflows", "*.yml *.yaml"), ".gitlab-ci.yml"],
    holds: new RegExp(`${AGENT_ACTION.source}|${AGENT_CALL.source}`, "u"),
  },
];

/** Parts of files that are otherwise checked. */
const PARTS: readonly Row[] = [
  {
    what: "Copilot's settings other than hooks",
    at: [".github/copilot/settings*.json"],
    holds: /"(?:permissions|model|enabledPlugins|extraKnownMarketplaces)"/u,
  },
];

export interface Unread {
  readonly what: string;
  /** The project's folder. */
  readonly root: string;
}

function patternOf(places: readonly string[]): RegExp {
  return new RegExp(`/(?:${places.map(sourceOfPath).join("|")})(?:/|$)`, "u");
}

function createFinder(rows: readonly Row[]): (path: string) => Unread | undefined {
  const anyPlace = patternOf(rows.flatMap(({ at }) => at));
  const patterns = rows.map((row) => ({ ...row, pattern: patternOf(row.at) }));
  return (path) => {
    // Every file of a repository comes here, and nearly all leave at once.
    if (!anyPlace.test(path)) return undefined;
    const row = patterns.find(
      ({ pattern, holds }) => pattern.test(path) && (!holds || holds.test(readText(path).content ?? "")),
    );
    return row && { what: row.what, root: path.slice(0, path.search(row.pattern)) };
  };
}

export const findUnreadFile = createFinder(WHOLE_FILES);
export const findUnreadPart = createFinder(PARTS);
