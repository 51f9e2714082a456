export interface Terminal {
  readonly cwd: string;
  readonly readInput: () => string;
  /** How wide a table may be. */
  readonly columns: () => number;
  readonly stdout: { write: (text: string) => unknown };
  readonly stderr: { write: (text: string) => unknown };
}

export const EXIT = { ok: 0, findings: 1, usage: 2 } as const;

export class UsageError extends Error {}
