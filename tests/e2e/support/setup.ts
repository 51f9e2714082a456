import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { createProject } from "../../support/project.js";

export const CHECKOUT = fileURLToPath(new URL("../../../", import.meta.url));
export const MAJORS = [9, 10];
export const CONFIG = "eslint.config.mjs";
/** Permissions hold for root only once it has given up the right to override them. */
export const AS_USER = process.getuid() === 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search" : "";

const PACKAGES = [
  "@eslint/js",
  "@eslint/json",
  "@eslint/markdown",
  "@microsoft/eslint-formatter-sarif",
  "eslint-plugin-jsonc",
  "eslint-plugin-yml",
  "typescript-eslint",
];

const IMPORTS = {
  agentConfig: "eslint-plugin-agent-config",
  js: "@eslint/js",
  json: "@eslint/json",
  jsonc: "eslint-plugin-jsonc",
  markdown: "@eslint/markdown",
  tseslint: "typescript-eslint",
  yml: "eslint-plugin-yml",
};

export const RECOMMENDED = "agentConfig.configs.recommended";

/** Logs each time that the config is run. */
export const COUNTED =
  'import { appendFileSync } from "node:fs";\nappendFileSync(new URL("runs", import.meta.url), "x");\n';

export function eslintFolder(major) {
  return join(CHECKOUT, "node_modules", major === 9 ? "eslint-9" : "eslint");
}

/** A scratch project in which the built package, one major of ESLint and the other plugins are installed as links. */
export function createSetup(major, files) {
  const root = createProject(files);
  const links = {
    ...Object.fromEntries(PACKAGES.map((name) => [name, join(CHECKOUT, "node_modules", name)])),
    eslint: eslintFolder(major),
    "eslint-plugin-agent-config": CHECKOUT,
    ".bin/eslint": join(eslintFolder(major), "bin/eslint.js"),
    ".bin/agent-config": join(CHECKOUT, "dist/cli.cjs"),
  };
  for (const [name, target] of Object.entries(links)) {
    const path = join(root, "node_modules", name);
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(target, path);
  }
  return root;
}

/** The text of an ESLint config with these entries, which imports the plugins that they use. */
export function configOf(...entries) {
  const body = entries.join(",\n");
  const imports = Object.entries(IMPORTS)
    .filter(([name]) => new RegExp(String.raw`(?<![\w./"])${name}(?:\.\w| \})`, "u").test(body))
    .map(([name, from]) => `import ${name} from "${from}";\n`);
  return `${imports.join("")}import { defineConfig } from "eslint/config";\n\nexport default defineConfig(\n${body},\n);\n`;
}

/** A code block from one of the guides, by the heading above it. */
export function recipe(page, heading, index = 0) {
  const text = readFileSync(join(CHECKOUT, "docs", `${page}.md`), "utf8");
  const blocks = [];
  let current;
  for (const [, title, code] of text.matchAll(/^#+ (.+)$|^```\w+\n([^]*?)^```$/gmu)) {
    if (title) current = title;
    else if (current === heading) blocks.push(code);
  }
  if (!blocks[index]) throw new Error(`docs/${page}.md has no code block ${index} under "${heading}".`);
  return blocks[index];
}

/** What a git hook or `npm test` exports would point a child process back at this checkout. */
const LEAKED = /^(?:GIT_(?:DIR|INDEX_FILE|WORK_TREE)|npm_config_(?:local_)?prefix|FORCE_COLOR)$/u;

export const ENVIRONMENT = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !LEAKED.test(name))),
  PATH: process.env.PATH.replace(/[^:]*node_modules\/\.bin:/gu, ""),
  NO_COLOR: "1",
};

export function shell(cwd, command, env = {}) {
  const options = { cwd, env: { ...ENVIRONMENT, ...env }, encoding: "utf8", shell: true, maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(command, options);
  return { status, stdout, stderr };
}

/** Runs a step that only prepares a test. */
export function mustRun(cwd, command, env) {
  const { status, stdout, stderr } = shell(cwd, command, env);
  if (status !== 0) throw new Error(`\`${command}\` exited with ${status}.\n${stdout}${stderr}`);
}

/** Reads a run with `--format json`. `ours` and `theirs` divide its messages, and `found` is "file rule" for each. */
export function readRun(root, { status, stdout, stderr }) {
  if (!stdout.startsWith("[")) throw new Error(`The run exited with ${status} and no report.\n${stdout}${stderr}`);
  const results = JSON.parse(stdout)
    .map((result) => ({ ...result, file: relative(root, result.filePath) }))
    .sort((a, b) => (a.file < b.file ? -1 : 1));
  const messages = results.flatMap(({ file, messages }) => messages.map((message) => ({ file, ...message })));
  const isOurs = ({ ruleId }) => ruleId?.startsWith("agent-config/");
  return {
    status,
    files: results.map(({ file }) => file),
    messages,
    ours: messages.filter(isOurs),
    theirs: messages.filter((message) => !isOurs(message)),
    found: summarize(messages),
  };
}

export function summarize(messages) {
  return messages.map(({ file, ruleId, fatal }) => `${file} ${fatal ? "fatal" : ruleId?.replace("agent-config/", "")}`);
}

/** Runs the project's own ESLint, in a process of its own. */
export function eslint(root, args = ".", { from = "." } = {}) {
  return readRun(root, shell(join(root, from), `"${root}/node_modules/.bin/eslint" --format json ${args}`));
}
