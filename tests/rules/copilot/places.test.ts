import { testRule } from "../../support/rule-tester.js";
import { accepts, agent, AGENT, atFence, block, CLI, INSTRUCTIONS, PROMPT, reports, VSCODE } from "./cases.js";

const NESTED = ".github/agents/team/a.agent.md";
const KEEP = "Keep an agent as `.github/agents/<name>.agent.md`.";
const MOVE = "Move it to `.github/agents/a.agent.md`.";
const added = (folder) => ({ ".vscode/settings.json": `{ "chat.agentFilesLocations": { "${folder}": true }, }` });
const neverRead = (file, problem, advice, code = atFence(agent())) =>
  reports(code, "neverRead", [`GitHub Copilot ${problem}`, "it never loads this file", advice], { file });

testRule("no-misplaced-definition", {
  file: AGENT,
  valid: [
    accepts(agent(), { file: NESTED }),
    accepts(agent(VSCODE), { file: NESTED, siblings: added(".github/agents/team") }),
    accepts(agent(), { file: ".copilot/agents/a.agent.md", siblings: added("./.copilot/agents/"), ignoredPath: true }),
    accepts("Notes.\n", { file: ".github/prompts/notes.md" }),
    ...[".github/agents/README.md", ".github/agents/team/notes.md", ".github/agents/data.yaml", ".agents/notes.md"].map(
      (file) => accepts("Notes.\n", { file, ignoredPath: true }),
    ),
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
    reports(atFence(agent(VSCODE)), "neverRead", ["This file lies in a subfolder", "VS Code never loads it", KEEP], {
      file: NESTED,
    }),
    reports(atFence(agent(CLI)), "neverRead", ["This file starts with a dot", "the Copilot CLI never loads it", KEEP], {
      file: ".github/agents/.a.md",
    }),
  ],
});

const siblings = { ".github/agents/a.agent.md": agent("name: Test Helper") };
const taken = ["`.github/agents/a.agent.md` has the same name", "the Copilot CLI runs only that one", "Rename one."];

testRule("no-duplicate-agent-names", {
  file: AGENT,
  valid: [
    accepts(agent("name: Test Helper", CLI), { siblings: { ".github/agents/a.agent.md": block("name: Test Helper") } }),
  ],
  invalid: [reports(agent("name: «Test Helper»", CLI), "nameTaken", taken, { siblings })],
});

testRule("no-overridden-setting", {
  file: AGENT,
  valid: [
    accepts(agent("name: explore", VSCODE)),
    accepts(agent(), { siblings: { ".github/agents/probe.md": agent() } }),
  ],
  invalid: [
    reports(atFence(agent()), "overriddenElsewhere", taken, { siblings, file: ".github/agents/a.md" }),
    reports(agent("name: «explore»"), "overriddenElsewhere", [
      "A built-in agent is named `explore`",
      "the Copilot CLI runs this one with the built-in's prompt",
      "Rename it.",
    ]),
  ],
});

const unresolved = (name, harm, advice) => [
  `No agent in this project is named \`${name}\``,
  `VS Code ${harm}, unless the user has one`,
  advice,
];

testRule("no-unresolved-agent", {
  file: AGENT,
  valid: [
    accepts(agent("agents: [Test Helper, probe, Plan, '*', b]"), {
      siblings: { ...siblings, ".claude/agents/b.md": agent() },
    }),
    accepts(agent("agents: [mine]"), { options: [{ allow: ["mine"] }] }),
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
      unresolved("a", "does not send this prompt", "Use an agent's `name`."),
      { file: PROMPT, siblings: { [NESTED]: agent() } },
    ),
  ],
});

const project = { siblings: { "src/lib/a.ts": "" } };
const NEVER = "GitHub Copilot matches no file with it";
const JOINS = "joins patterns with something other than a comma";
const FOLDER = "names a folder and not its files";
const UNSCOPED = [
  "the Copilot CLI sends these instructions with every request and VS Code never attaches them",
  'Name the files, as in `applyTo: "**/*.ts"`.',
];
const NOT_ATTACHED = "VS Code never attaches these instructions";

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
  ],
  invalid: [
    ...[
      ["/src/**", "starts with `/`", NEVER, "src/**"],
      ["./src/**", "starts with `./`", "VS Code matches no file with it", "src/**"],
      ["src\\**", "has a backslash", NEVER, "src/**"],
      ["src/", FOLDER, NEVER, "src/**"],
      ["src", FOLDER, NEVER, "src/**"],
      [".ts", "has no `*`", NEVER, "**/*.ts"],
      ["*.(js|ts)", "has `(a|b)`", NEVER, "*.{js,ts}"],
      [
        "*.{js, ts}",
        "has a space inside its braces",
        "GitHub Copilot does not match what follows the space",
        "*.{js,ts}",
      ],
      ...[";", " ", " | "].map((mark) => [`*.js${mark}*.ts`, JOINS, NEVER, "*.js, *.ts"]),
      [
        "lib/*.ts",
        "does not start at the top of the project",
        "the Copilot CLI matches no file with it",
        "**/lib/*.ts",
      ],
      ["**/*.TS", "has its extension in capitals", "the Copilot CLI matches only files that do too", "**/*.ts"],
    ].map(([pattern, problem, outcome, meant]) =>
      reports(
        block(`applyTo: '«${pattern}»'`),
        "ineffectiveScope",
        [`\`${pattern}\` ${problem}`, outcome, `Write \`${meant}\`.`],
        { ...project, replace: meant },
      ),
    ),
    reports(block("applyTo: '*.ts, «!src/**»'"), "ineffectiveScope", [
      "`!src/**` is a negation",
      "GitHub Copilot excludes nothing",
      "List only the files to match.",
    ]),
    reports(
      block("applyTo: «['*.js', '*.ts']»"),
      "ineffectiveScope",
      ["`applyTo` is a list", NOT_ATTACHED, "Write one string, with commas between the patterns."],
      { replace: ["*.js, *.ts", '"*.js, *.ts"'] },
    ),
    reports(
      block("«paths»: '*.ts'"),
      "ineffectiveScope",
      ["`paths` is only for the Copilot CLI", NOT_ATTACHED, "Use `applyTo`."],
      { replace: "applyTo" },
    ),
    reports(block("applyTo: «''»"), "ineffectiveScope", ['`applyTo` is ""', ...UNSCOPED]),
    reports("«Be brief.»\n", "ineffectiveScope", ["There is no `applyTo`", ...UNSCOPED]),
    reports(
      atFence(block("applyTo: '**'")),
      "ineffectiveScope",
      ["This file lies more than 5 folders deep", "VS Code never loads it", "Move it up."],
      { file: ".github/instructions/1/2/3/4/5/6/a.instructions.md" },
    ),
    reports(atFence(agent()), "ineffectiveScope", ["This file lies in a subfolder", "VS Code never loads it", KEEP], {
      file: NESTED,
    }),
  ],
});
