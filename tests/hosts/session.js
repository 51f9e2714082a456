// One run of a host, in which the mock plays the model.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { assertIsolated } from "./isolation.js";
import { startMock } from "./mock.js";
import { writeFiles } from "./project.js";

const MAX_SECONDS = 180;
const REQUESTS_PER_CALL = 10;
const BACKGROUND_START_MS = 20_000;

/** These tell the caller's requests from an agent's. */
const PROMPT = "CALLER-PROMPT";
const TASK = /AGENT-TASK-(\d+)/u;

/** Runs a host's program. It gets no variable of ours but `PATH`. */
export async function runProgram({ root, home }, { command: [program, ...args], env, homeFiles = {} }, signal) {
  assertIsolated();
  writeFiles(home, homeFiles);
  const child = spawn(program, args, {
    cwd: root,
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: process.env.TMPDIR, PWD: root, NO_COLOR: "1", ...env },
    stdio: ["ignore", "pipe", "pipe"],
    timeout: MAX_SECONDS * 1000,
    killSignal: "SIGKILL",
    signal,
  });
  const exited = once(child, "exit").then(
    () => {
      if (child.killed) throw new Error(`The host was still running after ${MAX_SECONDS} seconds.`);
    },
    (error) => Promise.reject(error.cause ?? error),
  );
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), exited]);
  return { stdout, stderr };
}

/**
 * Has the model make the calls, one a turn. Gives the caller's first request, which is absent if the host did not start,
 * and for each call the caller's next request and the first request of the agent that the call started. `prefix` goes
 * before the prompt.
 */
export async function runSession(host, project, calls, flags = [], prefix = "") {
  const turns = [];
  const started = [];

  async function awaitAgent(index) {
    for (let waited = 0; !started[index] && waited < BACKGROUND_START_MS; waited += 50) await sleep(50);
  }

  async function answer(request) {
    if (!request.text.includes(PROMPT)) {
      const task = TASK.exec(request.text);
      if (task) started[task[1]] ??= request;
      return host.finish;
    }
    // A request without tools is the host's own, such as for a title.
    if (request.tools.length === 0) return undefined;
    const index = turns.push(request) - 1;
    if (request.result && host.runsInBackground?.(request.result)) await awaitAgent(index - 1);
    return calls[index];
  }

  const mock = await startMock(host.protocol, answer, REQUESTS_PER_CALL * (calls.length + 1));
  try {
    const launch = host.launch({ folder: host.folder, url: mock.url, prompt: prefix + PROMPT, project, flags });
    const output = await runProgram(project, launch, mock.signal);
    if (turns.length > 0 && turns.length !== calls.length + 1) {
      throw new Error(`The caller took ${turns.length} turns for ${calls.length} calls. ${output.stderr}`);
    }
    const outcomes = calls.map((_, index) => ({ next: turns[index + 1], agent: started[index] }));
    return { caller: turns[0], outcomes, ...output };
  } finally {
    mock.close();
  }
}

export function dispatchAgents(host, project, names) {
  const calls = names.map((name, index) => host.dispatch(name, `AGENT-TASK-${index}`));
  return runSession(host, project, calls);
}
