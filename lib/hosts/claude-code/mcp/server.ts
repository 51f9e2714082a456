// The judgement of one MCP server, wherever it is written. No finding repeats a value, which may be a secret.
import type { Entry, Mapping } from "../../../../parsers/tree.js";
import { addMembers, layoutOf, writeMember } from "../../../document/json-edits.js";
import { fold, nearMiss } from "../../../document/near-miss.js";
import { checkEntry, misspellingOf, type ShapeFault } from "../../../document/shape.js";
import { entryAt, stringOf, valueAt, valueRange } from "../../../document/values.js";
import type { Faults, Suggestion } from "../../shared/check.js";
import { suggestRenaming, suggestReplacing } from "../../shared/suggestions.js";
import { checkLaunch, LAUNCH_FAULTS } from "./launch.js";
import { IGNORED_KEYS, OTHER_URL_KEYS, REMOTE_TYPES, SERVER_TYPE, shapeOfServer } from "./schema.js";
import { checkVariables, VARIABLE_FAULTS } from "./variables.js";

const REFUSALS = ["refusedServerValue", "missingServerKey", "urlWithoutType", "otherUrlKey"] as const;
const IGNORED = ["ineffectiveRestriction", "ineffectiveKey", "misspeltKey"] as const;
export const SERVER_FAULTS = [...REFUSALS, ...IGNORED, ...LAUNCH_FAULTS, ...VARIABLE_FAULTS] as const;

export interface ServerContext {
  /** That of the whole file. */
  readonly text: string;
  /** The folder of the project or the plugin, if it is in this repository. */
  readonly root: string | undefined;
  readonly isInPlugin: boolean;
  /** What follows when Claude Code refuses the server. It completes "so …". */
  readonly outcome: string;
}

/** Other tools' words for a type. */
const TYPE_ALIASES = new Map([
  ["local", "stdio"],
  ["remote", "http"],
  ["https", "http"],
  ["streamablehttp", "http"],
  ["websocket", "ws"],
]);

function suggestType(text: string, server: Mapping, url: Entry): Suggestion[] {
  const transport = entryAt(server, "transport") ?? misspellingOf(server, "type");
  if (transport && SERVER_TYPE.accepts(transport.value)) return suggestRenaming(text, server, transport, "type");
  if (text[server.range[0]] !== "{") return [];
  const address = stringOf(url.value) ?? "";
  const overHttp = /\/sse\/?$/u.test(address) ? "sse" : "http";
  const type = /^wss?:/u.test(address) ? "ws" : overHttp;
  const layout = layoutOf(text, server);
  const fix = addMembers(server, [writeMember("type", `"${type}"`, layout)], layout, "first");
  return [{ type: "addType", data: { type }, fix }];
}

/** Without a known type there is no shape to check the rest against. */
function* checkType({ text, outcome }: ServerContext, server: Mapping): Faults<typeof REFUSALS> {
  const [type, url] = [entryAt(server, "type"), entryAt(server, "url")];
  const hasCommand = server.entries.has("command");
  const otherUrl = OTHER_URL_KEYS.map((key) => entryAt(server, key)).find(Boolean);
  if (type && !SERVER_TYPE.accepts(type.value)) {
    const written = stringOf(type.value) ?? "";
    const meant = TYPE_ALIASES.get(fold(written)) ?? nearMiss(written, SERVER_TYPE.choices ?? []);
    const data = { name: "type", expected: SERVER_TYPE.expected, outcome };
    yield {
      type: "refusedServerValue",
      range: valueRange(type),
      data,
      suggest: suggestReplacing(text, type.value.range, meant),
    };
  } else if (otherUrl && !url && !hasCommand) {
    const suggest = suggestRenaming(text, server, otherUrl, "url");
    yield { type: "otherUrlKey", range: otherUrl.keyRange, data: { key: otherUrl.key, outcome }, suggest };
  } else if (url && !type && !hasCommand) {
    yield { type: "urlWithoutType", range: url.keyRange, data: { outcome }, suggest: suggestType(text, server, url) };
  }
}

function* checkIgnored(
  text: string,
  { entry, parent, accepted, range }: Extract<ShapeFault, { entry: Entry }>,
): Faults<typeof IGNORED> {
  const { key, value } = entry;
  const ignored = IGNORED_KEYS.get(key);
  const meant = ignored ? ignored.meant : nearMiss(key, accepted);
  const suggest = suggestRenaming(text, parent, entry, meant);
  if (ignored?.matters(value)) {
    const { isRestriction, outcome, advice } = ignored;
    const data = { problem: `Claude Code ignores \`${key}\` on this server`, outcome, advice };
    yield { type: isRestriction ? "ineffectiveRestriction" : "ineffectiveKey", range, subject: key, data, suggest };
  } else if (!ignored && meant && meant !== "command" && meant !== "url" && !parent.entries.has(meant)) {
    // A misspelt `command` or `url` is reported as missing.
    yield { type: "misspeltKey", range, subject: key, data: { key, meant }, suggest };
  }
}

/** `entry` is the server's name and its configuration. */
export function* checkServer(context: ServerContext, entry: Entry): Faults<typeof SERVER_FAULTS> {
  const { text, outcome } = context;
  const { value: server } = entry;
  const [typeFault] = server.type === "mapping" ? checkType(context, server) : [];
  if (typeFault) {
    yield typeFault;
    return;
  }
  const type = stringOf(valueAt(server, "type")) ?? "stdio";
  for (const fault of checkEntry(entry, shapeOfServer(type))) {
    const { name, range } = fault;
    if (fault.type === "ignored") yield* checkIgnored(text, fault);
    else if (fault.type === "missing") {
      yield { type: "missingServerKey", range, data: { name, key: fault.key, outcome } };
    } else if (fault.type === "invalid") {
      const isQuotable =
        fault.shape.expected === "a string" && fault.value.type === "scalar" && fault.value.value !== null;
      const fix = isQuotable ? { range, text: JSON.stringify(text.slice(...range)) } : undefined;
      const data = { name, expected: fault.shape.expected, outcome };
      yield { type: "refusedServerValue", range, data, suggest: [{ type: "quote", fix }] };
    }
  }
  if (server.type !== "mapping") return;
  const isRemote = REMOTE_TYPES.includes(type);
  yield* checkLaunch(context, server, isRemote);
  yield* checkVariables(context, server, isRemote);
}
