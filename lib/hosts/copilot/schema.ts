// The keys of Copilot CLI 1.0.102 and VS Code 1.148.
import type { Value } from "../../../parsers/tree.js";
import {
  anything,
  boolean,
  listOf,
  objectOf,
  oneOf,
  recordOf,
  scalarAsText,
  string,
  type Shape,
} from "../../document/shape.js";
import { entryAt, itemsOf, scalarOf, stringOf, valueAt } from "../../document/values.js";
import { eventsHolding } from "./hooks.js";
import type { Kind } from "./locations.js";

/** What each reader of a key accepts in it. */
export interface Key {
  readonly cli?: Shape;
  readonly vscode?: Shape;
}

export const EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"];

const mapping = recordOf(anything);
const strings = listOf(string);
/** VS Code takes every scalar as text. */
const text = scalarAsText;
const textOrList: Shape = { expected: "a name or a list", accepts: (value) => value.type !== "mapping" };
const stringOrStrings: Shape = {
  expected: "a string or a list",
  accepts: (value) => value.type === "list" || string.accepts(value),
  each: string,
};
const models: Shape = {
  expected: "a string or a non-empty list",
  accepts: (value) => itemsOf(value).length > 0 || string.accepts(value),
  each: string,
};
/** VS Code takes one in quotes too. */
export const FLAG: Shape = { ...boolean, accepts: (value) => /^(?:true|false)$/u.test(String(scalarOf(value))) };
const policy = oneOf(["preferred", "required"]);
export const HANDOFF = objectOf(
  { label: text, agent: text, prompt: text, send: FLAG, showContinueOn: FLAG, model: text },
  { required: ["label", "agent", "prompt"], isOpen: true },
);
const excluded = oneOf(["code-review", "cloud-agent", "coding-agent"]);
const excludedAgents: Shape = {
  ...excluded,
  accepts: (value) => value.type === "list" || excluded.accepts(value),
  each: excluded,
};

export function agentServerShape(server: Value): Shape {
  const type = stringOf(valueAt(server, "type"));
  const isRemote = type === "http" || type === "sse" || (entryAt(server, "url") && !entryAt(server, "command"));
  const fields: Record<string, Shape> = isRemote
    ? { type: oneOf(["http", "sse"]), url: string }
    : { type: oneOf(["local", "stdio"]), command: string, args: strings, env: recordOf(string) };
  const required = isRemote ? ["type", "url", "tools"] : ["command", "args", "tools"];
  return objectOf({ ...fields, tools: strings }, { required, isOpen: true });
}

function keyTable(table: Record<string, Key>): ReadonlyMap<string, Key> {
  return new Map(Object.entries(table));
}

export const KEYS_BY_KIND: Record<Kind, ReadonlyMap<string, Key>> = {
  agent: keyTable({
    name: { cli: string, vscode: text },
    description: { cli: string, vscode: text },
    model: { cli: models, vscode: textOrList },
    tools: { cli: stringOrStrings, vscode: textOrList },
    "reasoning-effort": { cli: string, vscode: text },
    "model-policy": { cli: policy, vscode: policy },
    "user-invocable": { cli: boolean, vscode: FLAG },
    "disable-model-invocation": { cli: boolean, vscode: FLAG },
    infer: { cli: boolean, vscode: FLAG },
    hooks: { cli: anything, vscode: { ...eventsHolding(listOf(mapping)), isOpen: true } },
    "mcp-servers": { cli: mapping },
    skills: { cli: strings },
    github: { cli: mapping },
    "include-custom-instructions": { cli: boolean },
    "deferred-tool-loading": { cli: boolean },
    "strict-tools-list": { cli: boolean },
    "argument-hint": { vscode: text },
    agents: { vscode: anything },
    handoffs: { vscode: listOf(HANDOFF) },
    target: { cli: anything, vscode: oneOf(["vscode", "github-copilot"]) },
    metadata: { cli: anything, vscode: anything },
  }),
  prompt: keyTable({
    name: { vscode: text },
    description: { vscode: text },
    "argument-hint": { vscode: text },
    agent: { vscode: text },
    mode: { vscode: text },
    model: { vscode: textOrList },
    tools: { vscode: textOrList },
  }),
  instructions: keyTable({
    name: { vscode: text },
    description: { vscode: text },
    applyTo: { cli: anything, vscode: anything },
    paths: { cli: anything },
    excludeAgent: { cli: excludedAgents },
  }),
};

/** Keys of one kind that teams also use, in the others, in their own right. */
export const ORDINARY_KEYS = ["mode", "paths", "github", "metadata", "target"];
