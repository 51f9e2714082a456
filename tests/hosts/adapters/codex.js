import { readdirSync } from "node:fs";
import { hookSuite, patchThatReplaces, patchThatWrites } from "../hook.js";
import { openaiResponses } from "../protocols.js";
import { loadTable } from "../tables.js";

export function programIn(folder) {
  const vendor = `${folder}/@openai/codex-linux-${process.arch}/vendor`;
  return `${vendor}/${readdirSync(vendor)[0]}/bin/codex`;
}

// A user would review each hook once, which takes a terminal.
const RUN_HOOKS = ["--sandbox", "workspace-write", "--dangerously-bypass-hook-trust"];

const userConfig = (url, root) => `model = "gpt-6.1-terra"
model_reasoning_effort = "low"
model_provider = "mock"
check_for_update_on_startup = false
mcp_optional_startup_grace_ms = 8000
analytics.enabled = false

[model_providers.mock]
name = "mock"
base_url = "${url}/v1"
env_key = "MOCK_KEY"
wire_api = "responses"

[projects.${JSON.stringify(root)}]
trust_level = "trusted"
`;

export const codex = {
  packages: { "@openai/codex": "0.177.4" },
  protocol: openaiResponses,
  launch: ({ folder, url, prompt, project, flags }) => ({
    command: [programIn(folder), "exec", "--json", ...flags, prompt],
    env: { MOCK_KEY: "dummy" },
    homeFiles: { ".codex/config.toml": userConfig(url, project.root) },
  }),
  dispatch: (name, message) => ({
    namespace: "collaboration",
    name: "spawn_agent",
    input: { agent_type: name, task_name: name.replaceAll("-", "_"), message, fork_turns: "none" },
  }),
  shell: (cmd) => ({ name: "exec_command", input: { cmd, login: false } }),
  shellFlags: RUN_HOOKS,
  runsInBackground: ({ text }) => text.startsWith('"{'),
  hasLoaded: (name, { caller }) => caller.text.includes(`\\n${name}: `),
  servedModels: /^gpt-/u,
  isModel: (predicted, sent) => predicted === sent,
  // `status` names the features that an agent switches off.
  usualTools: ["shell_tool"],
  toolSent: (name) => (name === "exec_command" ? "shell_tool" : []),
  moreSuites: {
    hook: hookSuite({
      file: ".codex/hooks.json",
      write: (path, content) => ({ name: "apply_patch", input: patchThatWrites(path, content) }),
      replace: (...change) => ({ name: "apply_patch", input: patchThatReplaces(...change) }),
      flags: RUN_HOOKS,
    }),
  },

  async *lists({ folder, print }) {
    const { models } = JSON.parse(await print({ command: [programIn(folder), "debug", "models"] }));
    const { file, CATALOGUE } = loadTable("hosts/codex/models.ts");
    const row = (id, efforts) => `${id}: ${efforts.join(", ")}`;

    const effortsOf = (model) => model.supported_reasoning_levels.map(({ effort }) => effort);
    const listed = models.filter(({ visibility }) => visibility === "list");
    const published = listed.map((model) => row(model.slug, effortsOf(model)));
    const ours = Array.from(CATALOGUE, ([id, efforts]) => row(id, efforts));
    yield { name: "models", file, published, ours, isComplete: true };
  },
};
