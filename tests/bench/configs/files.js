// What the presets find in a generated project, as plain patterns.
export const MARKDOWN = ["**/{agents,commands}/**/*.md", "**/skills/*/SKILL.md"];
export const JSON_FILES = ["**/agent-harness.json", "**/changes/*/harness.json", "**/pharn.config.json"];
