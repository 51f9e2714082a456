// Tests one installed host. run.js starts this inside the namespaces.
import { ADAPTERS } from "./adapters/index.js";
import { testAgents } from "./agents.js";
import { GUARDS } from "./fixtures/guards.js";
import { INSTRUCTIONS } from "./fixtures/instructions.js";
import { PROMPTS } from "./fixtures/prompts.js";
import { SERVERS } from "./fixtures/servers.js";
import { assertIsolated } from "./isolation.js";
import { testLists } from "./lists.js";
import { testProjects } from "./probes.js";

assertIsolated();
const [id, folder, ...chosen] = process.argv.slice(2);
const host = { id, folder, ...ADAPTERS.get(id) };
const { AGENTS, FIXES } = await import(`./fixtures/${id}.js`);

const suites = {
  agents: () => testAgents(host, AGENTS),
  fixes: () => testAgents(host, FIXES),
  guards: () => testProjects(host, GUARDS[id]),
  servers: () => testProjects(host, SERVERS[id]),
  instructions: () => testProjects(host, INSTRUCTIONS),
  prompts: () => testProjects(host, PROMPTS[id]),
  ...host.moreSuites,
  lists: testLists,
};

const known = Object.keys(Object.assign({}, suites, ...Array.from(ADAPTERS.values(), ({ moreSuites }) => moreSuites)));
const unknown = chosen.find((title) => !known.includes(title));
if (unknown) {
  console.log(`  ✖ There is no suite "${unknown}". Choose from ${known.join(", ")}.`);
  process.exit(1);
}

for (const [title, suite] of Object.entries(suites)) {
  if (chosen.length > 0 && !chosen.includes(title)) continue;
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
