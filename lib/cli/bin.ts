#!/usr/bin/env node
import { readFileSync } from "node:fs";
import nodeModule from "node:module";
import { main } from "./main.js";
import { EXIT, type Terminal } from "./terminal.js";

// ESLint warns about its own setup, such as an `.eslintignore` file, and the command uses none of that.
process.removeAllListeners("warning");

// From Node 22 on, this spares every run but the first the compiling. ESLint's command does the same.
(nodeModule as { enableCompileCache?: () => void }).enableCompileCache?.();

/** Node takes a while to open a stream, and the hook mostly has nothing to write. */
function lazily(name: "stdout" | "stderr"): Terminal["stdout"] {
  return {
    write(text) {
      const stream = process[name];
      stream.once("error", ({ code, message }: NodeJS.ErrnoException) => {
        // A reader such as `head` may close the pipe early. That is no failure of ours.
        if (code === "EPIPE") return;
        if (name === "stdout") process.stderr.write(`agent-config: The report cannot be written (${message}).\n`);
        process.exit(EXIT.usage);
      });
      return stream.write(text);
    },
  };
}

const COLUMNS_OF_LOG = 120;

const terminal: Terminal = {
  cwd: process.cwd(),
  readInput: () => readFileSync(0, "utf8"),
  columns: () => process.stdout.columns || Number(process.env.COLUMNS) || COLUMNS_OF_LOG,
  stdout: lazily("stdout"),
  stderr: lazily("stderr"),
};

// A run that never comes to an end must not pass.
process.exitCode = EXIT.usage;
void main(process.argv.slice(2), terminal).then((code) => {
  process.exitCode = code;
});
