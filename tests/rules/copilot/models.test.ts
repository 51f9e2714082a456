import { testRule } from "../../support/rule-tester.js";
import { accepts, agent, AGENT, atFence, block, CLI, CLI_SKIPS, PROMPT, reports, VSCODE } from "./cases.js";

const pin = ["claude-sonnet-5.5", "claude-haiku-5.5", "gpt-6.1-sol"];
const USE = "Use a current id or display name, such as `claude-sonnet-5.5`.";
const FALLS_BACK = "GitHub Copilot uses the session's model";
const UNMATCHED = "is no model's id or display name";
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
    reports(`\uFEFF${atFence(agent(VSCODE))}`, "modelNotOpened", { host: "VS Code" }),
    ...["default", "Inherit", "GPT 5.4", "gpt-6-sol, gpt-6-luna"].map((model) =>
      reports(on(`«${model}»`), "unusableModel", [`\`${model}\` ${UNMATCHED}`, FALLS_BACK, USE], { pin }),
    ),
    ...Object.entries({
      sonnet: "claude-sonnet-5.5",
      "Sonnet 5": "claude-sonnet-5",
      "claude-haiku-4-5": "claude-haiku-4.5",
      "claude-sonet-5.5": "claude-sonnet-5.5",
      "anthropic/claude-opus-5.5": "claude-opus-5.5",
    }).map(([model, meant]) =>
      reports(on(`«${model}»`), "unusableModel", [`\`${model}\` ${UNMATCHED}`, FALLS_BACK, `Use \`${meant}\`.`], {
        pin: [meant],
      }),
    ),
    reports(
      on("«Llama (ollama)»", CLI),
      "unusableModel",
      ["`Llama (ollama)` names another provider", "the Copilot CLI uses the session's model", USE],
      { pin },
    ),
    reports(
      on("«[]»"),
      "unusableModel",
      ["`model` is an empty list", `${CLI_SKIPS} and VS Code uses the session's model`, USE],
      { pin },
    ),
  ],
});

testRule("no-deprecated-model", {
  file: AGENT,
  valid: [accepts(agent()), accepts(on("Llama (ollama)", VSCODE))],
  invalid: [
    reports(
      on("«GPT-5.4 mini»"),
      "doubtfulModel",
      ["`GPT-5.4 mini` is on GitHub's list of retired models", "GitHub Copilot may not offer it", USE],
      { pin },
    ),
    reports(
      on("«GPT-4o»"),
      "doubtfulModel",
      ["`GPT-4o` is not among the current models", "GitHub Copilot may not offer it", USE],
      { pin },
    ),
    reports(
      on("[«gpt-4.1», gpt-6-sol]"),
      "doubtfulModel",
      ["`gpt-4.1` is retired", "GitHub Copilot passes over it", "Use its successor, `gpt-6.1-sol`."],
      { pin: ["gpt-6.1-sol"] },
    ),
    reports(
      on("«Llama (ollama)»"),
      "doubtfulModel",
      ["`Llama (ollama)` names another provider", "the Copilot CLI uses the session's model", USE],
      { pin },
    ),
  ],
});

testRule("no-retired-model", {
  file: AGENT,
  valid: [accepts(on("GPT-6 Sol")), accepts(on("[gpt-4.1, gpt-6-sol]"), { options: [{ replace: true }] })],
  invalid: [
    ...Object.entries({
      "GPT-4.1": "gpt-6.1-sol",
      "claude-3.5-sonnet": "claude-sonnet-5.5",
      "Claude Opus 4.6 (copilot)": "claude-opus-5.5",
      "GPT-5.1-Codex-Max": "gpt-5.3-codex",
      "Gemini 3 Pro (Preview)": "gemini-4-argon",
      "gemini-2.0-flash": "gemini-3.8-flash",
      "o4-mini": "gpt-6-luna",
      "Grok Code Fast 1": "grok-4.7",
      "kimi-k2.7-code": "kimi-k3",
      "mai-code-1-flash": "mai-code-1.1-flash",
    }).map(([model, successor]) =>
      reports(
        on(`«${model}»`),
        "retiredAndIgnored",
        [`\`${model}\` is retired`, FALLS_BACK, `Use its successor, \`${successor}\`.`],
        { pin: [successor], fix: successor, options: [{ replace: true }] },
      ),
    ),
    reports(
      on("«GPT-5»"),
      "retiredAndIgnored",
      ["`GPT-5` is retired", "VS Code uses the session's model", "Use its successor, `gpt-6.1-sol`."],
      { file: PROMPT, pin: ["gpt-6.1-sol"] },
    ),
    reports(
      on("«GPT-6 Sol»"),
      "listedAsRetired",
      { model: "gpt-6-sol", kind: "agent" },
      { options: [{ additionalModels: ["gpt-6-sol"] }] },
    ),
  ],
});

testRule("valid-skill-model", {
  file: PROMPT,
  valid: [accepts(on("auto")), accepts(on(""))],
  invalid: [
    reports(
      on("«default»"),
      "unusableSkillModel",
      [`\`default\` ${UNMATCHED}`, "VS Code uses the session's model", USE],
      {
        pin,
      },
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
      "ineffectiveEffort",
      [
        '"hgih" is no level of effort',
        "GitHub Copilot cannot apply it",
        "Use `none`, `minimal`, `low`, `medium`, `high`, `xhigh` or `max`.",
      ],
      { replace: "high" },
    ),
  ],
});
