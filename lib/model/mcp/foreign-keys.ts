// Keys that do a job on one host's servers, and that another host passes over.
import type { Value } from "../../../parsers/tree.js";
import { fold } from "../../document/near-miss.js";
import type { StrayKey } from "../../document/shape.js";
import { splitWords } from "../../document/text.js";
import { hasContent, scalarOf, stringOf, stringsOf } from "../../document/values.js";
import type { File } from "../host.js";
import type { DeadKey } from "../keys/key-set.js";
import { suggestRenaming } from "../suggestions.js";
import type { Job, ServerDialect } from "./dialect.js";

interface ForeignKey {
  readonly job: Job;
  /** Its names. Unless a host has advice of its own, it is renamed to the first that the host has. */
  readonly keys: string;
  /** Whether the value asks for anything but what happens anyway. Defaults to whether it has content. */
  readonly matters?: (value: Value) => boolean;
  /** The server then has more power than the file says. */
  readonly isLimit?: true;
  readonly result: string;
  /** For a server of the kind that has no such key. Without any advice, nothing is said. */
  readonly otherwise?: string;
}

const SESSIONS_FOLDER = /^(?:\.|\$\{(?:workspaceFolder|CLAUDE_PROJECT_DIR(?::-\.)?)\})\/?$/u;
const SWITCH = { job: "switchOff", isLimit: true, result: "this server still starts" } as const;
const FILTER = { isLimit: true, result: "every tool of this server stays available" } as const;
const NO_VARIABLES = "the server does not get these variables";

const FOREIGN_KEYS: readonly ForeignKey[] = [
  { ...SWITCH, keys: "disabled", matters: (value) => scalarOf(value) === true },
  { ...SWITCH, keys: "enabled", matters: (value) => scalarOf(value) === false },
  { ...FILTER, job: "exceptTools", keys: "disabled_tools excludeTools disallowedTools" },
  {
    ...FILTER,
    job: "onlyTools",
    keys: "enabled_tools includeTools tools allowedTools",
    matters: (value) => hasContent(value) && !stringsOf(value).includes("*"),
  },
  { job: "approve", keys: "autoApprove alwaysAllow trust", result: "it approves no tool" },
  { job: "args", keys: "args", result: "the server starts without these arguments" },
  {
    job: "cwd",
    keys: "cwd",
    matters: (value) => hasContent(value) && !SESSIONS_FOLDER.test(stringOf(value) ?? ""),
    result: "the server starts in the session's folder",
  },
  { job: "env", keys: "env environment", result: NO_VARIABLES, otherwise: "Only a server with a `command` gets any." },
  { job: "envFile", keys: "envFile", result: NO_VARIABLES },
  {
    job: "headers",
    keys: "headers http_headers",
    result: "nothing sends them",
    otherwise: "Only a server with a `url` gets any.",
  },
  { job: "timeout", keys: "timeout startup_timeout_sec tool_timeout_sec", result: "the usual time limit holds" },
  { job: "sse", keys: "type transport", matters: (value) => stringOf(value) === "sse", result: "it does not use SSE" },
];

const BY_FOLDED_KEY = new Map(FOREIGN_KEYS.flatMap((row) => splitWords(row.keys).map((key) => [fold(key), row])));

/** Absent for a key that no host has, and empty for one that does no harm here. */
export function readForeignKey(
  file: File,
  { entry, parent, fields }: StrayKey,
  dialect: ServerDialect,
  isOff: boolean,
): DeadKey[] | undefined {
  const foreign = BY_FOLDED_KEY.get(fold(entry.key));
  if (!foreign) return undefined;
  const { job, keys, matters = hasContent, result, otherwise } = foreign;
  const meant = job in dialect.advice ? undefined : splitWords(keys).find((key) => fields.has(key));
  const advice = meant === undefined ? (dialect.advice[job] ?? otherwise) : `Use \`${meant}\`.`;
  if (advice === undefined || !matters(entry.value) || (isOff && job === "switchOff")) return [];
  const isLimit = foreign.isLimit && !dialect.isUnmeasured;
  const suggest = suggestRenaming(file, parent, entry, meant);
  return [{ type: "DeadKey", entry, where: "on this server", result, advice, isLimit, topic: "server", suggest }];
}
