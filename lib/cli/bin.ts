#!/usr/bin/env node
import { readFileSync } from "node:fs";
import nodeModule from "node:module";
import { main } from "./main.js";
import type { Terminal } from "./terminal.js";

// ESLint warns about its own setup, such as an `.eslintignore` file, and the command uses none of that.
process.removeAllListeners("warning");

// From Node 22 on, this spares every run but the first the compiling, which is most of what a small project takes.
(nodeModule as { enableCompileCache?: () => void }).enableCompileCache?.();

/** Node takes a while to open a stream, and the hook mostly has nothing to write. */
function lazily(name: "stdout" | "stderr"): Terminal["stdout"] {
  return {
    write(text) {
      const stream = process[name];
      // A reader such as `head` may close the pipe early. That is no failure of ours.
      stream.once("error", (error: NodeJS.ErrnoException) => {
        if (error.code !== "EPIPE") throw error;
      });
      return stream.write(text);
    },
  };
}

process.exitCode = await main(process.argv.slice(2), {
  cwd: process.cwd(),
  readInput: () => readFileSync(0, "utf8"),
  stdout: lazily("stdout"),
  stderr: lazily("stderr"),
});
