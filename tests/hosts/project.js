// Scratch projects, and what the built command says about them.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const CLI = join(import.meta.dirname, "../../dist/cli.cjs");

/** A value that is not text is written as JSON. A script is made executable. */
export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    const text = typeof content === "string" ? content : JSON.stringify(content, null, 2);
    writeFileSync(join(folder, path), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
}

/** A Git repository that holds the files, and an empty home for the host. */
export function createProject(files) {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "project-")));
  const [root, home] = [join(base, "repo"), join(base, "home")];
  mkdirSync(home);
  execFileSync("git", ["init", "--quiet", root], { stdio: "ignore" });
  writeFiles(root, files);
  return { root, home, paths: Object.keys(files), read: (path) => readFileSync(join(root, path), "utf8") };
}

function agentConfig({ root }, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { cwd: root, encoding: "utf8" });
  if (status > 1 || !stdout) throw new Error(`agent-config ${args.join(" ")} failed: ${stderr}`);
  return JSON.parse(stdout);
}

export function statusOf(project, ...flags) {
  return agentConfig(project, "status", "--json", ...flags);
}

export function findingsIn(project, ...flags) {
  return agentConfig(project, "--format", "json", ...flags).flatMap(({ messages }) => messages);
}

/** Runs `--fix`, and gives the paths that it changed. */
export function fix(project) {
  const before = project.paths.map(project.read);
  findingsIn(project, "--fix");
  return project.paths.filter((path, index) => project.read(path) !== before[index]);
}
