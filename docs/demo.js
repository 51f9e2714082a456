// Checks a scratch copy of the example, fixes it, and shows what that changed.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const checkout = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "agent-config-demo-"));
const project = join(scratch, "example");
const PROGRAMS = {
  eslint: [process.execPath, join(checkout, "node_modules/eslint/bin/eslint.js")],
  "agent-config": [process.execPath, join(checkout, "dist/cli.cjs")],
  git: [
    "git",
    "--no-pager",
    "-c",
    "user.name=demo",
    "-c",
    "user.email=demo@example.invalid",
    "-c",
    "commit.gpgSign=false",
  ],
};

function run(line, exitCode = 0) {
  const [name, ...args] = line.split(" ");
  const [program, ...leading] = PROGRAMS[name];
  const { status, error } = spawnSync(program, [...leading, ...args], { cwd: project, stdio: "inherit" });
  if (status !== exitCode) throw new Error(`"${line}" should exit with ${exitCode}, not ${status}.`, { cause: error });
}

function show(purpose, line, exitCode) {
  console.log(`\n# ${purpose}\n$ ${line}`);
  run(line, exitCode);
}

try {
  cpSync(join(checkout, "docs/example"), project, { recursive: true });
  mkdirSync(join(scratch, "node_modules"));
  symlinkSync(checkout, join(scratch, "node_modules/eslint-plugin-agent-config"), "junction");
  for (const line of ["git init --quiet", "git add .", "git commit --quiet --no-verify --message example"]) run(line);

  show("Find the settings that do nothing", "eslint .", 1);
  // What is left needs a person's choice, so the run is still red.
  show("Make the fixes that have one right answer", "agent-config --fix", 1);
  show("See the edits", "git diff --unified=0");
  show("See what will run differently", "agent-config diff HEAD");
  show("See what each host gets", "agent-config status --ignore-pattern openspec/ --ignore-pattern pharn.config.json");
} finally {
  rmSync(scratch, { recursive: true });
}
