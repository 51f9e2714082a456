import { readFileSync } from "node:fs";
import { testGuards } from "../guards.js";
import { hookSuite } from "../hook.js";
import { anthropicMessages } from "../protocols.js";
import { loadTable } from "../tables.js";

const NOT_READ_FROM_FILES = ["prompt", "criticalSystemReminder_EXPERIMENTAL"];

/** Reads the SDK's type declarations. */
function readTypes(folder) {
  const types = readFileSync(`${folder}/@anthropic-ai/claude-agent-sdk/sdk.d.ts`, "utf8");
  const find = (pattern) => new RegExp(pattern, "msu").exec(types)?.[1] ?? "";
  return {
    words: (name) => find(`^export declare \\w+ ${name}\\b(.*?);`).match(/(?<=')\w+(?=')/gu) ?? [],
    keys: (name) => find(`^export declare \\w+ ${name} (.*?)^\\}`).match(/(?<=^ {4})[\w$]+(?=\??:)/gmu) ?? [],
  };
}

export const claudeCode = {
  packages: { "@anthropic-ai/claude-code": "2.1.358", "@anthropic-ai/claude-agent-sdk": "0.3.358" },
  protocol: anthropicMessages,
  launch: ({ folder, url, prompt, project, flags }) => ({
    command: [
      `${folder}/@anthropic-ai/claude-code-linux-${process.arch}/claude`,
      ...["--print", prompt, "--model", "claude-opus-4-7", "--effort", "low"],
      ...["--output-format", "stream-json", "--verbose"],
      // So that only a fixture's own guard can stop a call.
      ...["--permission-mode", "default", "--allowedTools", "Bash,Read,Edit,Write"],
      ...flags,
    ],
    env: {
      ANTHROPIC_API_KEY: "dummy",
      ANTHROPIC_BASE_URL: url,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
      // Otherwise a request leaves out the tools that the model can look up later.
      ENABLE_TOOL_SEARCH: "false",
    },
    homeFiles: { ".claude.json": { projects: { [project.root]: { hasTrustDialogAccepted: true } } } },
  }),
  dispatch: (name, prompt) => ({
    name: "Agent",
    input: { subagent_type: name, description: "Test", prompt, run_in_background: false },
  }),
  shell: (command) => ({ name: "Bash", input: { command } }),
  hasLoaded(name, { stdout }) {
    const init = stdout.split("\n").find((line) => line.includes('"subtype":"init"'));
    return JSON.parse(init).agents.includes(name);
  },
  servedModels: /^claude-[a-z]+-\d/u,
  isModel: (predicted, sent) => sent === predicted || sent.startsWith(`claude-${predicted.replace("[1m]", "")}-`),
  defaultEfforts: ["medium", "high"],
  usualTools: ["Bash", "Read", "Edit", "Write", "NotebookEdit", "WebFetch", "WebSearch", "Skill"],
  toolSent: (name) => name,
  moreSuites: {
    findings: testGuards,
    hook: hookSuite({
      file: ".claude/settings.json",
      write: (file_path, content) => ({ name: "Write", input: { file_path, content } }),
    }),
  },

  *lists({ folder }) {
    const { words, keys } = readTypes(folder);

    const tools = loadTable("hosts/claude-code/tool-names.ts");
    const published = words("BUILTIN_TOOL_NAMES");
    const known = published.filter((name) => tools.identifyTool(name).status === "known");
    yield { name: "tools", file: tools.file, published, ours: known };

    const hooks = loadTable("hosts/claude-code/hooks/events.ts");
    const events = [...hooks.HOOK_EVENTS.keys()];
    yield { name: "hook events", file: hooks.file, published: words("HookEvent"), ours: events, isComplete: true };

    const models = loadTable("model/models/anthropic.ts");
    yield {
      name: "efforts",
      file: models.file,
      published: words("EffortLevel"),
      ours: models.EFFORTS,
      isComplete: true,
    };

    const frontmatter = loadTable("hosts/claude-code/keys.ts");
    const agentKeys = keys("AgentDefinition").filter((key) => !NOT_READ_FROM_FILES.includes(key));
    yield {
      name: "agent keys",
      file: frontmatter.file,
      published: agentKeys,
      ours: [...frontmatter.KEYS.agent.keys()],
    };

    const settings = loadTable("hosts/claude-code/config/keys.ts");
    yield {
      name: "settings",
      file: settings.file,
      published: keys("Settings"),
      ours: [...settings.settingsShape().fields.keys()],
    };
  },
};
