import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { ESLint } from "eslint";
import { afterAll } from "vitest";
import plugin from "../../lib/plugin.js";

const folders = [];

afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** Writes `{ path: text }` into a folder. A path that ends in a slash is made a folder, and `{ linkTo }` a link. */
export function writeFiles(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(path.endsWith("/") ? join(root, path) : dirname(join(root, path)), { recursive: true });
    if (content.linkTo) symlinkSync(content.linkTo, join(root, path));
    else if (!path.endsWith("/")) writeFileSync(join(root, path), content);
  }
}

/** A scratch project, removed when the test file is done. */
export function createProject(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "agent-config-")));
  folders.push(root);
  writeFiles(root, files);
  return root;
}

export function readFile(root, path) {
  return readFileSync(join(root, path), "utf8");
}

/** Runs ESLint on a folder. Returns the files that it read, and every message with its `file` and bare `rule`. */
export async function lint(root, { config = plugin.configs.recommended, fix = false } = {}) {
  const options = { cwd: root, overrideConfigFile: true, overrideConfig: config, errorOnUnmatchedPattern: false, fix };
  const results = await new ESLint(options).lintFiles(["."]);
  if (fix) await ESLint.outputFixes(results);
  const fileOf = ({ filePath }) => relative(root, filePath).replaceAll("\\", "/");
  return {
    files: results.map(fileOf).sort(),
    messages: results.flatMap((result) =>
      result.messages.map((message) => ({
        file: fileOf(result),
        rule: message.ruleId?.replace("agent-config/", ""),
        ...message,
      })),
    ),
  };
}
