// Runs the command's jobs on each platform's copy of the cases, and writes what they print beside that copy.
import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assertIsolated } from "../hosts/isolation.js";
import { SAMPLE } from "./sample.js";

assertIsolated();
const [folder, windowsNode] = process.argv.slice(2);
const env = { ...process.env, WINEDEBUG: "-all", LC_ALL: "C.UTF-8" };

const PLATFORMS = {
  // Wine has no git, so Linux gets none either.
  linux: { node: [process.execPath], env: { ...env, PATH: "" }, spell: (path) => path },
  windows: { node: ["wine", windowsNode], env, spell: (path) => `Z:${path.replaceAll("/", "\\")}` },
};

const edit = (path) => ({ tool_name: "Write", tool_input: { file_path: path } });
const patch = (path) => ({ tool_name: "apply_patch", tool_input: { command: `*** Update File: ${path}` } });

// In order, since some change the files. An exit code is stated so that a job cannot pass by failing on both.
const JOBS = [
  { name: "check", args: ["--strict", "--format", "json"], code: 1 },
  { name: "check-file", args: [SAMPLE.path], code: 1 },
  { name: "github", args: ["agent-model-declared", "--format", "github"], code: 1 },
  { name: "status", args: ["status", "--json"], code: 0 },
  { name: "explain", args: ["explain", "valid-hooks"], code: 0 },
  { name: "hook-edit", args: ["hook"], event: edit, code: 2 },
  { name: "hook-patch", args: ["hook"], event: patch, code: 0 },
  { name: "fix", args: ["--fix", "--quiet"], code: 1 },
  { name: "suppress", args: ["no-silent-inherit", "--suppress-all", "--quiet"], code: 0 },
  { name: "suppressed", args: ["no-silent-inherit", "--quiet"], code: 0 },
];

/** Only a whole path may be spelled as the platform does. JSON gets a line for each value. */
function comparable(output, root) {
  const text = /^[[{].*[\]}]\s*$/su.test(output) ? JSON.stringify(JSON.parse(output), null, 1) : output;
  const withSlashes = (line) => line.replace(/\\+/gu, "/");
  const shorten = (line) => withSlashes(line).replaceAll(`Z:${root}`, "").replaceAll(root, "");
  return text.replace(/^.*$/gmu, (line) => (withSlashes(line).includes(root) ? shorten(line) : line));
}

function runJob({ name, args, event, code }, id) {
  const { node, env, spell } = PLATFORMS[id];
  const root = join(folder, id);
  const [input, ...outputs] = [join(folder, "input"), join(root, `${name}.out`), join(root, `${name}.err`)];
  writeFileSync(input, event ? JSON.stringify(event(spell(join(root, "cases", SAMPLE.path)))) : "");
  // Node under Wine cannot use a pipe.
  const stdio = [openSync(input, "r"), ...outputs.map((path) => openSync(path, "w"))];
  const [program, ...rest] = [...node, spell(join(folder, "package/dist/cli.cjs")), ...args];
  const { status } = spawnSync(program, rest, { cwd: join(root, "cases"), env, stdio, timeout: 600_000 });
  for (const descriptor of stdio) closeSync(descriptor);
  for (const path of outputs) writeFileSync(path, comparable(readFileSync(path, "utf8"), root));
  console.log(`${name} on ${id}: exit ${status}${status === code ? "" : `, but it must be ${code}`}`);
  if (status !== code) process.exitCode = 1;
}

if (spawnSync("wine", ["winecfg", "-v", "win10"], { env, stdio: "ignore" }).status !== 0) {
  throw new Error("Wine does not start.");
}
for (const job of JOBS) for (const id of Object.keys(PLATFORMS)) runJob(job, id);
