import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow an ESLint config that keeps a project's agent files from being checked",
  severity: "error",
  faults: {
    hiddenByIgnores:
      "ESLint never checks {{files}}, because of an `ignores` pattern. Add `{{line}}` at the end of the config.",
    hiddenByFolderName:
      "ESLint never checks {{files}}, because an `ignores` pattern matches every folder of that name. Add `{{line}}` at the end of the config.",
    hiddenByFileName:
      "ESLint never checks {{files}}, because an `ignores` pattern matches every file with such a name. Add `{{line}}` at the end of the config.",
    hiddenByFlag: "ESLint never checks {{files}}, because of `--ignore-pattern`. Narrow the pattern.",
    hiddenByScript:
      "ESLint never checks {{files}}, because `{{script}}` in package.json lints other paths, and so does every other script. Add `{{paths}}` to its `eslint` command, or run `agent-config` in a script at the top of the project.",
    hiddenByInstance:
      "This ESLint instance never checks {{files}}, because a link or a plugin manifest was added after it started looking. Restart ESLint, or create a new instance.",
    cannotBeOpened: "ESLint never checks {{files}}, because {{reason}}. Repair or remove it.",
    hiddenByFiles:
      "ESLint never checks {{files}}, because the preset is inside an entry whose `files` or `ignores` leaves that out. Add `...agentConfig.configs.recommended` at the end of the config, as an entry of its own.",
    hiddenByProcessor:
      "No rule runs on {{files}}, because the processor `{{processor}}` comes after the preset and replaces it. Move `...agentConfig.configs.recommended` to the end of the config.",
    hiddenByOwnConfig:
      "ESLint never checks {{files}}, because `{{config}}` applies there and has no preset that reaches it. Add `...agentConfig.configs.recommended` at the end of that config.",
    hiddenByLink:
      "ESLint never checks {{files}}, because it does not follow the link to `{{real}}`. Check it with the `agent-config` command, and add `{{line}}` to the config.",
    coverageUnknown: "ESLint could not be asked whether it checks {{files}}: {{reason}}",
  },
});
