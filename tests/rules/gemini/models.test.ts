import { definition, json } from "../../support/fixtures.js";
import { testRule } from "../../support/rule-tester.js";
import { AGENT, agent, explained, faulty, overriding, SETTINGS, sound } from "./support.js";

function pins(...likeliest) {
  const models = [...new Set([...likeliest, "pro", "flash", "flash-lite"])];
  return {
    suggestions: models.map((model) => ({ messageId: "pin", data: { model }, output: agent(`model: ${model}`) })),
  };
}

const settingsSay = (model) => ({ siblings: overriding({ modelConfig: { model } }) });
const noSuchModel = (model) =>
  explained(
    `The Gemini API has no model \`${model}\``,
    "Gemini CLI repeats the request without end",
    "Use `pro`, `flash` or `flash-lite`, or a `gemini-…` id.",
  );
const fromSettings = (model) => `\`.gemini/settings.json\` gives this agent the model \`${model}\``;

testRule("agent-model-declared", {
  file: AGENT,
  valid: [
    ...["pro", '" flash "', "models/gemini-2.5-pro", "gemini-9-pro", "gemma-4-31b-it", "inherit"].map((model) =>
      sound(agent(`model: ${model}`)),
    ),
    sound(agent(), settingsSay("flash")),
    sound(agent("model: careful"), {
      siblings: { [SETTINGS]: `// ours\n${json({ modelConfigs: { customAliases: { careful: {} } } })}` },
    }),
    sound(agent("model: house"), { options: [{ allow: ["house"] }] }),
    sound(definition("kind: remote", "name: far")),
  ],
  invalid: [
    faulty(agent().replace("\n---", "\n«---»"), "missingModel", { example: "model: pro" }, pins()),
    faulty("«Text»", "modelWithoutBlock"),
    faulty("«---»\nmodel: pro", "modelNotClosed"),
    faulty("---\nmodel: pro\nmodel: pro\n«---»", "modelUnreadable"),
    faulty(
      agent("model: «2.5»"),
      "unusableModel",
      explained("`model` is 2.5", "no model is chosen", "Name one, such as `flash`."),
      pins(),
    ),
    faulty(agent("model: «Flash»"), "unusableModel", noSuchModel("Flash"), pins("flash")),
    faulty(agent("model: «sonnet»"), "unusableModel", noSuchModel("sonnet"), pins()),
    faulty(
      agent().replace("\n---\n", "\n«---»\n"),
      "unchosenModel",
      explained(
        fromSettings("auto"),
        "it runs on a model that nobody chose",
        "Name a model there, or remove the override.",
      ),
      settingsSay("auto"),
    ),
    faulty(
      agent("model: «pro»"),
      "unusableModel",
      explained(
        fromSettings("inherit"),
        "it runs on a model that nobody chose",
        "Name a model there, or remove the override.",
      ),
      settingsSay("inherit"),
    ),
    faulty(
      '{ "agents": { "overrides": { "generalist": { "modelConfig": { "model": «"sonnet"» } } } } }',
      "unusableModel",
      noSuchModel("sonnet"),
      { file: SETTINGS },
    ),
  ],
});

testRule("no-silent-inherit", {
  file: AGENT,
  valid: [
    sound(agent("# inherit: follows the session", "model: auto")),
    sound(agent("model: inherit"), settingsSay("pro")),
  ],
  invalid: [
    faulty(
      agent("model: «inherit»"),
      "silentInherit",
      { model: "inherit", chooser: "whatever its caller runs on" },
      pins(),
    ),
    faulty(agent("model: «auto»"), "silentInherit", { model: "auto", chooser: "whatever a router picks" }, pins()),
  ],
});

const LISTED = { options: [{ additionalModels: ["gemini-2.5-pro"] }] };
testRule("no-deprecated-model", {
  file: AGENT,
  valid: [sound(agent("model: gemini-2.5-pro"))],
  invalid: [
    faulty(
      agent("model: «gemini-3-flash»"),
      "doubtfulModel",
      explained(
        "Gemini CLI no longer uses `gemini-3-flash`",
        "it runs `gemini-3.8-flash` in its place",
        "Name the model that you want.",
      ),
      pins("gemini-3.8-flash"),
    ),
    faulty(
      agent("model: «gemini-2.5-pro»"),
      "deprecatedModel",
      { model: "gemini-2.5-pro", kind: "agent", when: "" },
      LISTED,
    ),
  ],
});

testRule("no-retired-model", {
  file: AGENT,
  valid: [sound(agent("model: pro"), LISTED)],
  invalid: [
    faulty(agent("model: «gemini-2.5-pro»"), "listedAsRetired", { model: "gemini-2.5-pro", kind: "agent" }, LISTED),
  ],
});

const scoped = {
  modelConfigs: { customOverrides: [{ match: { overrideScope: "reviewer" }, modelConfig: { model: "flash" } }] },
};
const overridden = explained(fromSettings("flash"), "`model` does nothing here", "Remove one of the two.");
testRule("no-overridden-setting", {
  file: AGENT,
  valid: [
    sound(agent("model: flash"), settingsSay("flash")),
    sound(agent(), { siblings: overriding({ enabled: false }) }),
  ],
  invalid: [
    faulty(agent("model: «pro»"), "overriddenElsewhere", overridden, settingsSay("flash")),
    faulty(agent("model: «pro»"), "overriddenElsewhere", overridden, { siblings: { [SETTINGS]: json(scoped) } }),
    faulty(
      definition("name: «reviewer»"),
      "overriddenElsewhere",
      explained(
        "`.gemini/settings.json` sets `experimental.enableAgents` to false",
        "no agent loads",
        "Remove that setting, or this agent.",
      ),
      { siblings: { [SETTINGS]: json({ experimental: { enableAgents: false } }) } },
    ),
  ],
});
