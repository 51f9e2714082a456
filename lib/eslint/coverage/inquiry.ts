import { createRequire } from "node:module";
import type * as ChildProcess from "node:child_process";
import { remember } from "../../project/cache.js";
import { stampOf, unreadable, type Read } from "../../project/disk.js";
import { configFilesAbove } from "../../project/eslint-config.js";
import { normalizePath } from "../../project/paths.js";
import type { Flags } from "../internals.js";
import { NAMESPACE } from "../settings.js";
import { lastSearch } from "./search-log.js";

export interface Question {
  readonly root: string;
  readonly paths: readonly string[];
  readonly namespace: string;
  readonly flags: Flags;
}

export interface Answer {
  /** The ESLint config that governs the path. */
  readonly configFile: string;
  readonly isIgnored: boolean;
  /** Only `--ignore-pattern` ignores it. */
  readonly isIgnoredByFlag: boolean;
  /** The ids of the file types that the presets cover, if the part of a preset that is for all files applies. */
  readonly kinds?: readonly string[];
  /** The part of a preset that is for this kind of file applies. */
  readonly isCovered: boolean;
  /** The processor that keeps the file's own text from every rule. */
  readonly hidingProcessor?: string;
}

export type Answers = ReadonlyMap<string, Answer>;

/** A name that no config mentions, even in part. */
export const STRANGER = "zqxjv";

const INQUIRY_VARIABLE = "AGENT_CONFIG_INQUIRY";
/** Whether this is the process that answers. */
export const IS_INQUIRY = INQUIRY_VARIABLE in process.env;

const TIMEOUT_MS = 120_000;

function run(question: Question): Read<Answers> {
  const require = createRequire(import.meta.url);
  // Loaded here, because a sound setup never comes this far.
  const { spawnSync } = require("node:child_process") as typeof ChildProcess;
  const { status, error, stderr, output } = spawnSync(process.execPath, [require.resolve("#inquiry")], {
    cwd: question.root,
    env: { ...process.env, [INQUIRY_VARIABLE]: "1" },
    input: JSON.stringify(question),
    stdio: ["pipe", "ignore", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: Infinity,
    timeout: TIMEOUT_MS,
  });
  if (status !== 0) return unreadable(error?.message ?? /^\w*Error\b.*/mu.exec(stderr)?.[0] ?? stderr);
  const answers = JSON.parse(output[3] ?? "") as Answer[];
  const entries = answers.map((answer, index): [string, Answer] => [
    question.paths[index] ?? "",
    { ...answer, configFile: normalizePath(answer.configFile) },
  ]);
  return { state: "read", content: new Map(entries) };
}

/** An editor lints the config on every keystroke, and what counts is the one that is saved. */
const answersTo = remember(
  (question) => run(JSON.parse(question) as Question),
  (question) => [...new Set((JSON.parse(question) as Question).paths.flatMap(configFilesAbove))].map(stampOf).join(),
);

/** What the ESLint configs at and below `root` make of each path. It takes as long as ESLint takes to start. */
export function askESLint(root: string, paths: readonly string[]): Read<Answers> {
  return answersTo(JSON.stringify({ root, paths, namespace: NAMESPACE, flags: lastSearch().flags }));
}
