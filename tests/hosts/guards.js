// Claude Code alone: permission rules and hooks that should stop a call, and our own hook.
import { GUARDS } from "./fixtures/claude-code-guards.js";
import { CLI, createProject, findingsIn } from "./project.js";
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

export async function* testHook(host) {
  const hook = { type: "command", command: `"${process.execPath}" "${CLI}" hook` };
  const project = createProject({
    ".claude/settings.json": { hooks: { PostToolUse: [{ matcher: "Edit|Write", hooks: [hook] }] } },
    // Without a terminal, Claude Code refuses to write under `.claude`, so the agents are a plugin's.
    ".claude-plugin/plugin.json": { name: "kit" },
  });
  const write = (name, model) => ({
    name: "Write",
    input: {
      file_path: `${project.root}/agents/${name}.md`,
      content: `---\nname: ${name}\ndescription: Reviews code.\nmodel: ${model}\n---\nReview.\n`,
    },
  });
  const [afterSound, afterFaulty] = await attempt(host, project, [write("sound", "opus"), write("faulty", "opsu")]);
  const [finding] = findingsIn(project);

  const isQuiet = !afterSound.result.isError && !afterSound.text.includes(CLI);
  yield { name: "a sound file", problems: isQuiet ? [] : ["the write failed, or the hook spoke to the model"] };
  // The formatter drops a message's full stop.
  const isTold = finding && JSON.parse(afterFaulty.result.text).includes(finding.message.replace(/\.$/u, ""));
  yield { name: "a faulty file", problems: isTold ? [] : ["the finding did not reach the model"] };
}
