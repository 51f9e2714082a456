// Events that a host does not have, and keys of a handler that do not do what they say.
import { listNames } from "../../lib/document/text.js";
import {
  entriesOf,
  entryAt,
  findEntries,
  hasContent,
  numberOf,
  scalarOf,
  stringOf,
  stringsOf,
  valueAt,
} from "../../lib/document/values.js";
import { eventMeantBy, type HookDialect } from "../../lib/model/hook-dialect.js";
import {
  isMalformed,
  lossOf,
  shapeOfHandler,
  typeOfHandler,
  type Hook,
  type HookEvent,
} from "../../lib/model/hooks.js";
import type { File } from "../../lib/model/host.js";
import { isHarmlessChoice } from "../../lib/model/outline.js";
import { suggestEdit, suggestRenaming } from "../../lib/model/suggestions.js";
import { defineVisitor, type Faults } from "../../lib/model/visitor.js";
import type { Entry, Value } from "../../parsers/tree.js";

const MESSAGES = {
  notLoaded: {
    refusedEvent: "There is no hook event `{{event}}`, so {{outcome}}. Use {{meant}}.",
    repeatedEvent: "`{{event}}` is written twice, so {{outcome}}. Merge the two lists.",
  },
  tolerated: {
    onlyPowerShell:
      "This hook has only a PowerShell command, so it fails on Linux and macOS without `pwsh`. Add `bash`.",
  },
  inert: {
    switchedOff: "{{setting}} switches hooks off, so these never run. Remove it, or them.",
    unknownEvent: "{{reader}} has no hook event `{{event}}`, so this never fires. Use {{meant}}.",
    handlerType: "`{{event}}` never runs a handler of type `{{type}}`. Use {{accepted}}.",
    ifWithoutTool: "`{{event}}` has no tool call to test, so a handler with `if` never runs. Remove it.",
    onceInAgent: "Only skills honour `once`, so here this hook fires every time. Remove it.",
    unlistedVariable:
      "This names a variable that is not in `allowedEnvVars`, so the header is sent without its value. List it there.",
    milliseconds:
      "The timeout is in seconds, so a hook that hangs is given {{minutes}} minutes. If you meant milliseconds, write `{{seconds}}`.",
    seconds:
      "`timeout` is in milliseconds, so this hook is stopped after {{timeout}} ms. If you meant seconds, write `{{milliseconds}}`.",
    cappedTimeout:
      "{{reader}} stops a hook on `{{event}}` after {{longest}} seconds, whatever this says. Use at most that.",
    literalVariable: "{{reader}} fills in no variable in `{{key}}`, so this stays as it is written. {{advice}}",
    shellWithArguments: "With `args` there is no shell, so `shell` does nothing. Remove it.",
  },
};

type Found = Faults<typeof MESSAGES>;

