import { createJiti } from "jiti";

const requireSource = createJiti(import.meta.url, { fsCache: false });

/** The exports of a module in `lib/hosts`, and its `file`. The built package does not export its tables. */
export function loadTable(path) {
  const file = `lib/hosts/${path}`;
  return { ...requireSource(`../../${file}`), file };
}
