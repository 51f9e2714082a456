import { testRule } from "../../support/rule-tester.js";
import { accepts, agent, AGENT, atFence, block, CLI, inCli, INSTRUCTIONS, PROMPT, reports, VSCODE } from "./cases.js";

const NESTED = ".github/agents/team/a.agent.md";
const KEEP = "Keep an agent as `.github/agents/<name>.agent.md`.";
const MOVE = "Move it to `.github/agents/a.agent.md`.";
const added = (folder) => ({ ".vscode/settings.json": `{ "chat.agentFilesLocations": { "${folder}": true }, }` });
const IN_SUBFOLDER = { reader: "VS Code", because: "looks in no subfolder for agents", advice: KEEP };
const neverRead = (file, because, advice, code = atFence(agent())) =>
  reports(code, "neverRead", { because, advice }, { file });

testRule("no-misplaced-definition", {
  file: AGENT,
  valid: [
    accepts(agent(), { file: NESTED }),
    accepts(agent(VSCODE), { file: NESTED, siblings: added(".github/agents/team") }),
    accepts(agent(), { file: ".copilot/agents/a.agent.md", siblings: added("./.copilot/agents/") }),
    accepts("Notes.\n", { file: ".github/prompts/notes.md" }),
    ...[".github/agents/README.md", ".github/agents/team/notes.md", ".github/agents/data.yaml", ".agents/notes.md"].map(
      (file) => accepts("Notes.\n", { file, ignoredPath: true }),
    ),
    ...Object.entries({
      ".github/chatmodes/a.chatmode.md": ".github/agents/a.agent.md",
      ".github/prompts/a.prompt (2).md": ".github/prompts/a.prompt.md",
      ".github/prompts/old/a.prompt.md": ".github/prompts/a.prompt.md",
      ".github/instructions/a.instructions copy.md": ".github/instructions/a.instructions.md",
    }).map(([file, live]) => accepts(agent(), { file, siblings: { [live]: agent() }, ignoredPath: true })),
  ],
  invalid: [
    neverRead(".github/chatmodes/a.chatmode.md", "no longer reads chat modes", MOVE, "«The prompt.»\n"),
    ...[".github/agent", ".copilot/agents", ".agents"].map((folder) =>
      neverRead(`${folder}/a.agent.md`, `looks for no agent in a project's \`${folder}\``, MOVE),
    ),
    neverRead(".github/agents/a.MD", "reads only agents that end in a lowercase `.md`", "Save it as one."),
    neverRead(
      ".github/agents/a.yaml",
      "reads only agents that end in a lowercase `.md`",
      "Save it as one.",
      "«description: d»\ntools: []\n",
    ),
    neverRead(".github/prompts/a.md", "reads only prompts that end in `.prompt.md`", "Rename it."),
    neverRead(".github/prompts/team/a.prompt.md", "looks in no subfolder for prompts", "Move it up."),
    neverRead(
      ".github/instructions/a.md",
      "reads only instructions that end in `.instructions.md`",
      "Rename it.",
      atFence(block("applyTo: x")),
    ),
    reports(atFence(agent(VSCODE)), "neverRead", IN_SUBFOLDER, { file: NESTED }),
    reports(
      atFence(agent(CLI)),
      "neverRead",
      { reader: "Copilot CLI", because: "passes over a file that starts with a dot", advice: KEEP },
      { file: ".github/agents/.a.md" },
    ),
  ],
});

const siblings = { ".github/agents/a.agent.md": agent("name: Test Helper") };
const taken = { rival: "`.github/agents/a.agent.md`", name: "Test Helper", outcome: "Copilot CLI uses only that one" };

testRule("no-duplicate-agent-names", {
  file: AGENT,
  valid: [
    accepts(agent("name: Test Helper", CLI), { siblings: { ".github/agents/a.agent.md": block("name: Test Helper") } }),
  ],
  invalid: [reports(agent("name: «Test Helper»", CLI), "nameTaken", taken, { siblings })],
});

testRule("no-partial-support", {
  file: AGENT,
  valid: [accepts(agent(), { siblings: { ".github/agents/probe.md": agent() } })],
  invalid: [
    inCli(
      agent("name: «Test Helper»"),
      "`.github/agents/a.agent.md` is also named `Test Helper`, so Copilot CLI uses only that one. Rename one.",
      { siblings },
    ),
    inCli(
      atFence(agent()),
      "`.github/agents/a.agent.md` is also named `a`, so Copilot CLI uses only that one. Rename one.",
      {
        siblings: { ".github/agents/a.agent.md": agent() },
        file: ".github/agents/a.md",
      },
    ),
  ],
});

testRule("no-overridden-setting", {
  file: AGENT,
  valid: [accepts(agent("name: explore", VSCODE)), accepts(agent("name: Test Helper"), { siblings })],
  invalid: [
    reports(agent("name: «explore»"), "nameTaken", {
      rival: "A built-in agent",
      name: "explore",
      outcome: "Copilot CLI runs this one with the built-in's prompt",
    }),
  ],
});

const unresolved = (name, does, advice) => ({ noun: "agent", name, outcome: `VS Code ${does}`, advice });

