import { isReadable } from "../../../parsers/frontmatter/index.js";
import type { Range } from "../../../parsers/tree.js";
import { missingKeyRange, promptStart } from "../../document/files.js";
import { listNames } from "../../document/text.js";
import type { FrontmatterFile } from "../../model/host.js";
import { defineOddity } from "../../model/visitor.js";
import { isRemote } from "./schema.js";

/** The only words that a prompt may write as `${word}`. */
const PLACEHOLDERS = ["query", "today", "activeModel", "cliVersion"];

export const geminiPrompts = defineOddity(
  ["gemini/agent"],
  {
    cannotStart: {
      emptyPrompt: "This agent has no prompt, so every call to it fails. Write one below the frontmatter.",
      unknownPlaceholder:
        "{{reader}} takes `{{placeholder}}` for a variable and has no value for it, so every call to this agent fails. Write `{{plain}}`, or use {{accepted}}.",
    },
  },
  function* (file: FrontmatterFile) {
    if (!isReadable(file.frontmatter) || isRemote(file.frontmatter)) return;
    const start = promptStart(file);
    const prompt = file.text.slice(start);
    if (!/\S/u.test(prompt)) yield { id: "emptyPrompt", range: missingKeyRange(file) };

    const accepted = listNames(PLACEHOLDERS.map((known) => `\${${known}}`));
    const passedOver = new Set(PLACEHOLDERS);
    for (const { 0: placeholder, 1: word = "", index } of prompt.matchAll(/\$\{(\w+)\}/gu)) {
      if (passedOver.has(word)) continue;
      // Each word is reported where it first stands.
      passedOver.add(word);
      const range: Range = [start + index, start + index + placeholder.length];
      yield { id: "unknownPlaceholder", range, data: { placeholder, plain: `$${word}`, accepted } };
    }
  },
);
