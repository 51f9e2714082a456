// GitHub's table of retired models.

/** The table has these as retired, and Copilot CLI still lists them. */
export const RETIRING_AT_GITHUB = [
  ...["claude-opus-5", "claude-opus-4.8", "claude-sonnet-4.6", "gemini-3.7-flash"],
  ...["gpt-5.6-terra", "gpt-5.5", "gpt-5.4", "gpt-5.4-mini", "gpt-5-mini"],
];

const RETIRED = [
  /^claude-(?:sonnet-(?:3\.[57]|4|4\.5)|3\.[57]-sonnet|opus-4(?:\.[1567])?)(?:-[a-z]+)?$/u,
  /^gpt-(?:4\.1|5|5\.[12])(?:-codex(?:-[a-z]+)?)?$/u,
  /^gemini-(?:2(?:\.\d)?|3(?:\.[0-6])?)-/u,
  /^(?:o1-mini|o3|o3-mini|o4-mini|grok-code-fast-1|raptor-mini|kimi-k2\.7-code|mai-code-1-flash)$/u,
];

/** The newest model of a retired one's family and size. The first row that fits decides. */
const SUCCESSORS: readonly (readonly [family: RegExp, successor: string])[] = [
  [/sonnet/u, "claude-sonnet-5.5"],
  [/opus/u, "claude-opus-5.5"],
  [/^gemini.*flash/u, "gemini-3.8-flash"],
  [/^gemini/u, "gemini-4-argon"],
  [/codex/u, "gpt-5.3-codex"],
  [/-mini/u, "gpt-6-luna"],
  [/^grok/u, "grok-4.7"],
  [/^kimi/u, "kimi-k3"],
  [/^mai/u, "mai-code-1.1-flash"],
];

/** The model to use in place of one that is retired. */
export function successorAtGitHub(id: string): string | undefined {
  if (!RETIRED.some((pattern) => pattern.test(id))) return undefined;
  return SUCCESSORS.find(([family]) => family.test(id))?.[1] ?? "gpt-6.1-sol";
}
