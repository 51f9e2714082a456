// Frontmatter that is a script, and a prompt that is a placeholder.
import { restOfLine } from "../../../document/edits.js";
import { promptStart } from "../../../document/files.js";
import type { FrontmatterFile } from "../../../model/host.js";
import { defineOddity } from "../../../model/visitor.js";
import { agentsIn, isInEffect } from "../agents.js";
import { isScript } from "../frontmatter.js";

const ONLY_A_PLACEHOLDER = /^(\s*)(\{(?:env|file):[^{}\n]+\})\s*$/u;

export const opencodeScripts = defineOddity(
  ["opencode/agent", "opencode/mode", "opencode/command"],
  { unchecked: { scriptBlock: "OpenCode runs this block as JavaScript, so it cannot be checked. Write it as YAML." } },
  function* ({ text }: FrontmatterFile) {
    if (isScript(text)) yield { id: "scriptBlock", range: restOfLine(text, 0), lost: [0, 0] };
  },
);

export const opencodePlaceholders = defineOddity(
  ["opencode/agent", "opencode/mode"],
  {
    inert: {
      placeholderAsPrompt:
        "OpenCode fills in `{{placeholder}}` only in JSON, so those characters are the whole prompt. Write the prompt here.",
    },
  },
  function* (file: FrontmatterFile) {
    const [, space = "", placeholder] = ONLY_A_PLACEHOLDER.exec(file.text.slice(promptStart(file))) ?? [];
    if (placeholder === undefined || !agentsIn(file).some(isInEffect)) return;
    const start = promptStart(file) + space.length;
    yield { id: "placeholderAsPrompt", range: [start, start + placeholder.length], data: { placeholder } };
  },
);
