// Tests one installed host. run.js starts this inside the namespaces.
import { ADAPTERS } from "./adapters/index.js";
import { testAgents } from "./agents.js";
import { assertIsolated } from "./isolation.js";
import { testLists } from "./lists.js";

assertIsolated();
const [id, folder] = process.argv.slice(2);
const host = { id, folder, ...ADAPTERS.get(id) };
const { AGENTS, FIXES } = await import(`./fixtures/${id}.js`);

const suites = {
  agents: () => testAgents(host, AGENTS),
  fixes: () => testAgents(host, FIXES),
  ...host.moreSuites,
  lists: testLists,
};

for (const [title, suite] of Object.entries(suites)) {
  let [agreed, total] = [0, 0];
  try {
    for await (const { name, problems } of suite(host)) {
      total++;
      if (problems.length === 0) agreed++;
      else console.log(`  ✖ ${name}\n${problems.map((problem) => `      ${problem}`).join("\n")}`);
    }
    console.log(`  ${title}: ${agreed} of ${total} agree`);
    if (agreed < total) process.exitCode = 1;
  } catch (error) {
    console.log(`  ✖ ${title} did not finish: ${error.message}`);
    process.exitCode = 1;
  }
}
