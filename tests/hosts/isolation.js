import { spawnSync } from "node:child_process";
import { mkdtempSync, readlinkSync, rmSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";

// The process namespace ends whatever a host leaves running.
const NAMESPACES = ["--map-root-user", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"];

const currentNetwork = () => readlinkSync("/proc/self/ns/net");

/** Runs Node with loopback as its only network, an empty environment and a scratch home. Says whether it succeeded. */
export function runIsolated(args) {
  if (process.platform !== "linux") return false;
  const scratch = mkdtempSync(join(tmpdir(), "agent-config-host-"));
  const env = { PATH: process.env.PATH, HOME: scratch, TMPDIR: scratch, OUTER_NETWORK: currentNetwork() };
  const command = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh", process.execPath, ...args];
  try {
    return spawnSync("unshare", [...NAMESPACES, ...command], { env, stdio: "inherit" }).status === 0;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Loopback alone is not enough: on an offline machine it still leads to the user's own servers. */
export function assertIsolated() {
  const outer = process.env.OUTER_NETWORK;
  const isIsolated = outer && outer !== currentNetwork() && Object.keys(networkInterfaces()).join() === "lo";
  if (!isIsolated) throw new Error("Hosts run only in a network namespace of their own. Use `npm run test:hosts`.");
}
