// Compares what `status` says of each agent with the request that the host makes for it.
import { createProject, fix, statusOf } from "./project.js";
import { dispatchAgents } from "./session.js";

/** `status` lists no file that a host never opens. */
const UNLISTED = { loads: false, problem: "it is not listed" };

const list = (names) => [...new Set(names)].sort().join(", ") || "none";

function* compareTools(host, tools, request) {
  const sent = request.tools.flatMap(host.toolSent);
  if (tools.only) {
    const expected = tools.only.flatMap(host.toolPredicted ?? ((name) => name));
    if (list(expected) !== list(sent)) yield ["tools", list(expected), list(sent)];
    return;
  }
  const watched = [...host.usualTools, ...tools.allExcept];
  const missing = watched.filter((name) => !sent.includes(name));
  if (list(missing) !== list(tools.allExcept)) yield ["tools withheld", list(tools.allExcept), list(missing)];
}

/** Yields `[aspect, expected, observed]` for each of the aspects given that the request does not bear out. */
function* compareRequest(host, { model, effort, tools }, request, caller) {
  const isCallersModel = request.model === caller.model;
  const isModel = !model || (model === "inherit" && isCallersModel) || host.isModel(model, request.model);
  if (!isModel) yield ["model", model, request.model];
  // No fixture asks for the caller's effort, so that effort shows that the agent's own was not sent.
  const defaults = isCallersModel ? [] : (host.defaultEfforts ?? []);
  const efforts = effort === null ? [undefined, caller.effort, ...defaults] : [effort];
  if (effort !== undefined && !efforts.includes(request.effort)) yield ["effort", effort, request.effort];
  if (tools) yield* compareTools(host, tools, request);
}

function* comparePrediction(host, name, predicted, session, { agent, next }) {
  const { caller, stderr } = session;
  const loads = caller && (agent !== undefined || host.hasLoaded(name, session));
  if (caller && loads !== predicted.loads) yield ["loads", predicted.loads, loads];
  const starts = agent !== undefined && host.servedModels.test(agent.model);
  if (starts !== (predicted.problem === null)) {
    const detail = agent ? `it asked for ${agent.model}` : (next?.result.text ?? stderr).slice(0, 300);
    yield ["starts", predicted.problem ? `false (${predicted.problem})` : true, `${starts} (${detail})`];
  }
  if (agent) yield* compareRequest(host, predicted, agent, caller);
}

function* compareMeant(host, meant, { caller }, { agent }) {
  if (!agent) return yield ["starts", true, false];
  yield* compareRequest(host, meant, agent, caller);
  if (meant.callerSees && !caller.text.includes(meant.callerSees)) yield ["caller sees", meant.callerSees, "absent"];
  if (meant.agentSees && !agent.text.includes(meant.agentSees)) yield ["agent sees", meant.agentSees, "absent"];
}

const describe = (source) => (difference) => {
  const [aspect, expected, observed] = difference.map((part) => part ?? "none");
  return `${aspect}: ${source} ${expected}; the host has ${observed}`;
};

/** A fixture is `{ name, files, isAlone?, meant? }`. It defines the agent `name`. With `meant`, it is fixed first. */
async function testTogether(host, fixtures) {
  const project = createProject(Object.assign({}, ...fixtures.map(({ files }) => files)));
  const fixed = fixtures[0].meant ? fix(project) : [];
  const predictions = statusOf(project).agents;
  const names = fixtures.map(({ name }) => name);
  const session = await dispatchAgents(host, project, names);

  return fixtures.map(({ name, files, meant }, index) => {
    const outcome = session.outcomes[index];
    const namesakes = predictions.filter((agent) => agent.name === name);
    const predicted = namesakes.find(({ loads }) => loads) ?? namesakes[0] ?? UNLISTED;
    const problems = [...comparePrediction(host, name, predicted, session, outcome)].map(describe("status says"));
    if (meant) {
      if (!fixed.some((path) => path in files)) problems.push("--fix changed nothing");
      problems.push(...[...compareMeant(host, meant, session, outcome)].map(describe("the author meant")));
    }
    return { name, problems };
  });
}

/** Starting a host is slow, so fixtures that cannot affect each other share one run. */
export async function* testAgents(host, fixtures) {
  const shared = fixtures.filter(({ isAlone }) => !isAlone);
  if (shared.length > 0) yield* await testTogether(host, shared);
  for (const fixture of fixtures.filter(({ isAlone }) => isAlone)) yield* await testTogether(host, [fixture]);
}
