// npm run test:hosts -- [host...] [--latest] [--suite name]...
// Installs each host, which needs the network, and then tests it where there is none. See docs/real-hosts.md.
import { parseArgs } from "node:util";
import { ADAPTERS } from "./adapters/index.js";
import { install } from "./install.js";
import { runIsolated } from "./isolation.js";

function readArguments() {
  const options = { latest: { type: "boolean" }, suite: { type: "string", multiple: true, default: [] } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const unknown = positionals.find((id) => !ADAPTERS.has(id));
  if (unknown) throw new Error(`There is no host "${unknown}". Choose from ${[...ADAPTERS.keys()].join(", ")}.`);
  // Without a `--` before it, npm keeps the flag and passes it on in the environment.
  const isLatest = values.latest ?? process.env.npm_config_latest === "true";
  return { ids: positionals.length > 0 ? positionals : [...ADAPTERS.keys()], isLatest, suites: values.suite };
}

try {
  const { ids, isLatest, suites } = readArguments();
  if (!runIsolated(["--eval", ""])) {
    throw new Error("No host is run without a network namespace. That needs Linux, `unshare` and `ip`.");
  }
  const failed = ids.filter((id) => {
    const { folder, version } = install(id, ADAPTERS.get(id).packages, isLatest);
    console.log(`\n${id} ${version}`);
    return !runIsolated([`${import.meta.dirname}/test-host.js`, id, folder, ...suites]);
  });
  console.log(failed.length > 0 ? `\nFailed: ${failed.join(", ")}.` : `\nThe plugin agrees with ${ids.join(", ")}.`);
  process.exitCode = failed.length > 0 ? 1 : 0;
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
