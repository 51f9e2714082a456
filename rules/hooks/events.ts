// Events that a host does not have, and keys of a handler that do not do what they say.
import { nearMiss } from "../../lib/document/near-miss.js";
import { listNames } from "../../lib/document/text.js";
import {
  entriesOf,
  entryAt,
  findEntries,
  numberOf,
  scalarOf,
  stringOf,
  stringsOf,
  valueAt,
} from "../../lib/document/values.js";
import { isMalformed, lossOf, type Hook, type HookEvent } from "../../lib/model/hooks.js";
import type { File } from "../../lib/model/host.js";
import { suggestEdit, suggestRenaming } from "../../lib/model/suggestions.js";
import { defineVisitor, type Faults } from "../../lib/model/visitor.js";
import type { Entry, Value } from "../../parsers/tree.js";

const MESSAGES = {
  inert: {
    unknownEvent: "{{reader}} has no hook event `{{event}}`, so this never fires. Use {{meant}}.",
    handlerType: "`{{event}}` never runs a `{{type}}` handler. Use {{accepted}}.",
    ifWithoutTool: "`{{event}}` has no tool call to test, so a handler with `if` never runs. Remove it.",
    onceInAgent: "Only skills honour `once`, so here this hook fires every time. Remove it.",
    unlistedVariable:
      "This names a variable that is not in `allowedEnvVars`, so the header is sent without its value. List it there.",
    milliseconds:
      "`timeout` is in seconds, so a hook that hangs is given {{minutes}} minutes. For milliseconds, write `{{seconds}}`.",
    shellWithArguments: "With `args` there is no shell, so `shell` does nothing. Remove it.",
  },
};

type Found = Faults<typeof MESSAGES>;

const SECONDS_PER_HOUR = 3600;
/** Far above any real header. Aliases could repeat a longer one thousands of times. */
const MAX_HEADER_LENGTH = 1000;
const VARIABLE = /\$\{?([A-Z_][A-Z\d_]*)/gu;

function* checkEvent({ entry, parent, site, isGuard }: HookEvent, file: File): Found {
  const { key: event } = entry;
  const { dialect } = site;
  if (dialect.events.has(event) || file.team.events.includes(event)) return;
  // A guard under it keeps the file from loading, and that is the fault.
  if ("json" in file && site.refusals.size > 0 && findEntries(entry.value, dialect.guards).length > 0) return;
  const meant = nearMiss(event, dialect.events.keys());
  const data = { event, meant: meant ? `\`${meant}\`` : `an event such as \`${dialect.guards[0] ?? ""}\`` };
  // Under a real event a malformed hook still never fires, and may cost the whole file.
  const suggest = isMalformed(entry, dialect) ? [] : suggestRenaming(file, parent, entry, meant);
  yield { id: "unknownEvent", range: entry.keyRange, ...lossOf({ isGuard }, entry.range), data, suggest };
}

function* checkHeaders(handler: Value): Found {
  const listed = new Set(stringsOf(valueAt(handler, "allowedEnvVars")));
  for (const { value } of entriesOf(valueAt(handler, "headers"))) {
    const header = stringOf(value) ?? "";
    if (header.length > MAX_HEADER_LENGTH) continue;
    // What follows a `$` may be the rest of a password, so it is not repeated.
    const isUnlisted = [...header.matchAll(VARIABLE)].some(([, name = ""]) => !listed.has(name));
    if (isUnlisted) yield { id: "unlistedVariable", range: value.range };
  }
}

/** Round thousands are milliseconds, unless they come to whole hours. */
function* checkTimeout({ value }: Entry): Found {
  const timeout = numberOf(value) ?? 0;
  if (timeout % 1000 !== 0 || timeout % SECONDS_PER_HOUR === 0) return;
  const seconds = String(timeout / 1000);
  const suggest = value.isAlias ? [] : suggestEdit(seconds, { range: value.range, text: seconds });
  yield { id: "milliseconds", range: value.range, data: { minutes: Math.round(timeout / 60), seconds }, suggest };
}

function* checkHandler(hook: Hook): Found {
  const { event, handler, site } = hook;
  const facts = site?.dialect.events.get(event);
  if (!site || !facts) return;
  const type = stringOf(valueAt(handler, "type")) ?? "";
  if (type === "http") yield* checkHeaders(handler);
  for (const entry of entriesOf(handler)) {
    const { key, keyRange: range, value } = entry;
    if (key === "type" && !facts.handlers.includes(type)) {
      const data = { event, type, accepted: listNames(facts.handlers) };
      yield { id: "handlerType", range: value.range, ...lossOf(hook, handler.range), data };
    } else if (key === "if" && facts.matches !== "tool")
      yield { id: "ifWithoutTool", range, lost: handler.range, data: { event } };
    else if (key === "timeout") yield* checkTimeout(entry);
    else if (key === "once" && !site.honoursOnce && scalarOf(value) === true) yield { id: "onceInAgent", range };
    else if (key === "shell" && type === "command" && entryAt(handler, "args"))
      yield { id: "shellWithArguments", range };
  }
}

export const hookEvents = defineVisitor({ messages: MESSAGES, visit: { HookEvent: checkEvent, Hook: checkHandler } });
