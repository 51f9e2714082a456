import { anthropicMessages } from "../protocols.js";
import { loadTable } from "../tables.js";

const programIn = (folder) => `${folder}/opencode-linux-${process.arch}/bin/opencode`;

const OFFLINE = {
  OPENCODE_DISABLE_AUTOUPDATE: "1",
  OPENCODE_DISABLE_MODELS_FETCH: "1",
  OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
  OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
  npm_config_offline: "true",
};

export const opencode = {
  packages: { "opencode-ai": "1.19.5" },
  protocol: anthropicMessages,
  launch: ({ folder, url, prompt, flags }) => ({
    command: [programIn(folder), "run", "--title", "Test", "--variant", "low", ...flags, prompt],
    env: OFFLINE,
    homeFiles: {
      ".config/opencode/opencode.json": {
        model: "anthropic/claude-opus-4-7",
        provider: { anthropic: { options: { apiKey: "dummy", baseURL: `${url}/v1` } } },
        enabled_providers: ["anthropic"],
        share: "disabled",
        snapshot: false,
      },
    },
  }),
  dispatch: (name, prompt) => ({ name: "task", input: { subagent_type: name, description: "Test", prompt } }),
  shell: (command) => ({ name: "bash", input: { command, description: "Test" } }),
  hasLoaded: (name, { caller }) => caller.text.includes(`\\n- ${name}: `),
  servedModels: /^claude-/u,
  isModel: (predicted, sent) => predicted === `anthropic/${sent}`,
  usualTools: ["bash", "edit", "read", "glob", "grep", "skill", "webfetch"],
  // `status` names permissions, and one governs both tools.
  toolSent: (name) => (name === "write" ? "edit" : name),

  async *lists({ folder, print }) {
    const command = [programIn(folder), "models", "anthropic", "--verbose"];
    const output = await print({ command, env: { ...OFFLINE, ANTHROPIC_API_KEY: "dummy" } });
    const models = (output.match(/^\{$.*?^\}$/gmsu) ?? []).map((model) => JSON.parse(model));
    const { file, MODELS } = loadTable("hosts/opencode/models.ts");
    const row = (id, { variants = [], dropsTemperature }) =>
      `${id}: ${variants.join(", ")}${dropsTemperature ? "; drops temperature" : ""}`;

    const published = models.map(({ id, variants, capabilities }) =>
      row(id, { variants: Object.keys(variants), dropsTemperature: !capabilities.temperature }),
    );
    const ours = models.map(({ id }) => row(id, MODELS.get(`anthropic/${id}`.replace(/-fast$/u, "")) ?? {}));
    yield { name: "Anthropic's models", file, published, ours };
  },
};