testRule("no-unresolved-agent", {
  file: AGENT,
  valid: [
    accepts(agent("agents: [Test Helper, probe, Plan, '*', b]"), {
      siblings: { ...siblings, ".claude/agents/b.md": agent() },
    }),
    accepts(agent("agents: [mine]"), { options: [{ allow: ["mine"] }] }),
    accepts(agent("agents: [Planner]"), {
      siblings: {
        "plugin.json": '{ "name": "kit", "agents": "agents/" }',
        "agents/a.agent.md": agent("name: Planner"),
      },
    }),
  ],
  invalid: [
    reports(
      agent("handoffs: [{ agent: «a» }]"),
      "unresolvedName",
      unresolved("a", "cannot hand off to it", "Use `Test Helper`."),
      { siblings, replace: ["Test Helper", '"Test Helper"'] },
    ),
    reports(agent("agents: [«prob»]"), "unresolvedName", unresolved("prob", "cannot call it", "Use `probe`."), {
      replace: "probe",
    }),
    reports(
      block("agent: «a»"),
      "unresolvedName",
      unresolved("a", "does not send this prompt", "Use the exact `name` of an agent."),
      { file: PROMPT, siblings: { [NESTED]: agent() } },
    ),
  ],
});

const project = { siblings: { "src/lib/a.ts": "" } };
const FOLDER = "it names a folder and not its files";
const UNSCOPED = {
  outcome: "Copilot CLI sends these instructions with every request, and VS Code never attaches them",
};

testRule("no-ineffective-scope", {
  file: INSTRUCTIONS,
  valid: [
    ...[
      "**",
      "*.ts",
      "src/**, **/*.{js,ts}",
      "Dockerfile",
      ".env",
      "**/*.R",
      "later/**",
      "**/My Docs/**",
      "app/(shop)/**",
    ].map((pattern) => accepts(block(`applyTo: "${pattern}"`), project)),
    accepts(block("description: How we test")),
    accepts(block("globs: x")),
    accepts(block("description: d"), { file: ".github/skills/a/SKILL.md" }),
  ],
  invalid: [
    ...[
      ["/src/**", "no path that it is compared with starts with `/`", "src/**"],
      ["./src/**", "no path that it is compared with starts with `./`", "src/**", "VS Code"],
      ["src\\**", "a backslash does not separate folders", "src/**"],
      ["src/", FOLDER, "src/**"],
      ["src", FOLDER, "src/**"],
      [".ts", "it has no `*`", "**/*.ts"],
      ["*.(js|ts)", "parentheses and `|` are ordinary characters", "*.{js,ts}"],
      ["*.{js, ts}", "a space inside braces is part of the name", "*.{js,ts}"],
      ...[";", " ", " | "].map((mark) => [`*.js${mark}*.ts`, "only a comma separates patterns", "*.js, *.ts"]),
      ["lib/*.ts", "it does not start at the top of the project", "**/lib/*.ts", "Copilot CLI"],
      ["**/*.TS", "its extension is in capitals", "**/*.ts", "Copilot CLI"],
    ].map(([pattern, reason, meant, reader = "GitHub Copilot"]) =>
      reports(
        block(`applyTo: '«${pattern}»'`),
        "deadPattern",
        { reader, reason, advice: `Write \`${meant}\`.` },
        {
          ...project,
          suggestions: [{ messageId: "replace", data: { replacement: meant }, output: block(`applyTo: "${meant}"`) }],
        },
      ),
    ),
    reports(block("applyTo: '*.ts, «!src/**»'"), "deadPattern", {
      reason: "a `!` excludes nothing",
      advice: "List only the files to match.",
    }),
    reports(block("applyTo: «['*.js', '*.ts']»"), "applyToAsList", {}, { replace: ["*.js, *.ts", '"*.js, *.ts"'] }),
    reports(block("«paths»: '*.ts'"), "pathsForApplyTo", {}, { replace: "applyTo", as: "rename" }),
    reports(block("applyTo: «''»"), "emptyApplyTo", { actual: '""', ...UNSCOPED }),
    reports("«Be brief.»\n", "noApplyTo", UNSCOPED),
    reports(
      atFence(block("applyTo: '**'")),
      "neverRead",
      { reader: "VS Code", because: "looks for instructions only 5 folders deep", advice: "Move it up." },
      { file: ".github/instructions/1/2/3/4/5/6/a.instructions.md" },
    ),
    reports(
      atFence(block("applyTo: '**'")),
      "neverRead",
      {
        reader: "Copilot CLI",
        because: "reads only instructions that end in `.instructions.md`",
        advice: "Rename it.",
      },
      { file: ".github/instructions/copilot-instructions.md" },
    ),
    reports(
      atFence(block("description: d")),
      "neverRead",
      { reader: "VS Code", because: "looks for skills only one folder deep", advice: "Move its folder up." },
      { file: ".github/skills/docs/notes/SKILL.md" },
    ),
    reports(atFence(agent()), "neverRead", IN_SUBFOLDER, { file: NESTED }),
  ],
});
