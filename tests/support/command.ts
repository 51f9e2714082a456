import { main } from "../../lib/cli/main.js";
import { forgetDisk } from "../../lib/project/cache.js";

/** Runs the command in this process, as if started afresh in `cwd`. */
export function runCommand(cwd, ...args) {
  return runWithInput("", cwd, ...args);
}

export async function runWithInput(input, cwd, ...args) {
  const output = { stdout: "", stderr: "" };
  const stream = (name) => ({ write: (text) => (output[name] += text) });
  forgetDisk();
  const terminal = { cwd, readInput: () => input, columns: () => Infinity };
  const code = await main(args, { ...terminal, stdout: stream("stdout"), stderr: stream("stderr") });
  return { code, ...output };
}

/** The findings in the command's JSON output, as `{ path: [message] }` for every file that it checked. */
export function findingsIn(stdout, root) {
  return Object.fromEntries(
    JSON.parse(stdout).map(({ filePath, messages }) => [
      filePath.slice(root.length + 1).replaceAll("\\", "/"),
      messages,
    ]),
  );
}

export function rulesIn(messages) {
  return messages.map(({ ruleId }) => ruleId?.replace("agent-config/", ""));
}
