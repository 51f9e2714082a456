import type { TargetFlags } from "../targets.js";
import type { Terminal } from "../terminal.js";

export interface DiffFlags extends TargetFlags {
  readonly json?: boolean;
  readonly format?: string;
}

export const diff: (args: readonly string[], flags: DiffFlags, terminal: Terminal) => Promise<number> = () =>
  Promise.resolve(0);
