#!/usr/bin/env node
import { main } from "./main.js";

// ESLint warns about its own setup, such as an `.eslintignore` file, and the command uses none of that.
process.removeAllListeners("warning");

// A reader such as `head` may close the pipe early. That is no failure of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

const { argv, stdout, stderr } = process;
process.exitCode = await main(argv.slice(2), { cwd: process.cwd(), stdout, stderr });
