import { expect, it } from "vitest";
import { ALL_BEHAVIOURS, BY_HOST } from "../../../lib/hosts/all-behaviours.js";
import { loadBehaviours } from "../../../lib/hosts/behaviours.js";
import { FILE_TYPES } from "../../../lib/hosts/classify.js";
import { HOSTS } from "../../../lib/hosts/index.js";

const typeOf = (id) => FILE_TYPES.find((type) => type.id === id);

it.each(HOSTS)("gives $id the same behaviour on demand as at once, for the kinds that it names", async (host) => {
  const { default: behaviour } = await host.load();
  expect(behaviour).toBe(BY_HOST[host.id]);
  expect(Object.keys(behaviour.files).sort()).toEqual(Object.keys(host.files).sort());
  expect(Object.keys(behaviour.visits ?? {})).toEqual(host.visits ?? []);
});

it("marks each kind of file that defines agents", () => {
  const marked = FILE_TYPES.filter(({ kind, holdsAgents }) => kind === "agent" || holdsAgents);
  expect(marked).toEqual(FILE_TYPES.filter((type) => ALL_BEHAVIOURS.ofType(type).agentsIn));
});

it("loads a kind's visitors with it", async () => {
  const type = typeOf("claude-code/command");
  const { checks } = (await loadBehaviours([type])).ofType(type);
  expect(checks).toEqual([...BY_HOST["claude-code"].files.command.checks, ...BY_HOST.pharn.visits[type.id]]);
});

it("never passes a file whose host is not loaded", async () => {
  const { ofType } = await loadBehaviours([typeOf("claude-code/agent")]);
  expect(() => ofType(typeOf("codex/agent"))).toThrow("The checks of codex are not loaded.");
});
