// Which settings deny or guard something, so that to lose one is a gain in power.
import type { Entry, Value } from "../../../../parsers/tree.js";
import { entriesOf, itemsOf, scalarOf } from "../../../document/values.js";
import { GUARD_EVENTS } from "../hooks/events.js";
import { PERMISSION_SWITCHES } from "./keys.js";

const LIMITS = ["deny", "ask", "deniedDomains", "denyRead", "denyWrite"];
const HOLDERS_OF_LIMITS = ["permissions", "hooks", "sandbox", "network", "filesystem"];

export function isSwitchedOn(value: Value): boolean {
  return scalarOf(value) === true || scalarOf(value) === "disable";
}

/** Whether a value, read under this key, would deny or guard something. */
export function holdsLimit({ key, value }: Pick<Entry, "key" | "value">): boolean {
  if ([...LIMITS, ...GUARD_EVENTS].includes(key)) return itemsOf(value).length > 0;
  if (PERMISSION_SWITCHES.includes(key)) return isSwitchedOn(value);
  return HOLDERS_OF_LIMITS.includes(key) && entriesOf(value).some(holdsLimit);
}
