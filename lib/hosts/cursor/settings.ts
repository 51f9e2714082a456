// The settings of Cursor's CLI. These facts are documented or reported, so none is an error.
import { jsonFormat } from "../../../parsers/json/index.js";
import { listOf, objectOf, openObject, string } from "../../document/shape.js";
import { listNames } from "../../document/text.js";
import { itemsOf, stringOf, valueAt } from "../../document/values.js";
import type { Loss } from "../../model/fault.js";
import type { FileKind, JsonFile } from "../../model/host.js";
import { topKeys } from "../../model/keys/key-set.js";
import { rulesIn } from "../../model/settings.js";
import { CLI_SETTINGS } from "./files.js";

const RULES = listOf(string);
const TOP = objectOf({ permissions: openObject({ allow: RULES, deny: RULES }, "allow", "deny") });
const MAY_STOP: Loss = { effect: "inert", does: "is reported to stop its CLI with an error" };
const ONLY_IN_CLI = { ...MAY_STOP, spares: "its SDK" };
const RULE_KINDS = ["Shell", "Read", "Write", "WebFetch", "Mcp"];
const UNKNOWN_KIND = {
  problem: "Cursor documents no such kind of rule",
  result: "may match nothing",
  advice: `Use ${listNames(RULE_KINDS)}.`,
  isLimit: false,
};

export const SETTINGS_KIND: FileKind = {
  format: jsonFormat(),
  counts: { noun: "settings file", example: CLI_SETTINGS },
  *read(file: JsonFile) {
    const { root } = file.json;
    yield { type: "Syntax", loss: ONLY_IN_CLI };
    if (root) yield topKeys(file, root, TOP, { loss: MAY_STOP });
    for (const action of ["allow", "deny"] as const) {
      const list = valueAt(root, "permissions", action);
      yield* rulesIn(list, action);
      const unknown = itemsOf(list).filter((item) => !RULE_KINDS.includes(stringOf(item)?.split("(")[0] ?? "Shell"));
      for (const { range } of unknown) yield { type: "DeadRule", ...UNKNOWN_KIND, range, lost: range };
    }
  },
};
