import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, mustRun } from "../e2e/support/setup.js";
import { createProject } from "../support/project.js";

const SOURCES = ["lib", "parsers", "rules", "docs"];

/** The work tree as it stands, less what is built. Packing builds, and the other tests are using the checkout's build. */
export function copySource() {
  const copy = createProject();
  for (const entry of readdirSync(CHECKOUT, { withFileTypes: true })) {
    if (SOURCES.includes(entry.name) || (entry.isFile() && entry.name !== ".git")) {
      cpSync(join(CHECKOUT, entry.name), join(copy, entry.name), { recursive: true });
    }
  }
  return copy;
}

export const COMMIT_ALL =
  "git init --quiet && git add . && git -c user.name=test -c user.email=test@example.invalid -c commit.gpgSign=false commit --quiet --no-verify --message source";

export function commitSource() {
  const source = copySource();
  mustRun(source, COMMIT_ALL);
  return source;
}
