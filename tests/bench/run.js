// docs/performance.md explains the flags and the routes.
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { copyAgents, generateProject, generateUnrelated, writeFiles } from "./generate.js";
import { GROWING } from "./growth.js";
import { commitCopy, git, sampleOf } from "./repositories.js";

const CCLINT = "@carlrannaberg/cclint@0.2.10";

const { values, positionals } = parseArgs({
  options: {
    agents: { type: "string" },
    sizes: { type: "string", default: "30,1000" },
    unrelated: { type: "string", default: "200000" },
    repositories: { type: "string" },
    growth: { type: "string" },
    runs: { type: "string", default: "5" },
  },
  allowPositionals: true,
});

const scratch = mkdtempSync(join(tmpdir(), "agent-config-bench-"));
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const given = (path) => resolve(process.env.INIT_CWD ?? ".", path);
const command = (...args) => ({ args: [here("../../dist/cli.cjs"), ...args] });
const hookOn = (path, originalFile) => ({
  ...command("hook"),
  input: JSON.stringify({ tool_input: { file_path: path }, tool_response: { originalFile } }),
});
const BARE_NODE = { args: ["-e", "0"] };
const ESLINT = here("../../node_modules/eslint/bin/eslint.js");
const eslintWith = (config) => ({ args: [ESLINT, "--config", here(`configs/${config}.js`), "."] });
// Left to find the config itself, ESLint 10 looks for one in every folder.
const eslintFinding = (config) => ({
  args: [ESLINT, "."],
  env: { CONFIG: new URL(`configs/${config}.js`, import.meta.url).href },
});

/** The plugin looks for hidden files when it lints the config, so a project without one would be too quick. */
function addConfig(folder) {
  writeFileSync(join(folder, "eslint.config.mjs"), "export default (await import(process.env.CONFIG)).default;\n");
}

function runNode({ args, input, env, prepare }, cwd) {
  prepare?.();
  const start = performance.now();
  const options = {
    cwd,
    input,
    env: { ...process.env, ...env },
    encoding: "utf8",
    stdio: ["pipe", "pipe", "pipe", "pipe"],
    maxBuffer: Infinity,
  };
  const { status, stdout, stderr, output } = spawnSync(
    process.execPath,
    ["--require", here("peak-memory.cjs"), ...args],
    options,
  );
  // Only the hook exits 2 on findings.
  if (status > (input ? 2 : 1) || !output[3]) throw new Error(`${args.join(" ")} failed:\n${stderr}`);
  return { ms: performance.now() - start, megabytes: Number(output[3]) / 1024, stdout };
}

/** Each group's first route is the one that the others are compared with. */
function measure(title, folder, groups) {
  const routes = groups.flatMap((group) =>
    Object.entries(group).map(([name, route]) => ({ name, route, base: Object.keys(group)[0] })),
  );
  // Routes take turns, so that a slow moment of the machine does not fall on one alone.
  const rounds = Array.from({ length: Number(values.runs) }, () => routes.map(({ route }) => runNode(route, folder)));
  const runsOf = (name) => rounds.map((round) => round[routes.findIndex((route) => route.name === name)]);
  const best = (name) => Math.min(...runsOf(name).map(({ ms }) => ms));

  console.log(`\n${title}\n\n| Route | ms | Ratio | Peak MB |\n| --- | --: | --: | --: |`);
  for (const { name, base } of routes) {
    const ratio = name === base ? "" : `${(best(name) / best(base)).toFixed(2)} × ${base}`;
    const megabytes = Math.max(...runsOf(name).map((run) => run.megabytes));
    console.log(`| ${name} | ${best(name).toFixed(0)} | ${ratio} | ${megabytes.toFixed(0)} |`);
  }
}

function measureProject(title, folder) {
  const [agent] = JSON.parse(runNode(command("status", "--json"), folder).stdout).agents;
  const cclint = { args: [join(scratch, "node_modules/.bin/cclint"), "--root", folder] };
  measure(title, folder, [
    { cclint, "agent-config": command("--strict"), "agent-config status": command("status") },
    { floor: eslintWith("floor"), "our parsers alone": eslintWith("parse-only"), eslint: eslintWith("strict") },
    {
      "node -e 0": BARE_NODE,
      "hook on a script": hookOn("main.py"),
      "hook on a README": hookOn("README.md"),
      ...(agent && { "hook on an agent": hookOn(agent.file) }),
    },
  ]);
  if (!agent) return;
  const { median, p95, worst } = JSON.parse(runNode({ args: [here("relint.js"), agent.file] }, folder).stdout);
  console.log(
    `\nRe-linting one agent: median ${median.toFixed(2)} ms, p95 ${p95.toFixed(2)} ms, worst ${worst.toFixed(0)} ms`,
  );
}

