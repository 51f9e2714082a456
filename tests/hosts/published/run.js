// Writes the tables of settings keys, hook events and models from the pinned releases. Name hosts to write only theirs.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { claudeCode } from "../adapters/claude-code.js";
import { codex } from "../adapters/codex.js";
import { gemini } from "../adapters/gemini.js";
import { opencode } from "../adapters/opencode.js";
import { install } from "../install.js";
import { assertIsolated, runIsolated } from "../isolation.js";
import { readClaudeEvents, readClaudeKeys } from "./claude-code.js";
import { readCodexEvents, readCodexKeys, readCodexModels } from "./codex.js";
import { readGeminiEvents, readGeminiKeys } from "./gemini.js";
import { readOpenCodeKeys } from "./opencode.js";

const HOSTS = {
  "claude-code": {
    name: "Claude Code",
    adapter: claudeCode,
    readKeys: readClaudeKeys,
    readEvents: readClaudeEvents,
    into: "claude-code/config",
  },
  codex: {
    name: "Codex",
    adapter: codex,
    readKeys: readCodexKeys,
    readEvents: readCodexEvents,
    readModels: readCodexModels,
    into: "codex",
  },
  gemini: {
    name: "Gemini CLI",
    adapter: gemini,
    readKeys: readGeminiKeys,
    readEvents: readGeminiEvents,
    into: "gemini",
  },
  opencode: { name: "OpenCode", adapter: opencode, readKeys: readOpenCodeKeys, into: "opencode" },
};

async function writeTable(file, about, code) {
  const path = join(import.meta.dirname, "../../..", file);
  const source = `// ${about}\n// Written by \`npm run tables\`. Do not edit it.\n${code}`;
  writeFileSync(path, await format(source, { ...(await resolveConfig(path)), filepath: path }));
  console.log(`Wrote ${path}`);
}

async function writeTables(id, folder, version) {
  assertIsolated();
  const { name, readKeys, readEvents, readModels, into } = HOSTS[id];
  await writeTable(
    `lib/hosts/${into}/published-keys.ts`,
    `The keys and types of the settings of ${name} ${version}.`,
    `import type { ShapeTable } from "${into.replace(/[^/]+/gu, "..")}/../document/shape-table.js";

    export const PUBLISHED_KEYS: ShapeTable = ${JSON.stringify(await readKeys(folder))};`,
  );
  // What an event does has to be measured, so its row is written by hand, and a test holds the rows to this list.
  if (readEvents) {
    await writeTable(
      `tests/hosts/published/events/${id}.js`,
      `The hook events of ${name} ${version}.`,
      `export default ${JSON.stringify((await readEvents(folder)).toSorted())};`,
    );
  }
  if (!readModels) return;
  await writeTable(
    `lib/hosts/${into}/published-models.ts`,
    `The models that ${name} ${version} lists, each with its efforts.`,
    `export const PUBLISHED_MODELS = ${JSON.stringify(await readModels(folder))};`,
  );
}

const args = process.argv.slice(2);
if (args[0] === "--installed") {
  await writeTables(...args.slice(1));
} else {
  for (const id of args.length > 0 ? args : Object.keys(HOSTS)) {
    const { folder, version } = install(id, HOSTS[id].adapter.packages, false);
    if (!runIsolated([import.meta.filename, "--installed", id, folder, version])) process.exitCode = 1;
  }
}
