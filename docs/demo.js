// Lints a scratch copy of the example, fixes its legacy shapes, and shows the diff and what will run.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const checkout = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "agent-config-demo-"));
const project = join(scratch, "after");
const ESLINT = [process.execPath, join(checkout, "node_modules/eslint/bin/eslint.js")];
const COMMAND = [process.execPath, join(checkout, "dist/cli.js")];

function show(title, [program, ...args], { exitCode, cwd = project }) {
  console.log(`\n$ ${title}`);
  const { status, error } = spawnSync(program, args, { cwd, stdio: "inherit" });
  if (status !== exitCode) throw new Error(`"${title}" should exit with ${exitCode}, not ${status}.`, { cause: error });
}

try {
  for (const copy of ["before", "after"]) {
    cpSync(join(checkout, "docs/example"), join(scratch, copy), { recursive: true });
  }
  mkdirSync(join(scratch, "node_modules"));
  symlinkSync(checkout, join(scratch, "node_modules/eslint-plugin-agent-config"), "junction");

  show("eslint .", [...ESLINT, "."], { exitCode: 1 });
  // What is left needs a person's choice, so the run is still red.
  show("eslint . --fix", [...ESLINT, ".", "--fix"], { exitCode: 1 });
  show("git diff", ["git", "--no-pager", "diff", "--no-index", "--no-prefix", "before", "after"], {
    exitCode: 1,
    cwd: scratch,
  });
  show("agent-config status", [...COMMAND, "status"], { exitCode: 0 });
} finally {
  rmSync(scratch, { recursive: true });
}
