#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { main } from "./main.js";

const cwd = process.cwd();
// jsonc-eslint-parser loads its own dependencies from the working directory when it finds them there, and no code from
// the linted folder may run.
process.chdir(fileURLToPath(new URL(".", import.meta.url)));

// A reader such as `head` may close the pipe early. That is no failure of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

process.exitCode = await main(process.argv.slice(2), { cwd, stdout: process.stdout, stderr: process.stderr });
