// npm run test:windows -- <path of node.exe>
// Runs the command on the cases of the rule tests, on Linux and under Wine, and compares what it prints and writes.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { runIsolated } from "../hosts/isolation.js";
import { SAMPLE } from "./sample.js";

const CHECKOUT = resolve(import.meta.dirname, "../..");

function assertReady(windowsNode) {
  if (!runIsolated(["--eval", ""])) {
    throw new Error("Wine is not run without a network namespace. That needs Linux, `unshare` and `ip`.");
  }
  if (spawnSync("wine", ["--version"]).status !== 0) {
    throw new Error("Wine is missing. On Debian, run `apt-get install wine wine64`.");
  }
  if (!windowsNode?.endsWith(".exe") || !existsSync(windowsNode)) {
    throw new Error(`Node for Windows is missing. Name its node.exe, for example:
  micromamba create -p /tmp/winnode --platform win-64 -c conda-forge nodejs=22
  npm run test:windows -- /tmp/winnode/node.exe`);
  }
}

/** A copy, so that a build during the run does not change what is tested. */
function copyPackage(to) {
  for (const path of ["package.json", "dist", "docs/rules"]) {
    cpSync(join(CHECKOUT, path), join(to, path), { recursive: true });
  }
  symlinkSync(realpathSync(join(CHECKOUT, "node_modules")), join(to, "node_modules"));
}

function writeCases(to) {
  const args = ["node_modules/vitest/vitest.mjs", "run", "--config", join(import.meta.dirname, "vitest.config.js")];
  const env = { ...process.env, CASES: to };
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: CHECKOUT, env, encoding: "utf8" });
  if (status !== 0 || !existsSync(to)) throw new Error(`The rule tests gave no cases.\n${stderr}`);
  mkdirSync(dirname(join(to, SAMPLE.path)), { recursive: true });
  writeFileSync(join(to, SAMPLE.path), SAMPLE.text);
}

try {
  const [windowsNode] = process.argv.slice(2);
  assertReady(windowsNode);
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "agent-config-wine-")));
  copyPackage(join(folder, "package"));
  writeCases(join(folder, "linux/cases"));
  cpSync(join(folder, "linux"), join(folder, "windows"), { recursive: true, verbatimSymlinks: true });
  const hasRun = runIsolated([join(import.meta.dirname, "jobs.js"), folder, resolve(windowsNode)]);
  const diff = spawnSync("diff", ["-ru", "--no-dereference", "linux", "windows"], { cwd: folder, stdio: "inherit" });
  const agrees = hasRun && diff.status === 0;
  if (agrees) rmSync(folder, { recursive: true });
  console.log(agrees ? "\nWindows agrees with Linux." : `\nFailed. The cases and the results are in ${folder}.`);
  process.exitCode = agrees ? 0 : 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
