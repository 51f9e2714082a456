// Lints one agent again and again in a warm process, as an editor does on each keystroke. Prints milliseconds as JSON.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { ESLint } from "eslint";
import agentConfig from "eslint-plugin-agent-config";

const WARM_UP = 50;
// Long enough for what is known about siblings to expire several times.
const DURATION_MS = 4000;

const filePath = resolve(process.argv[2]);
const text = readFileSync(filePath, "utf8");
const eslint = new ESLint({ overrideConfigFile: true, overrideConfig: agentConfig.configs.strict });
const times = [];
for (let total = 0, keystroke = 0; total < DURATION_MS; keystroke++) {
  const start = performance.now();
  await eslint.lintText(text.replace("description: ", `description: ${keystroke} `), { filePath });
  const time = performance.now() - start;
  if (keystroke < WARM_UP) continue;
  times.push(time);
  total += time;
}
times.sort((a, b) => a - b);
console.log(
  JSON.stringify({
    median: times[times.length >> 1],
    p95: times[Math.floor(times.length * 0.95)],
    worst: times.at(-1),
  }),
);
