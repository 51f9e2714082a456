// `.cursorignore`, which is read as `.gitignore` is.
import { lineFormat, linesIn } from "../../../parsers/frontmatter/key-lines.js";
import type { File, FileKind } from "../../model/host.js";
import type { Node } from "../../model/nodes.js";
import type { RuleFlaw } from "../../model/permissions.js";
import { IGNORE } from "./files.js";

const FLAWS: readonly (RuleFlaw & { readonly sign: RegExp })[] = [
  { sign: /\s#/u, problem: "A `#` after a pattern is part of it", advice: "Put the comment on its own line." },
  { sign: /^["'].*["'],?$/u, problem: "Quotes are part of a pattern", advice: "Write only the path." },
  { sign: /\{[^{},]*,[^{}]*\}/u, problem: "Braces are ordinary characters", advice: "Give each choice its own line." },
  { sign: /, /u, problem: "A comma separates nothing", advice: "Give each pattern its own line." },
  { sign: /^!?\.\//u, problem: "No path starts with `./`", advice: "Leave out the dot." },
  { sign: /\w\\\w/u, problem: "A backslash does not separate folders", advice: "Use `/`." },
  {
    sign: /\/\[(?:id|slug|\.{3}\w+|[a-z]+Id)\](?:\/|$)/u,
    problem: "Brackets stand for one of the characters inside them",
    advice: "Put a backslash before each.",
  },
];

const UNDER_IGNORED: RuleFlaw = {
  problem: "Nothing can be taken out of a folder that is ignored",
  advice: "Ignore its content instead, with `/*` after the folder's name.",
};

function* readIgnore({ text: source }: File): Generator<Node> {
  const folders = new Set<string>();
  for (const { text, range } of linesIn(source, [0, source.length])) {
    if (text === "" || text.startsWith("#")) continue;
    const isException = text.startsWith("!");
    const path = text.replace(/^!?\/?|\/$/gu, "");
    const isBuried = isException && path.includes("/") && folders.has(path.slice(0, path.indexOf("/")));
    if (isException) folders.delete(path);
    else folders.add(path);
    yield {
      type: "PermissionRule",
      action: isException ? "allow" : "deny",
      text: `Read(${path})`,
      isException,
      extent: range,
    };
    const flaw = FLAWS.find(({ sign }) => sign.test(text)) ?? (isBuried ? UNDER_IGNORED : undefined);
    const result = isException ? "uncovers nothing" : "hides nothing";
    if (flaw) yield { type: "DeadRule", ...flaw, range, lost: range, result, isLimit: !isException };
  }
}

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
