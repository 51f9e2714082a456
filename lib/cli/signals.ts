import { setImmediate } from "node:timers/promises";

export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Runs `step` on each item. Ctrl-C ends the process between two steps, and never within one. */
export async function eachUninterrupted<Item>(items: readonly Item[], step: (item: Item) => void): Promise<void> {
  function release(): void {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
  function stop(signal: NodeJS.Signals): void {
    release();
    process.kill(process.pid, signal);
  }

  // A signal that has a listener waits for the next turn of the event loop.
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    await setImmediate();
    for (const item of items) {
      step(item);
      await setImmediate();
    }
  } finally {
    release();
  }
}
