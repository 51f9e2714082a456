import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createJiti } from "jiti";

const jiti = createJiti(import.meta.url, { fsCache: false });

/** The constants and exports of a module in `lib`, and its `file`. Most tables are private to their module. */
export function loadTable(path) {
  const file = `lib/${path}`;
  const filename = join(import.meta.dirname, "../..", file);
  const source = readFileSync(filename, "utf8").replace(/^const /gmu, "export const ");
  return { ...jiti.evalModule(source, { filename, forceTranspile: true }), file };
}
