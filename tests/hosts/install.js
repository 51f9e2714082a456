import { execFileSync } from "node:child_process";
import { lstatSync, mkdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

function openCache() {
  const cache = join(tmpdir(), `agent-config-hosts-${process.getuid()}`);
  mkdirSync(cache, { recursive: true, mode: 0o700 });
  // Anyone can create a folder there, and we run what is in this one.
  if (lstatSync(cache).uid !== process.getuid()) throw new Error(`${cache} belongs to another user.`);
  return cache;
}

/** Installs packages without running any of their code. The version is that of the first. */
export function install(id, packages, isLatest) {
  const prefix = join(openCache(), isLatest ? `${id}-latest` : id);
  const specs = Object.entries(packages).map(([name, version]) => `${name}@${isLatest ? "latest" : version}`);
  const flags = ["--ignore-scripts", "--legacy-peer-deps", "--save-exact", "--no-audit", "--no-fund"];
  execFileSync("npm", ["install", "--prefix", prefix, ...flags, ...specs], { stdio: ["ignore", "ignore", "inherit"] });

  const folder = join(prefix, "node_modules");
  const { version } = JSON.parse(readFileSync(join(folder, Object.keys(packages)[0], "package.json"), "utf8"));
  return { folder, version };
}
