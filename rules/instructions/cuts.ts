// Text of an instruction file that its host leaves out.
import { remove, restOfLine } from "../../lib/document/edits.js";
import type { File } from "../../lib/model/host.js";
import { isCutAbove } from "../../lib/model/instructions/loading.js";
import type { Instructions, Loader, Page } from "../../lib/model/instructions/nodes.js";
import { defineVisitor, type Faults } from "../../lib/model/visitor.js";
import { linesOf } from "../../parsers/frontmatter/block.js";
import { inEachPage } from "./pages.js";

const MESSAGES = {
  textLost: {
    overBudget:
      "{{where}}{{reader}} stops here, after {{budget}} bytes{{shared}}, so the model never sees the last {{lost}} bytes of this file. Shorten it, or raise {{setting}}.",
    droppedProse:
      "{{where}}{{reader}} drops everything between a `---` on the first line and the next, so the model never sees this text. Remove the first `---`.",
  },
};

const KEY_LINE = /^["']?[\w$.-]+["']?:(?:\s|$)/u;
const VALUE_LINE = /^(?:[\s\]}]|- )/u;

function* checkBlock({ droppedBlock }: Loader, { text }: Page): Faults<typeof MESSAGES> {
  const block = droppedBlock?.(text);
  if (block === undefined || typeof block === "string") return;
  // Keys are metadata, which is not meant for the model.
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
  if (total === 0 || (keptBytes === 0 && isCutAbove(loader, file))) return;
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
    *Instructions(node, file) {
      if (node.keptBytes !== undefined) {
        yield* inEachPage({ ...node, imports: [] }, file, () => checkBudget(node, file));
      }
      // A rule's frontmatter has checks of its own.
      if ("markdown" in file) yield* inEachPage(node, file, (page) => checkBlock(node.loader, page));
    },
  },
});
