import { setImmediate } from "node:timers/promises";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Makes Ctrl-C wait for the next turn of the event loop before it ends the process. Returns what undoes this. */
function deferStop(): () => void {
  function release(): void {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
  function stop(signal: NodeJS.Signals): void {
    release();
    process.kill(process.pid, signal);
  }

  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  return release;
}

/** Runs `step` on each item. Ctrl-C ends the process between two steps, and never within one. */
export async function eachUninterrupted<Item>(items: readonly Item[], step: (item: Item) => void): Promise<void> {
  const release = deferStop();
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
