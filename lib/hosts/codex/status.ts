import type { Mapping } from "../../../parsers/tree.js";
import { entriesOf, entryAt, scalarOf, valueAt } from "../../document/values.js";
import { nameOf, relativeTo } from "../../project/paths.js";
import type { Additions, Agent } from "../shared/behaviour.js";
import { reasonForInherit } from "../shared/inherit-reason.js";
import { openDeclared } from "./declared-file.js";
import { CONFIG, configOf, declarationsByFile, isLinted, readToml, type TomlFile } from "./files.js";
import {
  areAgentsOff,
  declarationsOf,
  findRival,
  isBrokenConfig,
  nameIn,
  whyDeclarationSkipped,
  whyRefused,
  type Declared,
} from "./loading.js";
import { looksLikeId } from "./models.js";
import {
  defaultsIn,
  effortsInsteadOf,
  isUsableDefault,
  reasonInDeclaration,
  resolve,
  type Resolved,
} from "./resolve.js";
import { AGENT_FEATURES } from "./schema.js";

function whyNoStart(root: string, resolved: Resolved, { allowedModels = [] }: Additions): string | undefined {
  const config = readToml(`${root}/${CONFIG}`).content;
  const defaults = defaultsIn(config?.root);
  if (config && isBrokenConfig(config)) return `Codex refuses \`${CONFIG}\``;
  if (areAgentsOff(config?.root)) return `\`${CONFIG}\` switches agents off`;
  const [fallback, model] = [defaults.model, resolved.model].map((one) =>
    allowedModels.includes(one ?? "") ? undefined : one,
  );
  if (fallback !== undefined && !isUsableDefault(fallback)) return "Codex does not know the default model";
  if (model !== undefined && !looksLikeId(model)) return `there is no model \`${model}\``;
  const refused = [defaults, resolved].find(effortsInsteadOf)?.effort;
  return refused && `Codex refuses the effort \`${refused}\``;
}

function describeLoaded(
  name: string,
  root: string,
  agent: Mapping | undefined,
  reason: string | undefined,
  additions: Additions,
): Agent {
  const resolved = resolve(agent, configOf(root));
  const { model, effort } = resolved;
  const features = entriesOf(valueAt(agent, "features"));
  const removed = features.filter(({ key, value }) => AGENT_FEATURES.includes(key) && scalarOf(value) === false);
  return {
    name,
    cannotStart: whyNoStart(root, resolved, additions),
    model: model ?? "inherit",
    effort,
    tools: { allExcept: removed.map(({ key }) => key) },
    inheritReason: model === undefined ? reason : undefined,
    notes: [
      model === undefined && reason === undefined ? "no model declared" : undefined,
      model !== undefined && !entryAt(agent, "model") ? "model from settings" : undefined,
      entryAt(agent, "sandbox_mode") && "runs in its caller's sandbox",
    ],
  };
}

function describeDeclared(declared: Declared, root: string, reason: string | undefined, additions: Additions): Agent {
  const { name, entry, path, toml } = declared;
  const skipped = whyDeclarationSkipped(declared, configOf(root));
  if (skipped !== undefined) return { name, skipped };
  const isElsewhere = path === undefined && entryAt(entry.value, "config_file");
  return isElsewhere
    ? { name, notes: ["defined outside the project"] }
    : describeLoaded(name, root, toml?.root, reason, additions);
}

export function describeAgentFile(file: TomlFile, additions: Additions = {}): Agent[] {
  const { root, path, toml } = file;
  const reason = reasonForInherit(file);
  const entries = declarationsByFile(root).get(path);
  if (entries) {
    const declared = entries.flatMap(({ key }) => declarationsOf(root).byKey.get(key) ?? []);
    return declared.map((one) => describeDeclared(one, root, reason, additions));
  }
  const name = nameIn(toml) ?? nameOf(path).replace(/\.toml$/u, "");
  const rival = findRival(file, name);
  const owner = typeof rival === "string" ? relativeTo(root, rival) : rival && `[agents.${rival.key}]`;
  const skipped = whyRefused(toml, false) ?? (owner && `\`${owner}\` has its name`);
  return [skipped === undefined ? describeLoaded(name, root, toml.root, reason, additions) : { name, skipped }];
}

/** The declared agents that no file of their own stands for. */
export function describeConfig(config: TomlFile, additions: Additions = {}): Agent[] {
  const { root } = config;
  return [...declarationsOf(root).byKey.values()].flatMap((declared) => {
    const { entry, path, toml } = declared;
    if (path !== undefined && toml && isLinted(path, root)) return [];
    const file = openDeclared(config, declared);
    return describeDeclared(
      declared,
      root,
      file ? reasonForInherit(file) : reasonInDeclaration(config, entry),
      additions,
    );
  });
}
