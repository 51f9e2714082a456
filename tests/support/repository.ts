import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { runCommand } from "./command.js";
import { agent, AGENT, json, SETTINGS } from "./fixtures.js";
import { createProject, writeFiles } from "./project.js";

const IDENTITY = ["-c", "user.name=test", "-c", "user.email=test@example.test"];
export const git = (cwd, args, input) =>
  execFileSync("git", [...IDENTITY, ...args.split(" ")], { cwd, input, encoding: "utf8", stdio: "pipe" }).trim();

export function commit(root) {
  for (const args of ["init", "add -A", "commit --allow-empty -m base"]) git(root, args);
  return root;
}

/** A repository whose commit has `before`, and whose working tree has `after` over it. Null removes a file. */
export function repository(before, after = {}) {
  const root = commit(createProject(before));
  for (const path of Object.keys(after)) rmSync(join(root, path), { force: true });
  writeFiles(root, Object.fromEntries(Object.entries(after).filter(([, content]) => content !== null)));
  return root;
}

export async function reportOf(root, ...args) {
  const { code, stdout, stderr } = await runCommand(root, "diff", "--json", ...(args.length > 0 ? args : ["HEAD"]));
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return JSON.parse(stdout);
}

export const changesOf = async (...args) => (await reportOf(...args)).changes;
export const one = (...lines) => ({ [AGENT]: agent(...lines) });
export const settings = (value) => ({ [SETTINGS]: json(value) });
export const rules = (permissions) => settings({ permissions });
export const hook = (event, command, matcher) =>
  settings({ hooks: { [event]: [{ matcher, hooks: [{ type: "command", command }] }] } });
export const server = (value) => ({ ".mcp.json": json({ mcpServers: { db: value } }) });
export const gain = (kind, change, rest) => ({ kind, change, gain: true, ...rest });
export const other = (kind, change, rest) => ({ kind, change, gain: false, ...rest });
