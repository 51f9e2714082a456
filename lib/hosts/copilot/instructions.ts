// How Copilot CLI 1.0.102 loads `copilot-instructions.md` and the files of other hosts.
import { readPage } from "../../model/instructions/imports.js";
import type { Loader } from "../../model/instructions/nodes.js";
import { filesMatching } from "../../model/instructions/patterns.js";
import { remember } from "../../project/cache.js";
import { CLI } from "./readers.js";

const OWN_NAME = ".github/copilot-instructions.md";
const MOVE = `Move it to \`${OWN_NAME}\`.`;

/** What it does with a rule that has `paths` was not measured. */
function findClaudeRules(root: string): string[] {
  const paths = filesMatching(root, ".claude/rules/**/*.md") ?? [];
  return paths.filter((path) => !/^paths:/mu.test(readPage(path).content?.text ?? ""));
}

export const COPILOT_LOADER: Loader = {
  reader: CLI,
  choices: () => [[OWN_NAME, "AGENTS.md", "CLAUDE.md", "GEMINI.md"]],
  ownNames: [OWN_NAME],
  ignoresCase: true,
  listed: remember(findClaudeRules),
  imports: {
    // A path has a dot or a slash, and ends at a quote.
    pattern: /(?<![\w.%+-])@(?=\S{0,400}[./])(?=([^\s"'`<>]{1,400}?)[.,:;!?)\]}]{0,9}(?![^\s"'`<>]))/u,
    code: /^[ \t]*(`{3}(?!`*[^`\n]+`)|~{3})[^]*?(?:^[ \t]*\1|(?![^]))|(`{1,20}).*?\2/gmu,
    // It followed eight imports in a row, which is as many as were tried.
    depth: Infinity,
    notIn: /\/GEMINI\.md$|\/\.claude\/rules\/|\.instructions\.md$/u,
  },
  strays: {
    ".github/copilot_instructions.md": MOVE,
    ".copilot/copilot-instructions.md": MOVE,
    "copilot-instructions.md": MOVE,
  },
};
