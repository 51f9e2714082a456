// What the settings and an agent set up, for `status`.
import type { Value } from "../../../parsers/tree.js";
import { entriesOf, stringOf, stringsOf, valueAt } from "../../document/values.js";
import { choice, command, guard, limit, settingParts } from "../shared/describe-settings.js";
import type { FileContext } from "../shared/behaviour.js";
import type { JsonSource, Place } from "../shared/host.js";
import { outlineCommand } from "../shared/outline.js";
import {
  hookPart,
  hooksIn,
  modeParts,
  offsetsIn,
  ownedBy,
  rulePart,
  serverPart,
  unreadFile,
  type Action,
  type Part,
} from "../shared/parts.js";
import { readSettings, type Definition } from "./files.js";

const GUARDS = ["BeforeTool"];
const MODES = { plan: -1, default: 0, auto_edit: 1, yolo: 2 };
const SETTINGS = {
  "model.name": choice,
  "tools.core": limit(outlineRule),
  "tools.sandbox": guard,
  "tools.discoveryCommand": command,
  "tools.callCommand": command,
};

/** Such as `run_shell_command(git status)`. */
function outlineRule(text: string): string {
  const [, tool, specifier] = /^(\w+)\((.*)\)$/su.exec(text) ?? [];
  return tool ? `${tool}(${outlineCommand(specifier ?? "")})` : outlineCommand(text);
}

function describeRules(action: Action, rules: Value | undefined): Part[] {
  return (rules?.type === "list" ? rules.items : [rules]).flatMap((rule) => {
    const text = stringOf(rule);
    return text === undefined ? [] : { ...rulePart(action, outlineRule(text), text), source: offsetsIn(rule) };
  });
}

export function partsOfSettings({ path }: Place & JsonSource, { whyRefused }: FileContext): Part[] {
  const settings = readSettings(path).content;
  if (!settings) return [unreadFile(whyRefused(path) ?? "Gemini CLI cannot read it, and does not start.")];
  const excluded = stringsOf(valueAt(settings, "mcp", "excluded"));
  const hooks = hooksIn(valueAt(settings, "hooks")).filter(({ handler }) => handler.type === "mapping");
  return [
    ...modeParts("defaultApprovalMode", valueAt(settings, "general", "defaultApprovalMode"), MODES),
    ...describeRules("deny", valueAt(settings, "tools", "exclude")),
    ...describeRules("allow", valueAt(settings, "tools", "allowed")),
    ...settingParts(settings, SETTINGS),
    ...hooks.map((hook) => hookPart(hook, GUARDS)),
    ...entriesOf(valueAt(settings, "mcpServers")).map(({ key, value }) =>
      serverPart(key, value, excluded.includes(key) ? "`mcp.excluded` names it" : undefined),
    ),
  ];
}

export function partsOfAgent({ frontmatter: { root } }: Definition): Part[] {
  const name = stringOf(valueAt(root, "name"));
  const servers = entriesOf(valueAt(root, "mcp_servers")).map(({ key, value }) => serverPart(key, value));
  return name === undefined ? [] : ownedBy(name, servers);
}
