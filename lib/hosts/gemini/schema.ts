// The keys of an agent in Gemini CLI 0.72.0.
import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import type { Value } from "../../../parsers/tree.js";
import {
  all,
  anything,
  boolean,
  listOf,
  nonEmptyString,
  notDate,
  number,
  objectOf,
  oneOf,
  openObject,
  positiveInteger,
  recordOf,
  string,
  stringWhere,
  type Shape,
} from "../../document/shape.js";
import { entriesOf, entryAt, stringOf, valueAt } from "../../document/values.js";
import { LIST_KEY } from "./files.js";

/** Keys that have one right spelling. `mcpServers` is not one of them: to rename it starts programs. */
export const RENAMED_KEYS = new Map([
  ["maxTurns", "max_turns"],
  ["displayName", "display_name"],
]);

const text = notDate(string);
const name = notDate(
  stringWhere("made of lowercase letters, digits, `-` and `_`", (word) => /^[a-z0-9_-]+$/u.test(word)),
);

const SERVER = openObject({
  ...all("command cwd url http_url tcp description", text),
  ...all("args include_tools exclude_tools", listOf(text)),
  ...all("env headers", recordOf(text)),
  type: oneOf(["sse", "http"]),
  timeout: number,
  trust: boolean,
  auth: recordOf(anything),
});

const LOCAL_AGENT = objectOf(
  {
    name,
    description: notDate(nonEmptyString),
    kind: oneOf(["local", "remote"]),
    display_name: text,
    model: text,
    tools: listOf(string),
    temperature: number,
    max_turns: positiveInteger,
    timeout_mins: positiveInteger,
    mcp_servers: recordOf(SERVER),
  },
  { required: ["name", "description"] },
);

/** `card` is the key that says where the agent is. */
function remoteAgent(card: string): Shape {
  return objectOf(
    { name, description: text, kind: oneOf(["remote"]), display_name: text, auth: recordOf(anything), [card]: text },
    { required: ["name", card] },
  );
}

/** A remote agent runs elsewhere, so it has no model, tools or prompt here. */
export function isRemote({ root }: Frontmatter): boolean {
  const kind = stringOf(valueAt(root, "kind"));
  const hasCard = entriesOf(root).some(({ key }) => key.startsWith("agent_card_"));
  return root.entries.has(LIST_KEY) || (kind === undefined ? hasCard : kind === "remote");
}

export function shapeOfAgent(agent: Value, frontmatter: Frontmatter): Shape {
  if (!isRemote(frontmatter)) return LOCAL_AGENT;
  return remoteAgent(entryAt(agent, "agent_card_json") ? "agent_card_json" : "agent_card_url");
}
