import { join } from "node:path";
import { expect, it } from "vitest";
import { mustRun, shell } from "../../e2e/support/setup.js";
import { findingsIn, runCommand } from "../../support/command.js";
import { agent, AGENT, CHANGE_HARNESS, PHARN, PLUGIN, PLUGIN_AGENT } from "../../support/fixtures.js";
import { createProject, readFile } from "../../support/project.js";

const FIXABLE = `\n${agent("model: opus")}`;

function projects(...folders) {
  return Object.fromEntries(folders.map((folder) => [join(folder, AGENT), FIXABLE]));
}

async function checked(root, ...args) {
  const { stdout } = await runCommand(root, "--format", "json", ...args);
  return Object.keys(findingsIn(stdout, root)).sort();
}

it("leaves every kind of file in an ignored project unchecked, unfixed and out of status", async () => {
  const files = { [AGENT]: FIXABLE, [CHANGE_HARNESS]: "{}", [PHARN]: "{}", ...PLUGIN, [PLUGIN_AGENT]: FIXABLE };
  const vendored = Object.entries(files).map(([path, text]) => [`vendor/x/${path}`, text]);
  const root = createProject({ ...files, ...Object.fromEntries(vendored), ".gitignore": "vendor/\n" });
  expect(await checked(root, "--fix")).toEqual(Object.keys(files).sort());
  expect(readFile(root, `vendor/x/${AGENT}`)).toBe(FIXABLE);
  const [tables, closing] = (await runCommand(root, "status", "--all")).stdout.split("Not checked");
  expect(tables).toContain(AGENT);
  expect(tables).not.toContain("vendor");
  expect(closing).toBe(", because git ignores the project: vendor/x, vendor/x/kit.\n");
});

it("checks a project's own ignored files", async () => {
  const files = {
    [AGENT]: FIXABLE,
    [`app/${AGENT}`]: FIXABLE,
    [`app/${CHANGE_HARNESS}`]: "{}",
    [`app/${PHARN}`]: "{}",
    ".claude/kit/.claude-plugin/plugin.json": '{ "name": "kit" }',
    ".claude/kit/agents/reviewer.md": FIXABLE,
  };
  const root = createProject({ ...files, ".gitignore": ".claude/\n.claude-plugin\nopenspec\n*.json\n*.md\n" });
  expect(await checked(root)).toEqual(Object.keys(files).sort());
});

it.each(["vendor/", "vendor/**", "*"])("checks a folder or file that is named, in spite of %s", async (pattern) => {
  const root = createProject({ ".git/": "", ".gitignore": pattern, ...projects("vendor/x", "vendor/x/y") });
  expect(await checked(root, "vendor/x")).toEqual([`vendor/x/${AGENT}`, `vendor/x/y/${AGENT}`]);
  expect(await checked(root, `vendor/x/${AGENT}`)).toEqual([`vendor/x/${AGENT}`]);
});

it("reads the files above the folder given, up to the top of its repository", async () => {
  const root = createProject({
    ".gitignore": "kept/\n",
    "repo/.git": "gitdir: elsewhere\n",
    "repo/.gitignore": "/app/out\n",
    ...projects("repo/app/kept", "repo/app/out"),
  });
  expect(await checked(root, "repo/app")).toEqual([`repo/app/kept/${AGENT}`]);
  expect(await checked(root)).toEqual([`repo/app/kept/${AGENT}`]);
});

it("reads none above the folder given when there is no repository", async () => {
  const root = createProject({ ".gitignore": "kept/\n", ...projects("app/kept") });
  expect(await checked(root, "app")).toEqual([`app/kept/${AGENT}`]);
});

it.each([
  [{ ".gitignore": "build/\n", "a/.gitignore": "!build/\n" }],
  [{ ".gitignore": "a/\n", "a/.gitignore": "!build/\n" }],
  [{ ".gitignore": "build/\nx\n", "a/.gitignore": "!build/\n" }],
  [{ ".gitignore": "/*\n!/a\n", "a/.gitignore": "/build/*\n" }],
  [{ ".gitignore": "a/**\n!a/build\n" }],
  [{ ".gitignore": "**/build/x\n" }],
  [{ "a/.gitignore": "*\n" }],
  [{ ".gitignore": "\uFEFFbuild\r\n# a\r\n文書/\r\n" }],
  [{ ".gitignore": "BUILD\n[z-a]\nopen[\n(\n\\\n\\[id]\n...\n" }],
])("agrees with git on %j", async (ignoreFiles) => {
  const folders = ["a", "a/build", "a/build/x", "a/build/y", "build", "build/x", "文書", "[id]", "..."];
  const root = createProject({ ...ignoreFiles, ...projects(...folders) });
  mustRun(root, "git init --quiet");
  const git = "git -c core.ignoreCase=false -c core.excludesFile=/dev/null check-ignore --quiet";
  const kept = folders.filter((folder) => shell(root, `${git} "${folder}"`).status === 1);
  expect(kept.length).toBeLessThan(folders.length);
  expect(await checked(root)).toEqual(Object.keys(projects(...kept)).sort());
});
