import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { parse } from "node:path";
import { hookSuite } from "../hook.js";
import { geminiContent } from "../protocols.js";
import { loadTable } from "../tables.js";

const bundleIn = (folder) => `${folder}/@google/gemini-cli/bundle`;

/** Gemini CLI loads a project's agent only once the user has accepted the file's hash. */
function acknowledge({ root, paths, read }) {
  const hashes = paths.map((path) => [parse(path).name, createHash("sha256").update(read(path)).digest("hex")]);
  return { [root]: Object.fromEntries(hashes) };
}

export const gemini = {
  packages: { "@google/gemini-cli": "0.72.0" },
  protocol: geminiContent,
  launch: ({ folder, url, prompt, project }) => ({
    command: [
      ...[process.execPath, `${bundleIn(folder)}/gemini.js`],
      ...["--prompt", prompt, "--model", "gemma-4-26b-a4b-it", "--approval-mode", "yolo"],
    ],
    env: {
      GEMINI_API_KEY: "dummy",
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_CLI_TRUST_WORKSPACE: "true",
      GEMINI_CLI_NO_RELAUNCH: "true",
    },
    homeFiles: {
      ".gemini/acknowledgments/agents.json": acknowledge(project),
      ".gemini/settings.json": {
        security: { auth: { selectedType: "gemini-api-key" } },
        general: { enableAutoUpdate: false },
        privacy: { usageStatisticsEnabled: false },
        model: { disableLoopDetection: true },
      },
    },
  }),
  dispatch: (name, prompt) => ({ name: "invoke_agent", input: { agent_name: name, prompt } }),
  shell: (command) => ({ name: "run_shell_command", input: { command } }),
  finish: { name: "complete_task", input: { result: "Done." } },
  hasLoaded: (name, { caller }) => caller.text.includes(`<name>${name}</name>`),
  servedModels: /^(?:gemini|gemma)-/u,
  isModel(predicted, sent) {
    const id = sent.replace(/-customtools$/u, "");
    return id === predicted || /^gemini-[\d.]+-(.*?)(?:-preview)?$/u.exec(id)?.[1] === predicted;
  },
  usualTools: ["read_file", "write_file", "replace", "glob", "grep_search", "run_shell_command", "web_fetch"],
  toolSent: (name) => (name === "complete_task" ? [] : name),
  moreSuites: {
    hook: hookSuite({
      file: ".gemini/settings.json",
      write: (file_path, content) => ({ name: "write_file", input: { file_path, content } }),
    }),
  },

  async *lists({ folder, print }) {
    const core = readdirSync(bundleIn(folder)).find((name) => name.startsWith("core-"));
    const script = `const core = await import(process.argv[1]);
      const lists = [core.ALL_BUILTIN_TOOL_NAMES, core.TOOL_LEGACY_ALIASES, [...core.VALID_GEMINI_MODELS]];
      console.log(JSON.stringify(lists));`;
    const command = [process.execPath, "--input-type=module", "--eval", script, `${bundleIn(folder)}/${core}`];
    const [tools, oldNames, models] = JSON.parse(await print({ command }));
    const { file, TOOLS, RENAMED_TOOLS } = loadTable("hosts/gemini/tools.ts");
    const pairs = (entries) => Array.from(entries, ([old, current]) => `${old}: ${current}`);

    yield { name: "tools", file, published: tools, ours: TOOLS, isComplete: true };
    const published = pairs(Object.entries(oldNames));
    yield { name: "old tool names", file, published, ours: pairs(RENAMED_TOOLS), isComplete: true };
    const { file: modelsFile, MODEL_ID, REDIRECTS } = loadTable("hosts/gemini/models.ts");
    const known = models.filter((model) => MODEL_ID.test(model) || REDIRECTS.has(model));
    yield { name: "models", file: modelsFile, published: models, ours: known };
  },
};
