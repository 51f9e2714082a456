import { testRule } from "../../support/rule-tester.js";
import { accepts, agent, AGENT, atFence, block, CLI, inCli, PROMPT, reports, VSCODE } from "./cases.js";

const pin = ["claude-sonnet-5.5", "claude-haiku-5.5", "gpt-6.1-sol"];
const USE = "Use a current id or display name, such as `claude-sonnet-5.5`.";
const FALLS_BACK = "GitHub Copilot uses the session's model";
const pinning = (first) => ({ pin: [...new Set([first, ...pin])] });
const on = (model, ...lines) => block("description: d", `model: ${model}`, ...lines);

testRule("agent-model-declared", {
  file: AGENT,
  valid: [
    ...[
      "Claude Sonnet 5.5 (copilot)",
      "GPT-5.3-Codex",
      "Claude Opus 4.8 (fast mode) (Preview)",
      "gpt-6.1-sol:defaultReasoningEffort=high",
    ].map((model) => accepts(on(model))),
    ...["claude-sonnet-9.5", "deepseek-v4", "[gpt-4.1, gpt-6-sol]", "inherit", "Auto (copilot)", "Llama (ollama)"].map(
      (model) => accepts(on(model)),
    ),
    accepts(on("gpt-6-sol", "model: sonnet")),
    accepts(on("mine"), { options: [{ allow: ["mine"] }] }),
    accepts(block("description: d"), { file: PROMPT }),
  ],
  invalid: [
    reports(
      atFence(block("description: d")),
      "missingModel",
      { example: "model: claude-sonnet-5.5" },
      {
        suggestions: pin.map((model) => ({ messageId: "pin", data: { model }, output: on(model) })),
      },
    ),
    reports("«The prompt.»\n", "modelWithoutBlock", {}),
    reports(atFence(block("description: d", "model:x")), "modelUnreadable", {}),
    reports(`\uFEFF${atFence(agent(VSCODE))}`, "modelNotRead", {
      reader: "VS Code",
      because: "a byte order mark hides the frontmatter",
      advice: "Save the file without one.",
    }),
    ...["default", "Inherit", "GPT 5.4", "gpt-6-sol, gpt-6-luna"].map((model) =>
      reports(on(`«${model}»`), "unknownModel", { model, outcome: FALLS_BACK, advice: USE }, { pin }),
    ),
    ...Object.entries({
      sonnet: "claude-sonnet-5.5",
      "Sonnet 5": "claude-sonnet-5",
      "claude-haiku-4-5": "claude-haiku-4.5",
      "claude-sonet-5.5": "claude-sonnet-5.5",
      "anthropic/claude-opus-5.5": "claude-opus-5.5",
    }).map(([model, meant]) =>
      reports(
        on(`«${model}»`),
        "unknownModel",
        { model, outcome: FALLS_BACK, advice: `Use \`${meant}\`.` },
        pinning(meant),
      ),
    ),
    reports(
      on("«Llama (ollama)»", CLI),
      "unknownModel",
      { model: "Llama (ollama)", outcome: "Copilot CLI uses the session's model", advice: USE },
      { pin },
    ),
    reports(on("«[]»"), "modelNotAName", { actual: "an empty list", example: pin[0] }, { pin }),
  ],
});

testRule("no-deprecated-model", {
  file: AGENT,
  valid: [accepts(agent()), accepts(on("Llama (ollama)", VSCODE))],
  invalid: [
    reports(on("«GPT-5.4 mini»"), "retiringModel", { model: "GPT-5.4 mini", when: "" }, { pin }),
    reports(on("«GPT-4o»"), "unlistedModel", { model: "GPT-4o", advice: USE }, { pin }),
    reports(
      on("[«gpt-4.1», gpt-6-sol]"),
      "retiredModel",
      { model: "gpt-4.1", when: "", outcome: "GitHub Copilot passes over it", successor: "gpt-6.1-sol" },
      pinning("gpt-6.1-sol"),
    ),
  ],
});

testRule("no-partial-support", {
  file: AGENT,
  valid: [accepts(on("Llama (ollama)", VSCODE))],
  invalid: [
    inCli(
      on("«Llama (ollama)»"),
      `There is no model \`Llama (ollama)\`, so Copilot CLI uses the session's model. ${USE}`,
      { pin },
    ),
  ],
});

testRule("no-retired-model", {
  file: AGENT,
  valid: [accepts(on("GPT-6 Sol")), accepts(on("[gpt-4.1, gpt-6-sol]"), { options: [{ replace: true }] })],
  invalid: [
    ...Object.entries({
      "GPT-4.1": "GPT-6.1 Sol",
      "claude-3.5-sonnet": "claude-sonnet-5.5",
      "Claude Opus 4.6 (copilot)": "Claude Opus 5.5 (copilot)",
      "GPT-5.1-Codex-Max": "GPT-5.3-Codex",
      "Gemini 3 Pro (Preview)": "Gemini 4 Argon",
      "gemini-2.0-flash": "gemini-3.8-flash",
      "o4-mini": "gpt-6-luna",
      "Grok Code Fast 1": "Grok 4.7",
      "kimi-k2.7-code": "kimi-k3",
      "mai-code-1-flash": "mai-code-1.1-flash",
    }).map(([model, successor]) =>
      reports(
        on(`«${model}»`),
        "retiredModel",
        { model, when: "", outcome: FALLS_BACK, successor },
        { ...pinning(successor), fix: successor, options: [{ replace: true }] },
      ),
    ),
    reports(
      on("«GPT-5»"),
      "retiredModel",
      { model: "GPT-5", when: "", outcome: "VS Code uses the session's model", successor: "GPT-6.1 Sol" },
      { file: PROMPT, ...pinning("GPT-6.1 Sol") },
    ),
    reports(
      on("«GPT-6 Sol»"),
      "listedAsRetired",
      { model: "GPT-6 Sol", kind: "agent" },
      { options: [{ additionalModels: ["gpt-6-sol"] }], pin },
    ),
  ],
});

testRule("valid-skill-model", {
  file: PROMPT,
  valid: [accepts(on("auto")), accepts(on(""))],
  invalid: [
    reports(
      on("«default»"),
      "unknownModel",
      { model: "default", outcome: "VS Code uses the session's model", advice: USE },
      { pin },
    ),
  ],
});

testRule("no-silent-inherit", {
  file: AGENT,
  valid: [accepts(block("# inherit: follows the picker", "model: Auto"))],
  invalid: [
    reports(on("«inherit»"), "silentInherit", { model: "inherit", chooser: "whatever its caller runs on" }, { pin }),
    reports(on("«Auto»"), "silentInherit", { model: "Auto", chooser: "whatever a router picks" }, { pin }),
  ],
});

testRule("no-ineffective-effort", {
  file: AGENT,
  valid: [accepts(agent("reasoning-effort: xhigh"))],
  invalid: [
    reports(
      agent("reasoning-effort: «hgih»"),
      "unknownEffort",
      { model: "The model", asked: "hgih", levels: "`none`, `minimal`, `low`, `medium`, `high`, `xhigh` or `max`" },
      { replace: "high" },
    ),
  ],
});
