// PHARN's stages and models, as of its release 7.22.0.
import { objectOf, oneOf, stringWhere, type Shape } from "../../document/shape.js";
import { listNames } from "../../document/text.js";

export const DEFAULT_STAGE = "default";

export interface StageFacts {
  readonly name: string;
  /** The file in `.claude/commands`. */
  readonly command: string;
  /** Its model in the block that PHARN ships. Absent where that block has no entry. */
  readonly shipped?: string;
  /** The release that added it. */
  readonly since?: string;
}

function stage(name: string, facts: Partial<StageFacts>): StageFacts {
  return { name, command: `pharn-${name}.md`, ...facts };
}

export const STAGES: readonly StageFacts[] = [
  stage("spec", { shipped: "opus" }),
  stage("plan", { shipped: "opus" }),
  stage("grill", { shipped: "opus" }),
  stage("triage", { since: "7.7.0" }),
  stage("supervise", { since: "7.9.0" }),
  stage("build", { shipped: "sonnet" }),
  stage("regress", { shipped: "sonnet" }),
  stage("verify", { shipped: "sonnet" }),
  stage("ship", { shipped: "sonnet" }),
  stage("loop", { shipped: "sonnet" }),
  stage("review", { shipped: "opus" }),
  stage("memory-promote", { shipped: "opus" }),
  stage("ac-test", { shipped: "opus", since: "6.17.0", command: "pharn-test.md" }),
];

export const SHIPPED_DEFAULT = { model: "sonnet", effort: "high" } as const;

const ALIASES = ["sonnet", "opus", "haiku", "fable", "inherit"];

export const FIELDS = ["model", "effort"] as const;
export type Field = (typeof FIELDS)[number];

export const FIELD_SHAPES: Record<Field, Shape> = {
  model: {
    ...stringWhere(
      `${listNames(ALIASES)}, or a \`claude-…\` id`,
      (text) => ALIASES.includes(text) || /^claude-[a-z0-9][a-z0-9-]*$/u.test(text),
    ),
    choices: ALIASES,
  },
  effort: oneOf(["low", "medium", "high", "xhigh", "max"]),
};

export const ENTRY = objectOf(FIELD_SHAPES, { required: FIELDS, isOpen: true });

export function isProductCommand(fileName: string): boolean {
  return /^pharn-(?!dev-).+\.md$/u.test(fileName);
}

export function stageOfCommand(fileName: string, skillsVersion: string | undefined): StageFacts | undefined {
  return stagesOf(skillsVersion).find(({ command }) => command === fileName);
}

function releaseNumber(version: string): number | undefined {
  const [, major, minor] = /^v?(\d+)\.(\d+)/u.exec(version) ?? [];
  return major === undefined ? undefined : Number(major) * 1000 + Number(minor);
}

/** Whether an install has a stage. Unknown for a late stage when `skillsVersion` is absent or no version. */
export function hasStage({ since }: StageFacts, skillsVersion = ""): boolean | undefined {
  if (since === undefined) return true;
  const installed = releaseNumber(skillsVersion);
  return installed === undefined ? undefined : installed >= (releaseNumber(since) ?? 0);
}

/** The stages that an install's own checker may know. */
export function stagesOf(skillsVersion: string | undefined): StageFacts[] {
  return STAGES.filter((facts) => hasStage(facts, skillsVersion) !== false);
}

export function stageKeysOf(skillsVersion: string | undefined): string[] {
  return [DEFAULT_STAGE, ...stagesOf(skillsVersion).map(({ name }) => name)];
}
