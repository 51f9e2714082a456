import { defineRule, REMOVE, REPLACE } from "./rule.js";

export default defineRule({
  description: "Require a plugin or marketplace manifest that loads",
  severity: "error",
  faults: {
    refusedManifestValue: "{{name}} must be {{expected}}, so {{outcome}}.",
    missingManifestKey: "{{name}} has no `{{key}}`, so {{outcome}}. Add it.",
    unanchoredPath:
      "This path in `{{key}}` does not start with `./`, so {{outcome}}. Start it with `./`, which is the plugin's folder.",
    wrongEnding: "This path in `{{key}}` does not end in {{endings}}, so {{outcome}}. Name each file, not a folder.",
    escapingPath: "This path leaves the plugin, so {{host}} loads nothing from it. Move the files into the plugin.",
    globPath: "{{host}} does not expand `*`, so it loads nothing from this path. Write each path in full.",
    missingPath:
      "The plugin has no `{{path}}`, so {{host}} loads nothing from it. Write the path relative to the folder that contains `.claude-plugin`, or remove it.",
    skillFilePath: "`skills` takes folders, so {{host}} reports a load error for this path. Name the skill's folder.",
    reservedMarketplace:
      "The name `{{name}}` is reserved for Anthropic's repositories, so nobody can add this marketplace. Rename it.",
    duplicateEntry: "An earlier entry is also named `{{name}}`, so this one cannot be installed. Rename it.",
    unanchoredSource:
      'This `source` does not start with `./`, so the plugin cannot be installed. Write a path that does, or an object such as `{ "source": "github", "repo": "owner/name" }`.',
    escapingSource:
      "This `source` has `..` in it, so the plugin cannot be installed. Name a folder inside the marketplace.",
    missingSource:
      "There is no `{{path}}`, so this plugin cannot be installed. Write the path relative to the folder that contains `.claude-plugin`.",
    conflictingManifests:
      "With `strict: false`, an entry cannot list `{{key}}` for a plugin that has a `plugin.json`, so the plugin does not load. Remove `strict`, or that file.",
  },
  suggestions: { remove: REMOVE, replace: REPLACE },
});
