// Cursor's two ways of reading lines: one for agents, and one for rules.
import { FENCE } from "./block.js";
import { lineFormat } from "./key-lines.js";

export const AGENT_KEYS = ["name", "description", "model", "readonly", "is_background", "background", "tools"];
const RULE_KEYS = ["description", "globs", "alwaysApply"];

/** The block is the first pair of `---` lines, wherever that is. A value keeps its quotes and its comment. */
export const CURSOR_AGENT = lineFormat({
  locateBlock(text) {
    const [opening, closing] = text.matchAll(/^---[ \t]*(?:\r?\n|$)/gmu);
    if (opening && closing) return [opening.index + opening[0].length, closing.index];
    return opening?.index === 0 ? "unterminated" : "absent";
  },
  keyFor: (written) => AGENT_KEYS.find((key) => key === written.toLowerCase()),
  readValue: (rest) => ({ length: rest.length, value: /^(?:true|false)$/iu.test(rest) ? /^t/iu.test(rest) : rest }),
});

/** The block ends at the next `---`, even inside a line. */
export const CURSOR_RULE = lineFormat({
  locateBlock(text) {
    const start = /^\s*---(?:[ \t]*\r?\n)?/u.exec(text)?.[0].length;
    if (start === undefined) return "absent";
    const end = text.indexOf(FENCE, start);
    return end === -1 ? "unterminated" : [start, end];
  },
  keyFor: (written) => RULE_KEYS.find((key) => key === written),
  readValue(rest, key) {
    const comment = key === "description" ? -1 : rest.search(/(?:^|\s)#/u);
    const written = comment === -1 ? rest : rest.slice(0, comment).trimEnd();
    if (written === "") return { length: 0, value: null };
    const isFlag = written === "true" || written === "false";
    return { length: written.length, value: isFlag ? written === "true" : written.replace(/^(["'])(.*)\1$/u, "$2") };
  },
  readsLists: true,
});
