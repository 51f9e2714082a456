// What a team says in the options of the rules. It says each thing once, and every rule and `status` go by it.

export interface Team {
  /** The names that it vouches for, though the hosts' lists lack them. */
  readonly models: readonly string[];
  readonly tools: readonly string[];
  readonly events: readonly string[];
  readonly retiredModels: readonly string[];
  readonly deprecatedModels: readonly string[];
  /** By a rule's name. */
  readonly options: Readonly<Partial<Record<string, object>>>;
}

const RULES_THAT_ALLOW_MODELS = [
  "agent-model-declared",
  "no-silent-inherit",
  "valid-skill-model",
  "no-deprecated-model",
];

export function teamOf(options: Team["options"]): Team {
  const listed = (option: string, rules = Object.keys(options)): string[] =>
    rules.flatMap((rule) => (options[rule] as Partial<Record<string, string[]>> | undefined)?.[option] ?? []);
  return {
    models: listed("allow", RULES_THAT_ALLOW_MODELS),
    tools: listed("additionalTools"),
    events: listed("additionalEvents"),
    retiredModels: listed("additionalModels", ["no-retired-model"]),
    deprecatedModels: listed("additionalModels", ["no-deprecated-model"]),
    options,
  };
}
