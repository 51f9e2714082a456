// `agent-config hook`, set up by the recipe in the docs, must get new findings to the model, and no old ones.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { CLI, createProject, findingsIn } from "./project.js";
import { runSession } from "./session.js";

const PAGE = readFileSync(join(import.meta.dirname, "../../docs/command.md"), "utf8");

const agent = (name, model) => `---\nname: ${name}\ndescription: Reviews code.\nmodel: ${model}\n---\nReview.\n`;

/** The first code block after the page names a file. */
function recipeFor(path) {
  return /```json\n([^]*?)```/u.exec(PAGE.slice(PAGE.indexOf(`\`${path}\`:`)))[1];
}

export function patchThatWrites(path, content) {
  return `*** Begin Patch\n*** Add File: ${path}\n${content.replace(/^(?=.)/gmu, "+")}*** End Patch\n`;
}

export function patchThatReplaces(path, line, newLine) {
  return `*** Begin Patch\n*** Update File: ${path}\n@@\n-${line}\n+${newLine}\n*** End Patch\n`;
}

/** `write` makes the tool call that writes a file, and `replace` one that replaces a line. `flags` are for the host. */
export function hookSuite({ file, write, replace, flags }) {
  return async function* testHook(host) {
    const project = createProject({
      [file]: recipeFor(file),
      // Without a terminal, some hosts refuse to write in their own folder, so the agents are a plugin's.
      ".claude-plugin/plugin.json": { name: "kit" },
      "agents/old.md": agent("old", "sonet"),
    });
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.test", ...args], { cwd: project.root });
    git("add", ".");
    git("commit", "--message", "Start");
    const onRecipe = findingsIn(project, file);
    yield { name: "the recipe", problems: onRecipe.map(({ message }) => message) };

    const bin = join(project.home, "bin");
    mkdirSync(bin);
    symlinkSync(CLI, join(bin, "agent-config"));
    function launch(options) {
      const usual = host.launch(options);
      return { ...usual, env: { ...usual.env, PATH: bin + delimiter + process.env.PATH } };
    }
    const calls = Object.entries({ sound: "opus", faulty: "opsu" }).map(([name, model]) =>
      write(`${project.root}/agents/${name}.md`, agent(name, model)),
    );
    const [faulty, line, newLine] = [`${project.root}/agents/faulty.md`, "Review.", "Review it well."];
    calls.push(replace?.(faulty, line, newLine) ?? write(faulty, agent("faulty", "opsu").replace(line, newLine)));
    const { caller, outcomes, stderr } = await runSession({ ...host, launch }, project, calls, flags);
    if (!caller) throw new Error(`The host did not start. ${stderr}`);
    const [afterSound, afterFaulty, afterAnother] = outcomes.map(({ next }) => next.text);

    const isQuiet = project.read("agents/sound.md") && !afterSound.includes("agent-config/");
    yield { name: "a sound file", problems: isQuiet ? [] : ["the hook spoke to the model"] };
    const isTold = afterFaulty.includes("`opsu`") && !afterFaulty.includes("`sonet`");
    yield { name: "a faulty file", problems: isTold ? [] : ["the new finding, and it alone, did not reach the model"] };
    const [before, after] = [afterFaulty, afterAnother].map((text) => text.split("`opsu`").length);
    const isToldOnce = project.read("agents/faulty.md").includes(newLine) && before === after;
    yield { name: "another edit to it", problems: isToldOnce ? [] : ["the finding reached the model again"] };
  };
}
