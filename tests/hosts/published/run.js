// Writes the tables of settings keys and of models from the pinned releases. Name hosts to write only theirs.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { claudeCode } from "../adapters/claude-code.js";
import { codex } from "../adapters/codex.js";
import { gemini } from "../adapters/gemini.js";
import { opencode } from "../adapters/opencode.js";
import { install } from "../install.js";
import { assertIsolated, runIsolated } from "../isolation.js";
import { readClaudeKeys } from "./claude-code.js";
import { readCodexKeys, readCodexModels } from "./codex.js";
import { readGeminiKeys } from "./gemini.js";
import { readOpenCodeKeys } from "./opencode.js";

const HOSTS = {
  "claude-code": { name: "Claude Code", adapter: claudeCode, readKeys: readClaudeKeys, into: "claude-code/config" },
  codex: { name: "Codex", adapter: codex, readKeys: readCodexKeys, readModels: readCodexModels, into: "codex" },
  gemini: { name: "Gemini CLI", adapter: gemini, readKeys: readGeminiKeys, into: "gemini" },
  opencode: { name: "OpenCode", adapter: opencode, readKeys: readOpenCodeKeys, into: "opencode" },
};

async function writeTable(file, about, code) {
  const path = join(import.meta.dirname, "../../../lib/hosts", file);
  const source = `// ${about}\n// Written by \`npm run tables\`. Do not edit it.\n${code}`;
  writeFileSync(path, await format(source, { ...(await resolveConfig(path)), filepath: path }));
  console.log(`Wrote ${path}`);
}

async function writeTables(id, folder, version) {
  assertIsolated();
  const { name, readKeys, readModels, into } = HOSTS[id];
  await writeTable(
    `${into}/published-keys.ts`,
    `The keys and types of the settings of ${name} ${version}.`,
    `import type { ShapeTable } from "${into.replace(/[^/]+/gu, "..")}/../document/shape-table.js";

    export const PUBLISHED_KEYS: ShapeTable = ${JSON.stringify(await readKeys(folder))};`,
  );
  if (!readModels) return;
  await writeTable(
    `${into}/published-models.ts`,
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
