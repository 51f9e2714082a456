import type { Linter } from "eslint";
import { isOurs, processorMeta } from "./shared.js";

/** A line that only a parser of TypeScript accepts. */
const PROBE = "type AgentConfigProbe = never;\n";
const COMMENT_LINE = /^\s*(?:\/\/.*|\/\*(?:(?!\*\/).)*\*\/\s*)$/u;

/** Text that any parser accepts, in which directives, and all but the start of each line, stay where they were. */
function commentOut(text: string): string {
  return text.replace(/.+/gu, (line) => (COMMENT_LINE.test(line) ? line : `//${line.slice(2)}`));
}

/**
 * ESLint loads a TypeScript config, but lints it only where the project has set a parser for it. There the findings are
 * left as they are. Elsewhere only we have brought the file in, so only our rules report, on a stand-in for its text.
 */
export const typescriptConfigProcessor: Linter.Processor = {
  meta: processorMeta("typescript-config"),
  supportsAutofix: true,
  // typescript-eslint gives types to the first text of a file, and shows the last one to the files that import it.
  preprocess: (text) => [text, commentOut(text), PROBE + text],
  postprocess([asWritten = [], asComments = [], withProbe = []]) {
    const hasParser = !withProbe.some(({ fatal, line }) => fatal && line === 1);
    return hasParser ? asWritten : asComments.filter((message) => message.fatal ?? isOurs(message));
  },
};