const SECONDS_PER_HOUR = 3600;
/** In fewer milliseconds, no interpreter starts. */
const SHORTEST_RUN = 100;
/** Far above any real header. Aliases could repeat a longer one thousands of times. */
const MAX_HEADER_LENGTH = 1000;
const VARIABLE = /\$\{?([A-Z_][A-Z\d_]*)/gu;

function* checkEvent({ entry, parent, site, isGuard }: HookEvent, file: File): Found {
  const { key: event, keyRange: range } = entry;
  const { dialect, ifRepeated, switchedOffBy: setting } = site;
  if (dialect.events.has(event)) {
    if (ifRepeated && parent.repeatedKeys?.has(event)) {
      yield { id: "repeatedEvent", range, ...ifRepeated, data: { event } };
    } else if (setting !== undefined && hasContent(entry.value)) {
      yield { id: "switchedOff", range, ...lossOf({ isGuard }, entry.range), data: { setting } };
    }
    return;
  }
  if (file.team.events.includes(event)) return;
  // A guard under it keeps the file from loading, and that is the fault.
  if (site.refusesBuriedGuards && findEntries(entry.value, dialect.guards).length > 0) return;
  const meant = eventMeantBy(event, dialect);
  const data = { event, meant: meant ? `\`${meant}\`` : `an event such as \`${dialect.guards[0] ?? ""}\`` };
  // Under a real event a malformed hook still never fires, and may cost the whole file.
  const suggest = isMalformed(entry, dialect) ? [] : suggestRenaming(file, parent, entry, meant);
  const id = site.ifUnknown ? "refusedEvent" : "unknownEvent";
  yield { id, range, ...(site.ifUnknown ?? lossOf({ isGuard }, entry.range)), data, suggest };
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
function* checkSeconds(value: Value): Found {
  const timeout = numberOf(value) ?? 0;
  if (timeout === 0 || timeout % 1000 !== 0 || timeout % SECONDS_PER_HOUR === 0) return;
  const seconds = String(timeout / 1000);
  const suggest = value.isAlias ? [] : suggestEdit(seconds, { range: value.range, text: seconds });
  yield { id: "milliseconds", range: value.range, data: { minutes: Math.round(timeout / 60), seconds }, suggest };
}

/** Small numbers are seconds, and so are whole minutes below 1000. */
function* checkMilliseconds(hook: Hook, value: Value): Found {
  const timeout = numberOf(value) ?? 0;
  const isTooShort = timeout < SHORTEST_RUN;
  if (timeout <= 0 || timeout >= 1000 || (!isTooShort && timeout % 60 !== 0)) return;
  const { range } = value;
  const milliseconds = String(timeout * 1000);
  const suggest = suggestEdit(milliseconds, { range, text: milliseconds });
  const loss = isTooShort ? lossOf(hook, hook.handler.range) : {};
  yield { id: "seconds", range, ...loss, data: { timeout, milliseconds }, suggest };
}

function* checkTimeout(hook: Hook, value: Value, { events, timeoutUnit }: HookDialect): Found {
  const { event } = hook;
  const longest = events.get(event)?.longestTimeout ?? Infinity;
  if ((numberOf(value) ?? 0) > longest) yield { id: "cappedTimeout", range: value.range, data: { event, longest } };
  else yield* timeoutUnit === "seconds" ? checkSeconds(value) : checkMilliseconds(hook, value);
}

function* checkLiterals(hook: Hook, { key, value }: Entry): Found {
  const isFolder = key === "cwd";
  const advice = isFolder ? "Write the folder from the project's top." : "Set it in the command.";
  const loss = isFolder ? lossOf(hook, hook.handler.range) : {};
  for (const one of isFolder ? [value] : entriesOf(value).map((entry) => entry.value)) {
    if (/^\$\w+(?:$|[/:])|\$\{[\w:]+\}/u.test(stringOf(one) ?? "")) {
      yield { id: "literalVariable", range: one.range, ...loss, data: { key, advice } };
    }
  }
}

function* checkHandler(hook: Hook): Found {
  const { event, handler, site } = hook;
  const facts = site?.dialect.events.get(event);
  if (!site || !facts) return;
  const { dialect } = site;
  const { keys, programKey = "", fillsVariables } = dialect.shell;
  const type = typeOfHandler(handler, dialect);
  const { fields } = shapeOfHandler(handler, dialect);
  if (fields?.has("allowedEnvVars")) yield* checkHeaders(handler);
  for (const entry of entriesOf(handler).filter(({ key }) => fields?.has(key))) {
    const { key, keyRange: range, value } = entry;
    if (key === "type" && !facts.handlers.includes(type)) {
      const data = {
        event,
        type: isHarmlessChoice(type, dialect.handlers.keys()) ? type : "…",
        accepted: listNames(facts.handlers),
      };
      yield { id: "handlerType", range: value.range, ...lossOf(hook, handler.range), data };
    } else if (key === "if" && facts.matches !== "tool") {
      yield { id: "ifWithoutTool", range, lost: handler.range, data: { event } };
    } else if (key === "timeout" || key === "timeoutSec") yield* checkTimeout(hook, value, dialect);
    else if (key === "cwd" || (key === "env" && !fillsVariables)) yield* checkLiterals(hook, entry);
    else if (key === "once" && !site.honoursOnce && scalarOf(value) === true) yield { id: "onceInAgent", range };
    else if (key === "shell" && entryAt(handler, "args")) yield { id: "shellWithArguments", range };
    else if (key === "powershell" && ![...keys, programKey].some((other) => entryAt(handler, other))) {
      yield { id: "onlyPowerShell", range };
    }
  }
}

export const hookEvents = defineVisitor({ messages: MESSAGES, visit: { HookEvent: checkEvent, Hook: checkHandler } });
