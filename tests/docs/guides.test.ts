import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { beforeAll, describe, expect, it } from "vitest";
import plugin from "../../lib/plugin.js";
import { LIMITS } from "../../parsers/read-error.js";
import { runCommand } from "../support/command.js";
import { agent, AGENT, GLOBAL_HARNESS } from "../support/fixtures.js";
import { createProject, lint, readFile } from "../support/project.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PAGES = [
  "README.md",
  ...["docs", "docs/rules"].flatMap((folder) =>
    readdirSync(join(ROOT, folder))
      .filter((name) => name.endsWith(".md"))
      .map((name) => `${folder}/${name}`),
  ),
];

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const blocksIn = (page, language) =>
  Array.from(read(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, "gmu")), ([, code]) => code);
const squeeze = (text) => text.replace(/\s+/gu, " ").trim();

describe("the demo", () => {
  let demo;

  beforeAll(() => {
    const { status, stdout } = spawnSync(process.execPath, [join(ROOT, "docs/demo.js")], { encoding: "utf8" });
    demo = { status, output: stripVTControlCharacters(stdout) };
  });

  it("shows findings, the migrations' diff and the status, and exits 0", () => {
    expect(demo.status).toBe(0);
    expect(demo.output).toContain("agent-config/no-legacy-models-block");
    expect(demo.output).toContain('+    "propose": { "agent": "vscode-chat" },');
    expect(demo.output).toContain("What each host gets");
    expect(read("docs/example/openspec/agent-harness.json")).toContain("dispatch");
  });

  it("prints what the README shows", () => {
    const lines = blocksIn("README.md", "text").join("").split("\n").filter(Boolean);
    expect(lines.length).toBeGreaterThan(2);
    for (const line of lines) expect(squeeze(demo.output)).toContain(squeeze(line));
  });
});

it("the README's agent-config.json lets a missing model pass", async () => {
  const root = createProject({ [AGENT]: agent(), "agent-config.json": blocksIn("README.md", "json")[0] });
  expect(await runCommand(root)).toMatchObject({ code: 0, stdout: "Checked 1 agent.\n" });
});

it("the guides' agent-config.json and hook are sound", async () => {
  const root = createProject({
    [AGENT]: agent("model: house-model"),
    "agent-config.json": blocksIn("docs/configuration.md", "json")[0],
    ".claude/settings.json": blocksIn("docs/command.md", "json")[0],
  });
  expect(await runCommand(root)).toMatchObject({ code: 0, stdout: "Checked 1 agent, 1 settings file.\n" });
});

it("lists every rule once, by subject", () => {
  const listed = Array.from(read("docs/all-rules.md").matchAll(/^\| \[([\w-]+)\]\(rules\//gmu), ([, name]) => name);
  expect(listed.sort()).toEqual(Object.keys(plugin.rules).sort());
});

it("--fix turns each Before in the migration guide into its After", async () => {
  const rows = [...read("docs/migrating.md").matchAll(/^\| `(.+?)` +\| `(.+?)` +\|$/gmu)];
  expect(rows).toHaveLength(6);
  for (const [, before, after] of rows) {
    const [path, wrap] = before.startsWith("{")
      ? [GLOBAL_HARNESS, (entry) => `{ "stepAgents": { "apply": ${entry} } }`]
      : [AGENT, (line) => `---\nname: a\n${line}\n---\n`];
    const root = createProject({ [path]: wrap(before) });
    await lint(root, { fix: true });
    expect(readFile(root, path)).toBe(wrap(after));
  }
});

it("states the limits that the parsers have", () => {
  const [, table] = /^## Limits$([^]*?)^## /mu.exec(read("docs/architecture.md"));
  const stated = table.match(/(?<=\| )\d[\d,]*/gu).map((number) => Number(number.replaceAll(",", "")));
  expect(stated.slice(0, 5)).toEqual([
    LIMITS.frontmatterLength,
    LIMITS.frontmatterEntries,
    LIMITS.jsonLength,
    LIMITS.depth,
    LIMITS.values,
  ]);
});

it("links to, and names, only files that exist", () => {
  const links = PAGES.flatMap((page) =>
    Array.from(read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/gu), ([, target]) => join(dirname(page), target)),
  );
  const sources = read("docs/architecture.md").match(/(?<=`)(?:lib|parsers|rules)\/[\w/.-]*(?=`)/gu);
  expect(links).not.toEqual([]);
  expect([...links, ...sources].filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

it("links only to headings that exist", () => {
  const anchorsIn = (page) =>
    Array.from(read(page).matchAll(/^#+ (.+)$/gmu), ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/gu, "")
        .replaceAll(" ", "-"),
    );
  const links = PAGES.flatMap((page) =>
    Array.from(read(page).matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)\)/gu), ([, target, anchor]) => ({
      page,
      target: target ? join(dirname(page), target) : page,
      anchor,
    })),
  );
  expect(links).not.toEqual([]);
  expect(links.filter(({ target, anchor }) => !anchorsIn(target).includes(anchor))).toEqual([]);
});

it("the README's trial in an empty folder gives a finding", async () => {
  const [, text, path] = /^echo '(.+)' > (\S+) && agent-config$/mu.exec(read("README.md"));
  const { stdout } = await runCommand(createProject({ [path]: `${text}\n` }));
  expect(stdout).toContain("agent-config/no-ineffective-import");
});
