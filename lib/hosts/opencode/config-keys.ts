// The keys of `opencode.json`. A wrong value stops OpenCode, and a wrong key is passed over.
import type { Value } from "../../../parsers/tree.js";
import { lazyShape } from "../../document/shape-table.js";
import {
  all,
  anything,
  checkShape,
  either,
  isRefusal,
  isStray,
  listOf,
  openObject,
  string,
} from "../../document/shape.js";
import { entryAt, hasContent, scalarOf, stringOf } from "../../document/values.js";
import { findDeadKeys, type DeadKeyTable } from "../../model/dead-keys.js";
import { DOES_NOT_START } from "../../model/fault.js";
import type { JsonFile } from "../../model/host.js";
import { topKeys } from "../../model/keys/key-set.js";
import { readStrayKeys, type SettingsDialect } from "../../model/keys/strays.js";
import { asksForLimit } from "../../model/keys/vocabulary.js";
import type { Node } from "../../model/nodes.js";
import { hasPlaceholder } from "./json.js";
import { PUBLISHED_KEYS } from "./published-keys.js";
import { PERMISSION } from "./schema.js";

/** OpenCode also reads these spellings of its next version, and passes over a wrong value in most. */
const FROM_NEXT_VERSION = all(
  "agents commands snapshots media compaction.keep compaction.buffer experimental.subagent_depth",
  anything,
);

const strings = listOf(string);

const CONFIG_KEYS: SettingsDialect = {
  shape: lazyShape(PUBLISHED_KEYS, {
    ...FROM_NEXT_VERSION,
    permission: PERMISSION,
    model: { ...string, accepts: (value) => string.accepts(value) || entryAt(value, "providerID") !== undefined },
    skills: either(strings, openObject(all("paths urls", strings))),
  }),
  otherNames: new Map(["bash", "edit", "webfetch"].map((tool) => [tool, `permission.${tool}`])),
  isLimit: (path, value) =>
    ["enabled_providers", "disabled_providers"].includes(path) ||
    (/^permission(?:\.|$)/u.test(path) && asksForLimit(value)) ||
    (path.startsWith("tools.") && scalarOf(value) === false),
};

const DEAD_KEYS: DeadKeyTable = {
  plugins: { where: "in this file", advice: "Use `plugin`." },
  providers: { where: "in this file", advice: "Use `provider`." },
  "theme keybinds tui": { where: "in this file", advice: "Set it in `tui.json`." },
  "hooks experimental.hook": {
    result: "none of these hooks runs",
    advice: "Write a plugin instead.",
    topic: "hook",
    matters: hasContent,
  },
};

export function* readConfigKeys(file: JsonFile, root: Value): Generator<Node> {
  const faults = [...checkShape(root, CONFIG_KEYS.shape(), "")].filter((fault) => {
    if (fault.type === "invalid") return !hasPlaceholder(stringOf(fault.value) ?? "");
    // `permissions` stops OpenCode, and has a finding of its own.
    return !isStray(fault) || fault.entry.key !== "permissions";
  });
  yield topKeys(file, root, CONFIG_KEYS.shape(), { faults: faults.filter(isRefusal), loss: DOES_NOT_START });
  yield* findDeadKeys(root, DEAD_KEYS);
  if (root.type === "mapping") yield* readStrayKeys(file, root, faults, CONFIG_KEYS);
}
