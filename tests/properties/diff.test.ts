import fc from "fast-check";
import { expect, it } from "vitest";
import { stringify } from "yaml";
import { AGENT, GLOBAL_HARNESS, PHARN, SETTINGS, SKILL } from "../support/fixtures.js";
import { writeFiles } from "../support/project.js";
import { reportOf, repository } from "../support/repository.js";
import { runs } from "./arbitraries.js";

const hooks = (event) => ({ [event]: [{ matcher: ".*", hooks: [{ type: "command", command: "date", timeout: 5 }] }] });
const servers = { db: { command: "db", args: ["--a", "b"], env: { KEY: "c" } } };
const described = { name: "release", description: "Does it" };

const PROJECT = {
  [SETTINGS]: {
    model: "opus",
    permissions: { allow: ["Read", "Bash(ls *)"], deny: ["Bash(rm *)"], defaultMode: "plan" },
    hooks: hooks("PreToolUse"),
    sandbox: { enabled: true, network: { allowedDomains: ["a.test"] } },
    env: { A: "b" },
    attribution: { commit: "c" },
  },
  ".mcp.json": { mcpServers: servers },
  [AGENT]: { ...described, model: "sonnet", tools: ["Read", "Grep"], maxTurns: 5, hooks: hooks("Stop") },
  [SKILL]: { ...described, "allowed-tools": "Read, Bash(git log *)", "disable-model-invocation": true },
  ".claude/rules/a.md": { paths: ["src/**"] },
  "kit/.claude-plugin/plugin.json": { name: "kit", mcpServers: servers, version: "1.0.0" },
  ".codex/config.toml": { default_permissions: ":workspace", mcp_servers: servers, features: { multi_agent: false } },
  ".codex/agents/a.toml": { ...described, developer_instructions: "Go.", model_reasoning_effort: "high" },
  ".gemini/settings.json": { tools: { core: ["read_file"], exclude: ["web_fetch"] }, hooks: hooks("BeforeTool") },
  ".github/agents/a.agent.md": { ...described, tools: ["read", "search"], "user-invocable": false },
  "opencode.json": { permission: { bash: { "*": "deny", "ls *": "allow" } }, agent: { a: { ...described, steps: 5 } } },
  ".cursor/mcp.json": { mcpServers: servers },
  [GLOBAL_HARNESS]: { autonomyLevel: "assisted", stepAgents: { apply: "codex-cli" } },
  [PHARN]: { models: { default: { model: "sonnet", effort: "high" } } },
};

const isObject = (value) => typeof value === "object" && !Array.isArray(value);

function toml(value) {
  if (Array.isArray(value)) return `[${value.map(toml).join(", ")}]`;
  return isObject(value) ? `{ ${pairsOf(value).join(", ")} }` : JSON.stringify(value);
}

const pairsOf = (table) => Object.entries(table).map(([key, value]) => `${JSON.stringify(key)} = ${toml(value)}`);

function write(file, value, indent = 2) {
  if (file.endsWith(".json")) return JSON.stringify(value, null, indent);
  const comment = `#${" note".repeat(indent)}\n`;
  if (file.endsWith(".toml")) return `${comment}${pairsOf(value).join("\n")}\n`;
  return `---\n${comment}${stringify(value, { indent })}---\nThe prompt.\n`;
}

const writeAll = (project, indent) =>
  Object.fromEntries(Object.entries(project).map(([file, value]) => [file, write(file, value, indent)]));

function pathsIn(value) {
  if (typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])]);
}

/** With no `replacement`, the value is removed. With a `newKey`, it stays and the replacement is put beside it. */
function mutate(original, { path, replacement, newKey }) {
  const value = structuredClone(original);
  const [parent, key] = [path.slice(0, -1).reduce((inner, step) => inner[step], value), path.at(-1)];
  if (Array.isArray(parent)) {
    parent.splice(Number(key), newKey ? 0 : 1, ...(replacement === undefined ? [] : [replacement]));
  } else if (replacement === undefined) Reflect.deleteProperty(parent, key);
  else parent[newKey ?? key] = replacement;
  return value;
}

function mutationOf(file) {
  const path = fc.constantFrom(...pathsIn(PROJECT[file]));
  const replacement = fc.constantFrom("changed", "Write", 7, ["changed"], { changed: true });
  const newKey = fc.constantFrom(undefined, "future");
  return fc.oneof(fc.record({ path }), fc.record({ path, replacement, newKey }));
}

const mutations = fc.record(Object.fromEntries(Object.keys(PROJECT).map((file) => [file, mutationOf(file)])));

const root = repository(writeAll(PROJECT));

async function reportFor(project, indent) {
  writeFiles(root, writeAll(project, indent));
  return reportOf(root);
}

const mapFiles = (change) =>
  Object.fromEntries(Object.entries(PROJECT).map(([file, value]) => [file, change(value, file)]));

it("diff names every file in which a value has changed", async () => {
  const property = fc.asyncProperty(mutations, async (byFile) => {
    const { changes, notCompared } = await reportFor(mapFiles((value, file) => mutate(value, byFile[file])));
    const named = new Set([...changes.map(({ file }) => file), ...notCompared]);
    expect([...named].sort()).toEqual(Object.keys(PROJECT).sort());
  });
  await fc.assert(property, runs(40));
});

it("diff lets no listed change stand for a key that it does not know", async () => {
  const property = fc.asyncProperty(mutations, async (byFile) => {
    const report = await reportFor(mapFiles((value, file) => ({ ...mutate(value, byFile[file]), unheardOf: "Read" })));
    const named = report.notComparedDetails.filter(({ keys }) => keys.includes("unheardOf")).map(({ file }) => file);
    expect(named).toEqual(Object.keys(PROJECT).sort());
  });
  await fc.assert(property, runs(20));
});

it("diff names nothing after a change of layout, comments or the order of keys", async () => {
  function reorder(value, ranks) {
    if (Array.isArray(value)) return value.map((item) => reorder(item, ranks));
    if (!isObject(value)) return value;
    const entries = Object.entries(value).map(([key, inner]) => [
      key,
      key === "permission" ? inner : reorder(inner, ranks),
    ]);
    return Object.fromEntries(entries.sort(([a], [b]) => ranks(a) - ranks(b)));
  }
  const property = fc.asyncProperty(fc.func(fc.nat()), fc.integer({ min: 3, max: 8 }), async (ranks, indent) => {
    expect(
      await reportFor(
        mapFiles((value) => reorder(value, ranks)),
        indent,
      ),
    ).toMatchObject({ changes: [], notCompared: [] });
  });
  await fc.assert(property, runs(10));
});
