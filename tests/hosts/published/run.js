// Writes the tables of settings keys from the pinned releases. Name hosts to write only theirs.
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
import { readCodexKeys } from "./codex.js";
import { readGeminiKeys } from "./gemini.js";
import { readOpenCodeKeys } from "./opencode.js";

const HOSTS = {
  "claude-code": { name: "Claude Code", adapter: claudeCode, read: readClaudeKeys, into: "claude-code/config" },
  codex: { name: "Codex", adapter: codex, read: readCodexKeys, into: "codex" },
  gemini: { name: "Gemini CLI", adapter: gemini, read: readGeminiKeys, into: "gemini" },
  opencode: { name: "OpenCode", adapter: opencode, read: readOpenCodeKeys, into: "opencode" },
};

async function writeTable(id, folder, version) {
  assertIsolated();
  const { name, read, into } = HOSTS[id];
  const path = join(import.meta.dirname, "../../../lib/hosts", into, "published-keys.ts");
  const source = `// The keys and types of the settings of ${name} ${version}.
    // Written by \`npm run tables\`. Do not edit it.
    import type { ShapeTable } from "${into.replace(/[^/]+/gu, "..")}/../document/shape-table.js";

    export const PUBLISHED_KEYS: ShapeTable = ${JSON.stringify(await read(folder))};`;
  writeFileSync(path, await format(source, { ...(await resolveConfig(path)), filepath: path }));
  console.log(`Wrote ${path}`);
}

const args = process.argv.slice(2);
if (args[0] === "--installed") {
  await writeTable(...args.slice(1));
} else {
  for (const id of args.length > 0 ? args : Object.keys(HOSTS)) {
    const { folder, version } = install(id, HOSTS[id].adapter.packages, false);
    if (!runIsolated([import.meta.filename, "--installed", id, folder, version])) process.exitCode = 1;
  }
}
