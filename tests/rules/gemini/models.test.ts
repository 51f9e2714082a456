import { definition, json } from "../../support/fixtures.js";
import { testRule } from "../../support/rule-tester.js";
import { AGENT, agent, faulty, noSuchModel, overriding, pins, SETTINGS, sound } from "./support.js";

const settingsSay = (model) => ({ siblings: overriding({ modelConfig: { model } }) });
const leftOpen = (word) => ({
  because: `\`.gemini/settings.json\` gives it \`${word}\`, which leaves the choice open`,
  advice: "Name a model there, or remove the override.",
});
const overrideWith = (model) =>
  `{ "agents": { "overrides": { "generalist": { "modelConfig": { "model": ${model} } } } } }`;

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
    faulty(agent("model: «2.5»"), "modelNotAName", { actual: "2.5", example: "pro" }, pins()),
    faulty(agent("model: «Flash»"), "unknownModel", noSuchModel("Flash"), pins("flash")),
    faulty(agent("model: «sonnet»"), "unknownModel", noSuchModel("sonnet"), pins()),
    faulty(agent().replace("\n---\n", "\n«---»\n"), "modelNotRead", leftOpen("auto"), settingsSay("auto")),
    faulty(agent("model: «pro»"), "modelNotRead", leftOpen("inherit"), {
      ...settingsSay("inherit"),
      options: [{ allowUnpinned: true }],
    }),
    faulty(overrideWith('«"sonnet"»'), "unknownModel", noSuchModel("sonnet"), {
      file: SETTINGS,
      ...pins("pro", (model) => overrideWith(`"${model}"`)),
    }),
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
      "replacedModel",
      { model: "gemini-3-flash", successor: "gemini-3.8-flash" },
      pins("gemini-3.8-flash"),
    ),
    faulty(
      agent("model: «gemini-2.5-pro»"),
      "deprecatedModel",
      { model: "gemini-2.5-pro", kind: "agent", when: "" },
      { ...LISTED, ...pins() },
    ),
  ],
});

testRule("no-retired-model", {
  file: AGENT,
  valid: [sound(agent("model: pro"), LISTED)],
  invalid: [
    faulty(
      agent("model: «gemini-2.5-pro»"),
      "listedAsRetired",
      { model: "gemini-2.5-pro", kind: "agent" },
      { ...LISTED, ...pins() },
    ),
  ],
});

const scoped = {
  modelConfigs: { customOverrides: [{ match: { overrideScope: "reviewer" }, modelConfig: { model: "flash" } }] },
};
const overridden = {
  by: "The model `flash` in `.gemini/settings.json`",
  what: "`model`",
  result: "it does nothing here",
};
testRule("no-overridden-setting", {
  file: AGENT,
  valid: [
    sound(agent("model: flash"), settingsSay("flash")),
    sound(agent(), { siblings: overriding({ enabled: false }) }),
  ],
  invalid: [
    faulty(agent("«model»: pro"), "overridden", overridden, settingsSay("flash")),
    faulty(agent("«model»: pro"), "overridden", overridden, { siblings: { [SETTINGS]: json(scoped) } }),
    faulty(
      definition("name: «reviewer»"),
      "overridden",
      {
        by: "`experimental.enableAgents: false` in `.gemini/settings.json`",
        what: "this agent",
        result: "it can never be started",
      },
      { siblings: { [SETTINGS]: json({ experimental: { enableAgents: false } }) } },
    ),
  ],
});
