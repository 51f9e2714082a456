// `.cursorignore`, which is read as `.gitignore` is.
import type { Ignore } from "ignore";
import { lineFormat, linesIn } from "../../../parsers/frontmatter/key-lines.js";
import { ignore } from "../../../parsers/libraries.js";
import { LIMITS } from "../../../parsers/read-error.js";
import { restOfLine } from "../../document/edits.js";
import { ROUTE } from "../../model/globs.js";
import type { FileKind, FrontmatterFile } from "../../model/host.js";
import type { Node } from "../../model/nodes.js";
import type { RuleFlaw } from "../../model/permissions.js";
import { defineOddity } from "../../model/visitor.js";
import { remember } from "../../project/cache.js";
import { exists, readText } from "../../project/disk.js";
import { folderAndParents, isInside, parentOf, relativeTo, stemOf } from "../../project/paths.js";
import { FOLDERS, IGNORE } from "./files.js";

/** Longer than any real pattern. The library throws on a far longer one. */
const MAX_LENGTH = 1000;

const FLAWS: readonly (RuleFlaw & { readonly sign: RegExp })[] = [
  { sign: /(?<!\\)\s#/u, problem: "A `#` after a pattern is part of it", advice: "Put the comment on its own line." },
  { sign: /^["'].*["'],?$/u, problem: "Quotes are part of a pattern", advice: "Write only the path." },
  { sign: /\{[^{},]*,[^{}]*\}/u, problem: "Braces are ordinary characters", advice: "Give each choice its own line." },
  { sign: /,[ *.]|\.\w+,\w+\./u, problem: "A comma separates nothing", advice: "Give each pattern its own line." },
  { sign: /^!?\.\//u, problem: "No path starts with `./`", advice: "Leave out the dot." },
  { sign: /[\w.]\\[\w*]/u, problem: "A backslash does not separate folders", advice: "Use `/`." },
  { sign: ROUTE, problem: "Brackets stand for one of the characters in them", advice: "Put a backslash before each." },
];

const UNDER_IGNORED: RuleFlaw = {
  problem: "Nothing can be taken out of a folder that is ignored",
  advice: "Ignore its content instead, with `/*` after the folder's name.",
};

function findFlaw(pattern: string, root: string): RuleFlaw | undefined {
  const flaw = FLAWS.find(({ sign }) => pattern.search(sign) !== -1);
  // A name may really have a comma, a `#` or braces in it.
  return flaw && !/[[\\]|^\.\//u.test(pattern) && exists(`${root}/${pattern}`) ? undefined : flaw;
}

function* readIgnore({ text: source, frontmatter, root }: FrontmatterFile): Generator<Node> {
  if (frontmatter.status === "unreadable") return;
  const ignored = new Set<string>();
  for (const { text, range } of linesIn(source, [0, source.length])) {
    if (text === "" || text.startsWith("#")) continue;
    const isException = text.startsWith("!");
    const path = text.replace(/^!?\/?|\/$/gu, "");
    const action = isException ? "allow" : "deny";
    yield { type: "PermissionRule", action, text: `Read(${path})`, isException, extent: range };

    const folded = path.slice(0, MAX_LENGTH).toLowerCase();
    const parents = isException ? Array.from(folded.matchAll(/\//gu), ({ index }) => folded.slice(0, index)) : [];
    const isBuried = parents.some((parent) => ignored.has(parent) && !parent.includes("*"));
    const name = folded.replace(/^\*\*\//u, "");
    if (!isException) ignored.add(name);
    else if (name === "*") ignored.clear();
    else ignored.delete(name);
    const flaw = findFlaw(text, root) ?? (isBuried ? UNDER_IGNORED : undefined);
    const result = isException ? "uncovers nothing" : "hides nothing";
    if (flaw) yield { type: "DeadRule", ...flaw, range, lost: range, result, isLimit: !isException };
  }
}

function compile(source: string): Ignore {
  return ignore()({ allowRelativePaths: true }).add(
    source.split(/\r?\n/u).filter(({ length }) => length <= MAX_LENGTH),
  );
}

const patternsIn = remember((folder) => {
  const source = readText(`${folder}/${IGNORE}`).content;
  return source === undefined || source.length > LIMITS.frontmatterLength ? undefined : compile(source);
});

export function isIgnoredIn(root: string, path: string): boolean {
  const folders = [...folderAndParents(parentOf(path))].filter((folder) => isInside(folder, root));
  return folders.some((folder) => patternsIn(folder)?.ignores(relativeTo(folder, path)));
}

export const cursorIgnore = defineOddity(
  ["cursor/ignore"],
  {
    unchecked: { ignoreOverLimit: "This file cannot be checked: {{reason}}. Make it smaller." },
    textLost: {
      hidesInstructions: "This also keeps `{{name}}` out of Cursor's instructions. Add `!{{name}}` below it.",
    },
  },
  function* ({ text, root, frontmatter }: FrontmatterFile) {
    if (frontmatter.status === "unreadable") {
      yield { id: "ignoreOverLimit" as const, range: restOfLine(text, 0), data: { reason: frontmatter.fault.reason } };
      return;
    }
    // Beside `AGENTS.md`, a `CLAUDE.md` is Claude Code's own.
    const name = ["AGENTS.md", "CLAUDE.md"].find((one) => exists(`${root}/${one}`)) ?? "";
    const rule = name ? compile(text).test(name) : undefined;
    const lines = rule?.ignored ? linesIn(text, [0, text.length]) : [];
    const pattern = lines.findLast((line) => line.text === rule?.rule?.pattern.trim());
    // A team that gives Cursor rules of its own may name the file on purpose.
    if (!pattern || (pattern.text.includes(stemOf(name)) && exists(`${root}/${FOLDERS["cursor.rules"]}`))) return;
    yield { id: "hidesInstructions" as const, range: pattern.range, data: { name } };
  },
);

export const IGNORE_KIND: FileKind = {
  // It has no keys, and is parsed for its comments.
  format: lineFormat({
    locateBlock: (text) => [0, text.length],
    keyFor: () => undefined,
    readValue: (value) => ({ length: value.length, value }),
  }),
  counts: { noun: "ignore file", example: IGNORE },
  read: readIgnore,
};
