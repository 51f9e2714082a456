import { join } from "node:path";
import { RuleTester } from "eslint";
import { describe, expect, it } from "vitest";
import plugin from "../../lib/plugin.js";
import { createParser } from "../../lib/eslint/parser.js";
import { classify } from "../../lib/run/classify.js";
import { CONFIG_FILES } from "../../lib/project/eslint-config.js";
import { normalizePath } from "../../lib/project/paths.js";
import { createProject } from "./project.js";

RuleTester.describe = describe;
RuleTester.it = it;

/**
 * Runs ESLint's RuleTester with each case in a project of its own on disk. A case is RuleTester's, with a `name`, and:
 * - `file`: its path in the project, which defaults to the suite's;
 * - `siblings`: the project's other files;
 * - «marks» in `code` around the range of each error;
 * - no `reader` in an error's `data`, unless it is another than the host of the file;
 * - `ignoredPath: true` if the point is that the path is not ours.
 */
export function testRule(name, { file, valid, invalid }) {
  const rule = plugin.rules[name];
  const toCases = (cases) => cases.map((testCase) => toRuleTesterCase({ file, ...testCase }));
  new RuleTester().run(name, rule, {
    assertionOptions: { requireMessage: "messageId", requireLocation: true, requireData: true },
    valid: toCases(valid),
    invalid: toCases(invalid),
  });
}

/** Takes the «marks» out of a case's code. Each pair becomes the four coordinates of one error, in order. */
function readMarks(marked) {
  const ranges = [];
  const open = [];
  let code = "";
  for (const part of marked.split(/([«»])/u)) {
    const lines = code.replace(/^\uFEFF/u, "").split("\n");
    const [line, column] = [lines.length, lines.at(-1).length + 1];
    if (part === "«") open.push(ranges[ranges.push({ line, column }) - 1]);
    else if (part === "»") Object.assign(open.pop(), { endLine: line, endColumn: column });
    else code += part;
  }
  return { code, ranges };
}

function toRuleTesterCase({ file, code: marked, siblings = {}, errors, ignoredPath = false, ...rest }) {
  const { code, ranges } = readMarks(marked);
  const filename = join(createProject({ ...siblings, [file]: code }), file);
  const isAnchor = CONFIG_FILES.includes(file);
  // Rules do nothing on a path that is not ours, so a slip in one would make any case valid.
  const place = classify(normalizePath(filename));
  expect(isAnchor || place !== undefined, `${file} is a file of ours`).toBe(!ignoredPath);
  expect(ranges, `${rest.name} marks each error`).toHaveLength(errors?.length ?? 0);
  const parser = place
    ? createParser(place.type.format.name, () => place.type.format)
    : plugin.parsers[file.endsWith(".json") ? "json" : "frontmatter"];
  const toError = (error, index) => ({
    ...error,
    data: { reader: place?.type.host.name, ...error.data },
    ...ranges[index],
  });
  return {
    ...rest,
    code,
    filename,
    languageOptions: isAnchor ? {} : { parser },
    ...(errors && { errors: errors.map(toError) }),
  };
}
