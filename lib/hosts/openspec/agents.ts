// The agents of OpenSpec-UI's harness, as of its commit 1c70be4a (2026-10-24).

export const CHAT = "vscode-chat";
export const EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"] as const;
export const BUDGET_FIELDS = ["maxCostUsd", "maxAiCredits"] as const;
export const MIN_AI_CREDITS = 30;

/** What an entry may set for an agent. */
export interface Capabilities {
  readonly model?: boolean;
  readonly customAgent?: boolean;
  readonly efforts?: readonly string[];
  readonly budgetField?: (typeof BUDGET_FIELDS)[number];
}

export interface AgentFacts extends Capabilities {
  readonly provider?: string;
  /** The usage that it reports; `cost` includes tokens. Absent where upstream does not know. */
  readonly reports?: "nothing" | "tokens" | "cost";
  /** Whether it reports how full its context is. Absent where upstream does not know. */
  readonly hasContextGauge?: boolean;
  /** Most of its tokens pass through the cache, which a token ceiling does not count. */
  readonly cachesMostTokens?: true;
  readonly editsNoFiles?: true;
}

const FROM_LOW = EFFORTS.slice(EFFORTS.indexOf("low"));
const CLAUDE = {
  model: true,
  customAgent: true,
  efforts: FROM_LOW,
  budgetField: "maxCostUsd",
  provider: "anthropic",
} as const;
const COPILOT = {
  model: true,
  customAgent: true,
  efforts: EFFORTS,
  budgetField: "maxAiCredits",
  provider: "github",
} as const;
const CODEX = { model: true, efforts: FROM_LOW, provider: "openai", reports: "tokens" } as const;

export const AGENTS: ReadonlyMap<string, AgentFacts> = new Map<string, AgentFacts>([
  ["claude-cli", { ...CLAUDE, reports: "nothing", hasContextGauge: false }],
  ["claude-cli-acp", { ...CLAUDE, reports: "cost", cachesMostTokens: true }],
  ["copilot-cli", { ...COPILOT, reports: "nothing", hasContextGauge: false }],
  ["copilot-cli-acp", { ...COPILOT, reports: "tokens" }],
  ["codex-cli", { ...CODEX, hasContextGauge: false }],
  ["codex-cli-acp", { ...CODEX, hasContextGauge: true }],
  ["gemini-cli", { provider: "google", reports: "nothing", hasContextGauge: false }],
  ["gemini-cli-acp", { provider: "google" }],
  ["deepseek-cli-acp", { provider: "deepseek", reports: "nothing", hasContextGauge: true }],
  ["local-llm", { model: true, provider: "local", reports: "nothing", hasContextGauge: false, editsNoFiles: true }],
  ["local-llm-acp", { model: true, provider: "local", reports: "tokens", hasContextGauge: false }],
  [CHAT, { reports: "nothing", hasContextGauge: false }],
]);
