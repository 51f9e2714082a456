// Compares what `status` says of each thing in a project with what the host does with it.
import { createProject, statusOf } from "./project.js";
import { runSession } from "./session.js";

/** Notes on a thing that is in force, and yet does not do here what a probe looks for. */
const SETBACK = /the call goes ahead|does not load this on Linux/u;

/** `status` lists nothing from a file that is lost, or that no host opens. */
function predict({ rowsIn, files }, status) {
  const rows = rowsIn(status).map(({ problem, note }) => ({ problem: SETBACK.test(note) ? note : problem }));
  if (rows.some(({ problem }) => problem === null)) return { works: true, verdict: "it works" };
  const cause = rows[0] ?? status.unreadFiles.find(({ file }) => file in files);
  return { works: false, verdict: cause ? `it is dead (${cause.problem})` : "nothing of it" };
}

/**
 * One run of the host. A probe has a `name` and `files`, picks its rows from `status` with `rowsIn`, and tells by
 * `works` what the host did. Its `command` is one that the model asks the shell for.
 */
async function testProject(host, { title, files, probes, flags = [], prefix }) {
  const project = createProject(Object.assign({}, ...probes.map((probe) => probe.files), files));
  const status = statusOf(project, "--host", host.id);
  const calling = probes.filter(({ command }) => command);
  const calls = calling.map(({ command }) => host.shell(command));
  const allFlags = [...(host.shellFlags ?? []), ...flags];
  const { caller, outcomes, stderr } = await runSession(host, project, calls, allFlags, prefix);

  return probes.map((probe) => {
    const result = outcomes[calling.indexOf(probe)]?.next?.result.text;
    const works = caller !== undefined && probe.works({ project, request: caller.text, result });
    const predicted = predict(probe, status);
    const detail = caller ? result : `it did not start. ${stderr}`;
    const observed = `in the host it ${works ? "works" : "is dead"}${detail ? `: ${detail.slice(0, 300)}` : ""}`;
    const problems = works === predicted.works ? [] : [`status says ${predicted.verdict}; ${observed}`];
    return { name: `${title}: ${probe.name}`, works, problems };
  });
}

export async function* testProjects(host, projects) {
  const results = [];
  for (const project of projects) results.push(...(await testProject(host, project)));
  yield* results;
  // Where a host has changed so that nothing can be seen, the dead would agree for the wrong reason.
  const outcomes = new Set(results.map(({ works }) => works));
  if (outcomes.size < 2) yield { name: "the fixtures", problems: ["the host must take some and pass over others"] };
}
