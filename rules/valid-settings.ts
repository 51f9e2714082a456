import { lineStart, restOfLine } from "../lib/document/edits.js";
import { isNotUtf8 } from "../lib/document/text.js";
import { claudeEnvironment } from "../lib/hosts/claude-code/index.js";
import { codexDeclarations, codexEfforts, codexRules } from "../lib/hosts/codex/index.js";
import { geminiOverrides } from "../lib/hosts/gemini/index.js";
import { opencodeConfig } from "../lib/hosts/opencode/index.js";
import { FATAL } from "../lib/model/fault.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { keys } from "./keys/stray-keys.js";
import { values } from "./keys/values.js";
import { efforts } from "./no-ineffective-effort.js";
import { defineRule, select } from "./rule.js";

function adviseOnToml(text: string, offset: number): string {
  if (isNotUtf8(text)) return "Save it as UTF-8.";
  if (/^\s*\/[/*]/u.test(text.slice(lineStart(text, offset), offset + 2))) return "Start a comment with `#`.";
  const isEscape = text.slice(Math.max(0, offset - 1), offset + 1).includes("\\");
  return isEscape ? "Double the backslash, or put the text in `'''`." : "Correct its syntax.";
}

const tomlSyntax = defineVisitor({
  messages: {
    unchecked: { tomlOverLimit: "This file cannot be checked: {{reason}}. Make it smaller." },
    notLoaded: { invalidToml: "This is not valid TOML ({{reason}}), so {{outcome}}. {{advice}}" },
  },
  visit: {
    *Syntax({ loss }, file) {
      if (!("toml" in file) || !file.toml.fault) return;
      const { reason, offset, isOverLimit } = file.toml.fault;
      const range = restOfLine(file.text, offset);
      if (isOverLimit) yield { id: "tomlOverLimit", range, data: { reason } };
      else yield { id: "invalidToml", range, ...loss, data: { reason, advice: adviseOnToml(file.text, offset) } };
    },
  },
});

export default defineRule({
  description: "Require keys and values that the host accepts in a JSON or TOML file",
  severity: "error",
  fixable: "code",
  hasSuggestions: true,
  reports: [
    tomlSyntax,
    codexDeclarations,
    codexEfforts,
    codexRules,
    geminiOverrides,
    opencodeConfig,
    ...select({ effect: FATAL, topic: "settings" }, keys, values, efforts, claudeEnvironment),
  ],
});
