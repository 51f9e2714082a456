// Usage: npm run bench -- [folder] [--sizes 10,1000,10000] [--runs 5]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { generateProject } from "./generate.js";

const MAX_FILES_FOR_MARKDOWN = 1000;

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const eslintWith = (config) => [
  here("../../node_modules/eslint/bin/eslint.js"),
  "--config",
  here(`configs/${config}.js`),
  ".",
];
const COMMAND = here("../../dist/cli.js");

const ROUTES = {
  floor: eslintWith("floor"),
  "floor with our parsers": eslintWith("parse-only"),
  "eslint, recommended": eslintWith("recommended"),
  "eslint, strict": eslintWith("strict"),
  "agent-config": [COMMAND],
  "agent-config status": [COMMAND, "status"],
  "@eslint/markdown": eslintWith("markdown"),
};

function runNode(args, cwd) {
  const start = performance.now();
  const { status, stdout, stderr, output } = spawnSync(
    process.execPath,
    ["--require", here("peak-memory.cjs"), ...args],
    {
      cwd,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      maxBuffer: Infinity,
    },
  );
  if (status !== 0 && status !== 1) throw new Error(`${args.join(" ")} failed:\n${stderr}`);
  return { ms: performance.now() - start, megabytes: Number(output[3]) / 1024, stdout };
}

function measure(folder, runs) {
  const files = JSON.parse(runNode([COMMAND, "--format", "json"], folder).stdout).length;
  const routes = Object.entries(ROUTES).filter(
    ([name]) => name !== "@eslint/markdown" || files <= MAX_FILES_FOR_MARKDOWN,
  );
  // Routes take turns, so that a slow moment of the machine does not fall on one alone.
  const rounds = Array.from({ length: runs }, () => routes.map(([, args]) => runNode(args, folder)));
  const best = (index) => Math.min(...rounds.map((round) => round[index].ms));

  console.log(`\n${files} files\n\n| Route | ms | × floor | Peak MB |\n| --- | --: | --: | --: |`);
  routes.forEach(([name], index) => {
    const megabytes = Math.max(...rounds.map((round) => round[index].megabytes));
    console.log(
      `| ${name} | ${best(index).toFixed(0)} | ${(best(index) / best(0)).toFixed(2)} | ${megabytes.toFixed(0)} |`,
    );
  });

  const [agent] = JSON.parse(runNode([COMMAND, "status", "--json"], folder).stdout).agents;
  if (!agent) return;
  const { median, p95, worst } = JSON.parse(runNode([here("relint.js"), agent.file], folder).stdout);
  console.log(
    `\nRe-linting one agent: median ${median.toFixed(2)} ms, p95 ${p95.toFixed(2)} ms, worst ${worst.toFixed(0)} ms`,
  );
}

const { values, positionals } = parseArgs({
  options: { sizes: { type: "string", default: "10,1000,10000" }, runs: { type: "string", default: "5" } },
  allowPositionals: true,
});
const runs = Number(values.runs);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}. Whole-process time, best of ${runs}.`);

for (const folder of positionals) measure(resolve(process.env.INIT_CWD ?? ".", folder), runs);
for (const size of positionals.length > 0 ? [] : values.sizes.split(",")) {
  const folder = mkdtempSync(join(tmpdir(), "agent-config-bench-"));
  try {
    generateProject(folder, Number(size));
    measure(folder, runs);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