/** Each route starts from one uncommitted edit to a file of ours. */
function measureRepository(title, source) {
  const folder = mkdtempSync(join(scratch, "repository-"));
  commitCopy(source, folder);
  const checked = JSON.parse(runNode(command("--format", "json", folder), scratch).stdout).map(
    ({ filePath }) => filePath,
  );
  const edited = checked.find((path) => path.endsWith(".md")) ?? checked[0];
  if (!edited) return console.log(`\n${title}, none of them checked`);
  const original = readFileSync(edited, "utf8");
  function prepare() {
    git(folder, "restore", ".");
    appendFileSync(edited, "\nRead [the notes](no-such-notes.md).\n");
  }
  const check = { "agent-config": [], status: ["status"], "diff HEAD": ["diff", "HEAD"], "--fix": ["--fix"] };
  // To preload a file, Node would read the working directory's `package.json`, which may be broken.
  measure(`${title}, ${checked.length} of them checked`, scratch, [
    Object.fromEntries(Object.entries(check).map(([name, args]) => [name, { ...command(...args, folder), prepare }])),
    { "node -e 0": BARE_NODE, hook: { ...hookOn(edited, original), prepare } },
  ]);
  rmSync(folder, { recursive: true });
}

/** What ten times the entries add to a run on two of them, as a multiple of what the entries add. Linear is 10. */
function measureGrowth(count) {
  console.log(`\nFrom ${count} entries to ${count * 10}\n`);
  console.log("| What grows | Route | ms | ms | Growth | Peak MB | Peak MB |\n| --- | --- |" + " --: |".repeat(5));
  for (const [name, filesOf] of Object.entries(GROWING)) {
    const folders = [2, count, count * 10].map((size) => {
      const folder = mkdtempSync(join(scratch, "growth-"));
      writeFiles(folder, Object.entries({ ".git/HEAD": "", ...filesOf(size) }));
      return folder;
    });
    for (const args of [["--strict"], ["status"]]) {
      const [least, small, large] = folders.map((folder) => {
        const runs = Array.from({ length: Number(values.runs) }, () => runNode(command(...args), folder));
        return runs.toSorted((a, b) => a.ms - b.ms)[0];
      });
      // Less than a fifth of the start-up is lost in its noise.
      const growth = (large.ms - least.ms) / Math.max(small.ms - least.ms, least.ms / 5);
      const figures = [small.ms, large.ms, growth, small.megabytes, large.megabytes].map((one) => one.toFixed(0));
      console.log(`| ${[name, ...args, ...figures].join(" | ")} |`);
    }
  }
}

function measureGenerated() {
  for (const size of values.sizes.split(",").filter(Boolean)) {
    const folder = join(scratch, size);
    if (values.agents) copyAgents(given(values.agents), folder, Number(size));
    else generateProject(folder, Number(size));
    writeFileSync(join(folder, "README.md"), "# Notes\n");
    addConfig(folder);
    measureProject(`${size} files`, folder);
  }
  if (Number(values.unrelated) === 0) return;
  const folder = join(scratch, "unrelated");
  generateProject(folder, 10);
  generateUnrelated(folder, Number(values.unrelated));
  addConfig(folder);
  measure(`${values.unrelated} unrelated files`, folder, [
    { "no plugin": eslintFinding("none"), eslint: eslintFinding("strict") },
    { "no plugin, --config": eslintWith("none"), "eslint --config": eslintWith("strict") },
  ]);
}

try {
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}. Whole-process time, best of ${values.runs}.`,
  );
  if (values.growth) measureGrowth(Number(values.growth));
  else if (values.repositories) {
    for (const { title, folder } of sampleOf(given(values.repositories))) measureRepository(title, folder);
  } else {
    execFileSync("npm", ["install", "--silent", "--ignore-scripts", "--prefix", scratch, CCLINT]);
    for (const folder of positionals) measureProject(folder, given(folder));
    if (positionals.length === 0) measureGenerated();
  }
} finally {
  rmSync(scratch, { recursive: true });
}
