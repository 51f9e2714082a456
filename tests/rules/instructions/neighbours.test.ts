// Instruction files whose verdict depends on the files around them.
import { expect, it } from "vitest";
import { forgetDisk } from "../../../lib/project/cache.js";
import { normalizePath } from "../../../lib/project/paths.js";
import { farReachOf, instructionsAround } from "../../../lib/run/instructions.js";
import { createProject, lint } from "../../support/project.js";

const TEXT = "Run the tests.\n";

const findingsIn = async (files) =>
  (await lint(createProject({ ".git/": "", ...files }))).messages.map(({ file, message }) => `${file}: ${message}`);

it.each([
  [{ ".github/copilot-instructions.md": "Be brief.\n" }, []],
  [{ "opencode.json": "{}" }, ["OpenCode"]],
  [{ ".github/copilot-instructions.md": "Be brief.\n", ".codex/config.toml": "" }, ["Codex"]],
  [{}, ["Codex"]],
])("names the hosts that miss `agents.md` beside %j", async (files, hosts) => {
  expect(await findingsIn({ ...files, "agents.md": TEXT })).toEqual(
    hosts.map((host) => expect.stringContaining(`agents.md: ${host} finds`)),
  );
});

it.each([
  ["a".repeat(32_768), "app/AGENTS.md"],
  [`${"a".repeat(32_768)}\n`, "app/AGENTS.md"],
  ["a".repeat(32_769), "AGENTS.md"],
])("reports the first file that loses text to the budget (%#)", async (top, cut) => {
  const found = await findingsIn({ "AGENTS.md": top, "app/AGENTS.md": TEXT });
  expect(found.map((one) => one.split(" after ")[0])).toEqual([`${cut}: Codex stops here,`]);
});

it("takes a budget of nothing as meant", async () => {
  expect(await findingsIn({ "AGENTS.md": TEXT, ".codex/config.toml": "project_doc_max_bytes = 0\n" })).toEqual([]);
});

it.each([
  ["docs/gone.md", TEXT, ["opencode.json"]],
  ["CLAUDE.md", "", ["AGENTS.md", "CLAUDE.md"]],
  ["AGENTS.md", TEXT, ["AGENTS.md", "CLAUDE.md"]],
  ["AGENTS.md", "", ["AGENTS.md", "CLAUDE.md", "b/AGENTS.md"]],
  ["a/AGENTS.md", "", ["AGENTS.md", "CLAUDE.md", "a/AGENTS.md"]],
  ["a/CLAUDE.md", TEXT, ["AGENTS.md", "CLAUDE.md", "a/AGENTS.md", "b/AGENTS.md"]],
])("knows what an edit to %s, which held %j, can change", (path, oldText, affected) => {
  const pages = { "AGENTS.md": TEXT, "CLAUDE.md": TEXT, "a/AGENTS.md": TEXT, "b/AGENTS.md": "b".repeat(32_768) };
  const root = normalizePath(createProject({ ...pages, "opencode.json": '{ "instructions": ["docs/gone.md"] }' }));
  forgetDisk();
  const reach = farReachOf(`${root}/${path}`, oldText);
  const far = Object.keys(pages).filter((name) => reach?.includes(`${root}/${name}`));
  const near = instructionsAround(`${root}/${path}`).map((one) => one.slice(root.length + 1));
  expect([...new Set([...near, ...far.filter((name) => `${root}/${name}`.startsWith(reach.folder))])].sort()).toEqual(
    affected,
  );
});

it("reports an import without an extension that is written from the project's top", async () => {
  expect(await findingsIn({ ".claude/CLAUDE.md": "@Makefile\n", Makefile: "all:\n" })).toEqual([
    expect.stringContaining("Write `@../Makefile`."),
  ]);
});

it("reports a file that is no package's, though its folder is gone too", async () => {
  expect(await findingsIn({ "CLAUDE.md": "@scripts/setup.sh\n" })).toEqual([
    expect.stringContaining("There is no `scripts/setup.sh`"),
  ]);
});
