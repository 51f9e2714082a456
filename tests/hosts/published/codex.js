// Codex ships no schema. It lists its keys when asked for its config, and names a key's type when it refuses a value.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { programIn } from "../adapters/codex.js";
import { createProject, writeFiles } from "../project.js";
import { runProgram } from "../session.js";
import { ANY_OBJECT, objectOf, oneOf } from "./table.js";

/** They have checks of their own, or are too long to be worth a table. */
const LEFT_OUT = ["agents", "hooks", "mcp_servers", "permissions", "skills", "tui.keymap"];

const TYPES = [
  [/expected a boolean/u, "boolean"],
  [/expected (?:a string|path string)/u, "string"],
  [/expected a nonzero u/u, "positive"],
  [/expected u(?:\d+|size)/u, "count"],
  [/expected i\d+/u, "integer"],
  [/expected f\d+/u, "number"],
  [/expected a map/u, ANY_OBJECT],
];

const REQUESTS = [
  { id: 1, method: "initialize", params: { clientInfo: { name: "tables", version: "1" } } },
  { method: "initialized" },
  { id: 2, method: "config/read", params: {} },
];

function createProbe(program, project) {
  const write = (path, value) => {
    const key = path.map((step) => JSON.stringify(step)).join(".");
    writeFiles(project.home, { ".codex/config.toml": key && `${key} = ${value}\n` });
  };
  return {
    async complaintAbout(path, value) {
      write(path, value);
      return (await runProgram(project, { command: [program, "features", "list"] })).stderr;
    },
    async features() {
      write([]);
      const { stdout } = await runProgram(project, { command: [program, "features", "list"] });
      return stdout.match(/^\w+(?= )/gmu);
    },
    async keysOf(path) {
      write(path, "{}");
      const server = spawn(program, ["app-server"], {
        cwd: project.root,
        env: { HOME: project.home },
        timeout: 60_000,
      });
      const closed = once(server, "close");
      server.stdin.on("error", () => undefined).write(REQUESTS.map((one) => `${JSON.stringify(one)}\n`).join(""));
      let config;
      for await (const line of createInterface({ input: server.stdout })) {
        const { id, result } = JSON.parse(line);
        if (id !== 2) continue;
        config = result?.config;
        server.kill("SIGKILL");
      }
      await closed;
      return Object.keys(path.reduce((table, key) => table?.[key], config) ?? {}).sort();
    },
  };
}

async function readTable(probe, path) {
  const fields = [];
  for (const key of await probe.keysOf(path)) fields.push([key, await readType(probe, [...path, key])]);
  return objectOf(fields);
}

async function readType(probe, path) {
  if (LEFT_OUT.includes(path.join("."))) return ANY_OBJECT;
  // Their types have a check of their own, since an unknown one must be a boolean too.
  if (path.join(".") === "features") return objectOf((await probe.features()).map((name) => [name, "any"]));
  const ofText = await probe.complaintAbout(path, '"?"');
  const [, choices] = /unknown variant `\?`, expected (.*)/u.exec(ofText) ?? [];
  if (choices) return oneOf(Array.from(choices.matchAll(/`([^`]+)`/gu), ([, choice]) => choice));
  if (/expected struct/u.test(ofText)) return readTable(probe, path);
  const typeIn = (refusal) => TYPES.find(([pattern]) => pattern.test(refusal))?.[1];
  if (/expected a sequence/u.test(ofText)) return ["list", typeIn(await probe.complaintAbout(path, "[0.5]")) ?? "any"];
  return typeIn(ofText) ?? typeIn(await probe.complaintAbout(path, "0.5")) ?? "any";
}

export function readCodexKeys(folder) {
  return readTable(createProbe(programIn(folder), createProject({})), []);
}

export async function readCodexEvents(folder) {
  const keys = await createProbe(programIn(folder), createProject({})).keysOf(["hooks"]);
  return keys.filter((key) => key !== "state");
}

export async function readCodexModels(folder) {
  const { stdout } = await runProgram(createProject({}), { command: [programIn(folder), "debug", "models"] });
  const listed = JSON.parse(stdout).models.filter(({ visibility }) => visibility === "list");
  return Object.fromEntries(
    listed.map(({ slug, supported_reasoning_levels: levels }) => [slug, levels.map(({ effort }) => effort)]),
  );
}
