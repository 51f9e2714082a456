// What an agent or a prompt sets up, for `status`.
import { entriesOf, stringOf, valueAt } from "../../document/values.js";
import { nameOf } from "../../project/paths.js";
import { limitPart } from "../shared/describe-settings.js";
import { hookPart, hooksIn, offsetsIn, ownedBy, serverPart, type Part } from "../shared/parts.js";
import type { Definition } from "./files.js";
import { agentName, whyCliRefuses } from "./loading.js";
import { readersOf } from "./readers.js";
import { isHiddenByBom, resolveModel, toolsOf } from "./resolve.js";

const GUARDS = ["PreToolUse", "preToolUse", "PermissionRequest", "permissionRequest", "preMcpToolCall"];

export function partsOfAgent(file: Definition): Part[] {
  if (isHiddenByBom(file)) return [];
  const { folder, path, frontmatter } = file;
  const isInCli = readersOf(file).includes("cli") && whyCliRefuses(file) === undefined;
  const problem = isInCli ? undefined : "VS Code ignores `mcp-servers`, and the CLI does not load this agent";
  return ownedBy(agentName(folder, path, frontmatter), [
    ...hooksIn(valueAt(frontmatter.root, "hooks")).map((hook) => hookPart(hook, GUARDS)),
    ...entriesOf(valueAt(frontmatter.root, "mcp-servers")).map(({ key, value }) => serverPart(key, value, problem)),
  ]);
}

export function partsOfPrompt(file: Definition): Part[] {
  const name = stringOf(valueAt(file.frontmatter.root, "name")) ?? nameOf(file.path).replace(/\.prompt\.md$/u, "");
  const tools = isHiddenByBom(file) ? undefined : toolsOf(file)?.map(({ text }) => text);
  const source = offsetsIn(valueAt(file.frontmatter.root, "tools"));
  return [
    { kind: "commands", name, details: { model: resolveModel(file).picked?.id } },
    ...ownedBy(name, tools ? [{ ...limitPart("tools", tools), source }] : []),
  ];
}
