const MANY_FILES = 100;

/**
 * Node 20 optimizes hundreds of functions that a run is nearly done with, and so wastes processor time.
 * This makes it wait longer. Later versions lack the flag, and a short run would not repay loading `v8`.
 */
export function tuneFor(fileCount: number): void {
  if (fileCount < MANY_FILES || !process.versions.node.startsWith("20.")) return;
  process.getBuiltinModule("node:v8").setFlagsFromString("--interrupt-budget=400000");
}
