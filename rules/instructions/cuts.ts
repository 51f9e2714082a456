// Text of an instruction file that its host leaves out.
import { remove, restOfLine } from "../../lib/document/edits.js";
import { isNotUtf8 } from "../../lib/document/text.js";
import type { File } from "../../lib/model/host.js";
import { textAbove } from "../../lib/model/instructions/loading.js";
import type { Instructions, Loader, Page } from "../../lib/model/instructions/nodes.js";
import { defineVisitor, type Faults } from "../../lib/model/visitor.js";
import { parentOf } from "../../lib/project/paths.js";
import { linesOf } from "../../parsers/frontmatter/block.js";
import { inEachPage } from "./pages.js";

const MESSAGES = {
  textLost: {
    overBudget:
      "{{where}}{{reader}} stops here, after {{budget}} bytes{{shared}}, so the model never sees the last {{lost}} bytes of this file. Shorten it, or raise {{setting}}.",
    droppedProse:
      "{{where}}{{reader}} drops everything between a `---` on the first line and the next, so the model never sees this text. Remove the first `---`.",
    garbledText: "{{where}}{{reader}} reads this file as UTF-8, so the model gets it garbled. Save it as UTF-8.",
  },
};

const KEY_LINE = /^["']?[\w$.-]+["']?:(?:\s|$)/u;
const VALUE_LINE = /^(?:[\s\]}]|- )/u;

function* checkBlock({ droppedBlock }: Loader, { text }: Page, isRule: boolean): Faults<typeof MESSAGES> {
  const block = droppedBlock?.(text);
  if (block === undefined || typeof block === "string") return;
  // Keys are metadata, which is not meant for the model. Those of a rule have checks of their own.
  if (isRule && text.slice(...block).includes(":")) return;
  const lines = [...linesOf(text, block)].filter((line) => /^\s*[^\s#]/u.test(line.text));
  const first = lines.find((line, index) => !KEY_LINE.test(line.text) && !(index > 0 && VALUE_LINE.test(line.text)));
  if (!first) return;
  const suggest = [{ id: "remove", data: { key: "---" }, fix: remove([0, block[0]]) } as const];
  yield { id: "droppedProse", range: restOfLine(text, first.start), suggest };
}

function* checkBudget({ loader, page, bytes, keptBytes }: Instructions, file: File): Faults<typeof MESSAGES> {
  const { budget } = loader;
  if (!budget || keptBytes === undefined) return;
  const total = budget.bytesIn(file.folder);
  // A budget of nothing is meant to switch the files off, and a file above that is cut has the finding.
  const isCutAbove = Buffer.byteLength(textAbove(loader, file).trimEnd()) > budget.bytesIn(parentOf(file.folder));
  if (total === 0 || (keptBytes === 0 && isCutAbove)) return;
  const { text, hasBom } = page;
  const { read } = new TextEncoder().encodeInto(hasBom ? `\uFEFF${text}` : text, new Uint8Array(keptBytes));
  const cut = Math.max(0, read - Number(hasBom));
  const start = text.slice(cut).search(/\S/u);
  if (start === -1) return;
  const format = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/gu, ",");
  const data = {
    budget: format(total),
    shared: total > keptBytes ? ` of which the files above this folder take ${format(total - keptBytes)}` : "",
    lost: format(bytes - keptBytes),
    setting: budget.setting,
  };
  yield { id: "overBudget", range: restOfLine(text, cut + start), data };
}

export const cutInstructions = defineVisitor({
  messages: MESSAGES,
  visit: {
    Instructions: (node, file) =>
      inEachPage(node, file, function* (page) {
        const isRule = page === node.page && "frontmatter" in file;
        if (!isRule && isNotUtf8(page.text)) yield { id: "garbledText", range: [0, 0] };
        if (page === node.page) yield* checkBudget(node, file);
        yield* checkBlock(node.loader, page, isRule);
      }),
  },
});
