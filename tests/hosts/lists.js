// Compares our tables with the lists that a host publishes.
import { createProject } from "./project.js";
import { runProgram } from "./session.js";

/** A list is `{ name, file, published, ours, isComplete? }`. Only a complete one can show that a row of ours is stale. */
function compareList({ name, file, published, ours, isComplete }) {
  const missing = published.filter((row) => !ours.includes(row));
  const stale = isComplete ? ours.filter((row) => !published.includes(row)) : [];
  const problems = [...missing.map((row) => `add ${row}`), ...stale.map((row) => `remove ${row}`)];
  if (published.length === 0) return { name, problems: ["the host's list came out empty: mend the adapter"] };
  return { name: `${name} (${file})`, problems };
}

export async function* testLists(host) {
  const lists = host.lists({
    folder: host.folder,
    print: async (launch) => (await runProgram(createProject({}), launch)).stdout,
  });
  for await (const list of lists) yield compareList(list);
}
