import { hookSuite, patchThatReplaces, patchThatWrites } from "../hook.js";
import { openaiChat } from "../protocols.js";
import { loadTable } from "../tables.js";

const programIn = (folder) => `${folder}/@github/copilot-linux-${process.arch}/copilot`;

const OFFLINE = { COPILOT_OFFLINE: "true", COPILOT_AUTO_UPDATE: "false" };

/** Tools are granted by the set, and a set's tools depend on the model. Offline, `web` has none. */
const SETS = new Map(
  Object.entries({
    read: ["view"],
    edit: ["edit", "create", "apply_patch"],
    search: ["grep", "glob", "rg"],
    execute: ["bash"],
    agent: ["task"],
  }).flatMap(([set, tools]) => tools.map((tool) => [tool, set])),
);

export const copilot = {
  packages: { "@github/copilot": "1.0.102" },
  protocol: openaiChat,
  launch: ({ folder, url, prompt, flags }) => ({
    command: [
      ...[programIn(folder), "--prompt", prompt, "--trust-folder", "--allow-tool=task", "--output-format", "json"],
      ...["--reasoning-effort", "low", "--disable-client-telemetry", "--disable-builtin-mcps"],
      ...flags,
    ],
    env: {
      ...OFFLINE,
      COPILOT_MODEL: "gpt-5.4",
      COPILOT_PROVIDER_API_KEY: "dummy",
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
    },
  }),
  dispatch: (name, prompt) => ({
    name: "task",
    input: { agent_type: name, name, description: "Test", prompt, mode: "sync" },
  }),
  shell: (command) => ({ name: "bash", input: { command, description: "Test" } }),
  shellFlags: ["--allow-tool=shell"],
  hasLoaded(name, { stdout }) {
    const event = stdout.split("\n").find((line) => line.includes('"session.custom_agents_updated"'));
    return JSON.parse(event).data.agents.some((agent) => agent.name === name);
  },
  servedModels: /^[a-z]+-/u,
  isModel: (predicted, sent) => predicted === sent,
  usualTools: ["read", "edit", "search", "execute"],
  toolSent: (name) => SETS.get(name) ?? [],
  // `status` keeps the names as written, so they go through our table of the sets that they stand for.
  toolPredicted: (name) => loadTable("hosts/copilot/tool-names.ts").cliSetOf(name) ?? [],
  moreSuites: {
    hook: hookSuite({
      file: ".github/hooks/check-edits.json",
      write: (path, content) => ({ name: "apply_patch", input: { input: patchThatWrites(path, content) } }),
      replace: (...change) => ({ name: "apply_patch", input: { input: patchThatReplaces(...change) } }),
      flags: ["--allow-tool=write"],
    }),
  },

  async *lists({ folder, print }) {
    const help = await print({ command: [programIn(folder), "help", "config"], env: OFFLINE });
    const published = /^ *`model`:.*?\n\n/msu.exec(help)?.[0].match(/(?<=- ")[^"]+/gu) ?? [];
    const { file, CURRENT } = loadTable("hosts/copilot/models.ts");
    const { RETIRING_AT_GITHUB } = loadTable("model/models/github.ts");
    yield { name: "models", file, published, ours: [...CURRENT, ...RETIRING_AT_GITHUB], isComplete: true };
  },
};
