// How one host compares a hook's `matcher` with a name.
import { fold, nearMiss } from "../../document/near-miss.js";
import { splitWords } from "../../document/text.js";

export interface MatchedName {
  /** `removed`: the host has no tool for that job. `foreign`: it is another program's name for the tool `meant`. */
  readonly status: "known" | "mcp" | "all" | "wrongCase" | "removed" | "foreign" | "unknown";
  readonly meant?: string;
}

export interface Matching {
  /** The matchers that stand for every name. The first is the one to advise. */
  readonly everything: readonly string[];
  /** Fits a matcher that only lists names. Any other is a regular expression. */
  readonly names: RegExp;
  /** A regular expression must match the whole name. */
  readonly isAnchored?: boolean;
  /** Rust's regular expressions have flags such as `(?i)`, and neither look-around nor back-references. */
  readonly isRust?: boolean;
  readonly tools: readonly string[];
  readonly identify: (name: string) => MatchedName;
  /** What comes before a server's name, and between that and its tool's. Without a joint, only the tool is named. */
  readonly serverTool: readonly [prefix: string, joint?: string];
  /** Names of which each covers all the others. */
  readonly aliases?: readonly string[];
  /** Tools, each with the one that some models use in its place. */
  readonly standIns?: ReadonlyMap<string, string>;
}

export const MATCH_ALL = [".*", "*", ""];
export const NAMES_WITH_BARS = /^[\w|-]*$/u;

/** What the hosts call the tools for each job, folded. */
const JOBS = {
  shell: "bash shell shelltool runshellcommand execcommand unifiedexec shellcommand localshell runinterminal",
  edit: "edit edittool multiedit replace applypatch editfile",
  write: "write writefile writefiletool create createfile",
  read: "read readfile readfiletool view",
  search: "grep grepsearch searchfilecontent",
  list: "glob",
};

type Job = keyof typeof JOBS;

const JOB_BY_NAME = new Map(
  Object.entries(JOBS).flatMap(([job, names]) => splitWords(names).map((name) => [name, job as Job] as const)),
);

/** For a name that matches none of `tools`. `own` has the host's tool for each job that it has one for. */
export function identifyAmong(name: string, tools: readonly string[], own: Partial<Record<Job, string>>): MatchedName {
  const cased = tools.find((tool) => tool.toLowerCase() === name.toLowerCase());
  if (cased !== undefined) return { status: "wrongCase", meant: cased };
  const job = JOB_BY_NAME.get(fold(name));
  if (job === undefined) return { status: "unknown", meant: nearMiss(name, tools) };
  return { status: own[job] === undefined ? "removed" : "foreign", meant: own[job] };
}
