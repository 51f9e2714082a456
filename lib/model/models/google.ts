// What Google has announced about its models.

/** Every model of these generations is announced as shut down, and so are the previews of 2.5. */
const SHUT_DOWN = /^gemini-(?:(?:1\.[05]|2\.0)-|pro(?:-vision)?$|2\.5-(?:pro|flash|flash-lite)-(?:preview|exp)-\d)/u;

/** The model to use in place of one that is shut down. */
export function successorOfGemini(id: string): string | undefined {
  if (!SHUT_DOWN.test(id)) return undefined;
  if (/flash-(?:lite|8b)/u.test(id)) return "gemini-3.5-flash-lite";
  return id.includes("flash") ? "gemini-3.8-flash" : "gemini-3.1-pro-preview";
}
