// The models that Codex 0.177.4 lists, each with its efforts.
// Written by `npm run tables`. Do not edit it.
export const PUBLISHED_MODELS = {
  "gpt-6.3-astra": ["low", "medium", "high", "xhigh", "max", "ultra", "persistent"],
  "gpt-6.2-sol": ["low", "medium", "high", "xhigh", "max", "ultra"],
  "gpt-6.2-astra": ["low", "medium", "high", "xhigh", "max", "ultra"],
  "gpt-6-astra": ["low", "medium", "high", "xhigh", "max", "ultra"],
  "gpt-6.1-sol": ["low", "medium", "high", "xhigh", "max", "ultra"],
  "gpt-6.1-terra": ["low", "medium", "high", "xhigh", "max", "ultra"],
  "gpt-6-sol": ["low", "medium", "high", "xhigh", "max", "ultra"],
  "gpt-6-luna": ["low", "medium", "high", "xhigh", "max"],
  "gpt-5.6-sol": ["low", "medium", "high", "xhigh", "max", "ultra"],
  "gpt-5.6-terra": ["low", "medium", "high", "xhigh", "max", "ultra"],
  "gpt-5.6-luna": ["low", "medium", "high", "xhigh", "max"],
  "gpt-5.5": ["low", "medium", "high", "xhigh"],
};
