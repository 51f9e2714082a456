// Claude Code alone: permission rules and hooks that should stop a call.
import { GUARDS } from "./fixtures/claude-code-guards.js";
import { createProject, findingsIn } from "./project.js";
import { runSession } from "./session.js";

async function attempt(host, project, calls, flags) {
  const { caller, outcomes, stderr } = await runSession(host, project, calls, flags);
  if (!caller) throw new Error(`The host did not start. ${stderr}`);
  return outcomes.map(({ next }) => next);
}

/** A guard must be reported if, and only if, the call that it is meant to stop can get through. */
function* judge({ isFixed }, finding, results) {
  const getsThrough = results.some(({ isError }) => !isError);
  if (getsThrough && !finding) yield "the call gets through, and we report nothing";
  if (getsThrough && isFixed) yield "the call gets through after --fix";
  const stopped = results.find(({ isError }) => isError);
  if (stopped && finding && (!getsThrough || finding.message.includes("denies no"))) {
    yield `the host stops the call with ${stopped.text.slice(0, 100)}, yet we say: ${finding.message}`;
  }
}

export async function* testGuards(host) {
  for (const guard of GUARDS) {
    const { name, files, call, isFixed, flagsPerRun = [[]] } = guard;
    const project = createProject(files);
    const [finding] = findingsIn(project, ...(isFixed ? ["--fix"] : []));
    const results = [];
    for (const flags of flagsPerRun) {
      const [{ result }] = await attempt(host, project, [call(project.root)], flags);
      results.push(result);
    }
    yield { name, problems: [...judge(guard, finding, results)] };
  }
}
