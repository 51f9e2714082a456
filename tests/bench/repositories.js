// Real repositories are other people's files. Only copies are timed, and nothing in them is run.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";

const SETTINGS = ["user.name=bench", "user.email=bench@example.com", "commit.gpgSign=false", "gc.auto=0"];

export function git(cwd, ...args) {
  execFileSync("git", [...SETTINGS.flatMap((setting) => ["-c", setting]), ...args], { cwd, stdio: "ignore" });
}

/** Makes a new repository of a folder's files, without their own history or git's config. */
export function commitCopy(source, folder) {
  cpSync(source, folder, { recursive: true, verbatimSymlinks: true, filter: (path) => basename(path) !== ".git" });
  git(folder, "init");
  git(folder, "add", "--all", "--force");
  git(folder, "commit", "--no-verify", "--message", "All files");
  // A clone has its objects in a pack.
  git(folder, "repack", "-ad", "--window=0");
}

function countFiles(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => name !== ".git")
    .reduce((sum, entry) => sum + (entry.isDirectory() ? countFiles(join(folder, entry.name)) : 1), 0);
}

/** Of the repositories in a folder, the median and the largest by their number of files, and all of them as one. */
export function sampleOf(top) {
  const sized = (folder) => ({ folder, count: countFiles(folder) });
  const repositories = readdirSync(top, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? sized(join(top, entry.name)) : []))
    .sort((a, b) => a.count - b.count);
  const sample = {
    "The median repository": repositories[repositories.length >> 1],
    "The largest": repositories.at(-1),
    "All as one": sized(top),
  };
  return Object.entries(sample).map(([name, { folder, count }]) => ({ title: `${name}: ${count} files`, folder }));
}
