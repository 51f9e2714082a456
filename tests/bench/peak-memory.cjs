// Preloaded into each timed process, which reports its own peak on a pipe.
const { writeSync } = require("node:fs");

process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));
