// A fault in an imported or a listed file is reported on what leads there.
import { posix } from "node:path";
import { positionsIn } from "../../lib/document/positions.js";
import type { Fault } from "../../lib/model/fault.js";
import type { File } from "../../lib/model/host.js";
import { isProse, readPage } from "../../lib/model/instructions/imports.js";
import type { Instructions, Page } from "../../lib/model/instructions/nodes.js";
import { RULES_FOLDER, siteOf } from "../../lib/model/instructions/sites.js";
import { suggestEdit } from "../../lib/model/suggestions.js";
import type { Range } from "../../parsers/tree.js";

/** Checks a file and those that it imports. In a message, `{{where}}` names the other file and its line. */
export function* inEachPage<Id extends string>(
  { page: first, imports, listedAt, loads }: Instructions,
  { root }: File,
  check: (page: Page) => Iterable<Fault<Id>>,
): Generator<Fault<Id>> {
  function* report(page: Page, origin: Range | undefined): Generator<Fault<Id>> {
    const positionOf = positionsIn(page.text);
    for (const fault of check(page)) {
      const place = `${posix.relative(root, page.path)}:${String(positionOf(fault.range[0]).line)}`;
      const data = { ...fault.data, where: origin ? `In \`${place}\`: ` : "" };
      yield { ...fault, data, ...(origin && { range: origin, suggest: undefined }) };
    }
  }

  if (loads === "never") return;
  yield* report(first, listedAt);
  const linted = new Set<string>();
  for (const { path, by, origin } of imports) {
    const page = isProse(path) ? readPage(path).content : undefined;
    if (linted.has(by) || siteOf(path) || (path.includes(RULES_FOLDER) && path.endsWith(".md"))) linted.add(path);
    else if (page) yield* report(page, listedAt ?? origin);
  }
}

/** The parts of a fault about a missing file, where `path` is the one that was probably meant. */
export function offerPath(
  range: Range,
  path: string | undefined,
  mark = "",
): Pick<Fault, "range" | "data" | "suggest"> {
  const meant = path && mark + path;
  const advice = meant ? `Write \`${meant}\`.` : "Correct the path, or remove it.";
  return { range, data: { advice }, suggest: suggestEdit(meant, { range, text: meant ?? "" }) };
}
