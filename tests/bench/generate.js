import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const WORDS =
  "review the change and report each finding with its file line cause before you suggest a fix keep answers short when tests fail read logs first prefer small commits never guess about behaviour that can be measured".split(
    " ",
  );
const TOOLS = ["Read", "Grep", "Glob", "Bash", "Edit", "Write", "WebFetch", "WebSearch"];
const MODELS = ["sonnet", "sonnet", "opus", "haiku", "claude-opus-5"];
const PHARN_COMMANDS =
  "spec plan grill triage supervise build regress verify ship loop review memory-promote test".split(" ");

/** A seeded generator, so that every run times the same bytes. */
function createRandom(seed) {
  let state = seed;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const pick = (items) => items[Math.floor(next() * items.length)];
  const words = (length) => {
    let text = "Use";
    while (text.length < length) text += ` ${pick(WORDS)}`;
    return text;
  };
  // Most files are near the typical size, and one in fifty is several times that.
  const size = (typical) => typical * (0.4 + next()) * (next() < 0.02 ? 6 : 1);
  return { chance: (share) => next() < share, pick, words, size };
}

function prompt({ words, size }, typical) {
  const length = size(typical);
  let text = "";
  while (text.length < length) {
    text += `\n## ${words(20)}\n\n${words(200)} **${words(10)}** with \`${words(8)}\`.\n\n`;
    text += `- ${words(50)}\n- ${words(60)}\n- ${words(40)}\n\n\`\`\`sh\n${words(30)}\n\`\`\`\n`;
  }
  return text;
}

function definition(random, lines, typicalLength) {
  return `---\n${lines.filter(Boolean).join("\n")}\n---\n${prompt(random, typicalLength)}`;
}

function agent(random, index, skills) {
  const { chance, pick, words, size } = random;
  const tools = TOOLS.filter((tool) => tool === "Read" || chance(0.5));
  return definition(
    random,
    [
      `name: agent-${index}`,
      // As among public agents, one in twenty loads only through the repair pass.
      `description: ${words(size(290))}${chance(0.05) ? ". Examples: a review" : ""}`,
      chance(0.95) && `model: ${pick(MODELS)}`,
      chance(0.2) && "effort: high",
      chance(0.8) ? `tools: ${tools.join(", ")}` : `tools:\n${tools.map((tool) => `  - ${tool}`).join("\n")}`,
      chance(0.3) && "color: blue",
      chance(0.1) && skills > 0 && `skills: [skill-${index % skills}]`,
      chance(0.03) &&
        "hooks:\n  PreToolUse:\n    - matcher: Bash\n      hooks:\n        - type: command\n          command: npm run guard",
    ],
    5800,
  );
}

function skill(random, index) {
  const { chance, words, size } = random;
  const fork = chance(0.15) && `context: fork\nagent: agent-${index}`;
  return definition(random, [`name: skill-${index}`, `description: ${words(size(250))}`, fork], 5000);
}

function command(random) {
  const { chance, words } = random;
  const tools = chance(0.5) && "allowed-tools: Bash(git diff:*), Read";
  return definition(random, [`description: ${words(70)}`, "argument-hint: <path>", tools], 2500);
}

export function writeFiles(root, files) {
  for (const [path, text] of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

/** Writes a project of `count` files. From 100 files on it has a PHARN install, which alone takes 14. */
export function generateProject(root, count) {
  const random = createRandom(count);
  const files = new Map();
  const json = (path, value) => files.set(path, `${JSON.stringify(value, null, 2)}\n`);
  const share = (fraction) => Math.ceil(count * fraction);

  json("openspec/agent-harness.json", {
    stepAgents: {
      propose: "claude-cli-acp",
      apply: { agent: "claude-cli-acp", model: "claude-opus-5", effort: "high" },
    },
    budget: { maxCostUsd: 20 },
    timeout: { maxRunSeconds: 7200 },
  });
  for (let index = 0; index < share(0.03); index++) {
    json(`openspec/changes/change-${index}/harness.json`, {
      autonomyLevel: "semi-autonomous",
      stepAgents: { apply: { agent: "claude-cli-acp", effort: random.pick(["low", "max"]) } },
    });
  }
  if (count >= 100) {
    json("pharn.config.json", {
      skillsVersion: "7.22.0",
      models: { stages: { default: { model: "sonnet", effort: "high" } } },
    });
    for (const name of PHARN_COMMANDS) {
      files.set(
        `.claude/commands/pharn-${name}.md`,
        definition(random, [`description: ${random.words(200)}`, "model: sonnet", "effort: high"], 12000),
      );
    }
  }
  for (let index = 0; index < share(0.1); index++) {
    files.set(`.claude/skills/skill-${index}/SKILL.md`, skill(random, index));
    files.set(`.claude/commands/command-${index}.md`, command(random));
  }
  for (let index = 0; files.size < count; index++) {
    files.set(
      `.claude/agents/team-${index % Math.ceil(count / 200)}/agent-${index}.md`,
      agent(random, index, share(0.1)),
    );
  }
  json(".claude/settings.json", { availableModels: ["opus", "sonnet", "haiku"] });

  writeFiles(root, files);
}

/** Copies the agents that lie anywhere under `source`, and repeats them under new names until there are `count`. */
export function copyAgents(source, root, count) {
  const agents = readdirSync(source, { recursive: true })
    .filter((path) => /\.claude[\\/]agents[\\/].*\.md$/u.test(path))
    .sort();
  const step = Math.max(1, Math.floor(agents.length / count));
  mkdirSync(join(root, ".claude/agents"), { recursive: true });
  for (let index = 0; index < count; index += 1) {
    const text = readFileSync(join(source, agents[(index * step) % agents.length]), "utf8");
    writeFileSync(join(root, `.claude/agents/agent-${index}.md`), text.replace(/^name:.*/mu, `name: agent-${index}`));
  }
}

/** Empty files that no rule is about, twenty to a folder. Two of each twenty are Markdown or JSON. */
export function generateUnrelated(root, count) {
  const extensions = ["md", "json", ...Array.from({ length: 18 }, (_, index) => ["py", "go", "png"][index % 3])];
  for (let index = 0; index < count / extensions.length; index += 1) {
    const folder = join(root, `src/part-${index % 100}/unit-${index}`);
    mkdirSync(folder, { recursive: true });
    extensions.forEach((extension, file) => writeFileSync(join(folder, `file-${file}.${extension}`), ""));
  }
}
