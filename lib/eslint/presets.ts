import type { ESLint, Linter } from "eslint";
import type { Format } from "../../parsers/format.js";
import type { RuleSettings } from "../../rules/config-options.js";
import { ABOUT_THE_RUN, rulesOf, thoseOnRun } from "../../rules/presets.js";
import { groupBy } from "../document/groups.js";
import { CONFIG_FILES, TYPESCRIPT_CONFIGS } from "../project/eslint-config.js";
import type { OwnedType } from "../run/classify.js";
import { describeDoubts } from "./coverage/index.js";
import { noteMerged } from "./coverage/search-log.js";
import { distrustEarlierRuns, NEVER_CACHED } from "./earlier-runs.js";
import { configFiles, filesOf, formatAt, globalIgnores, IGNORES_NOTHING } from "./files.js";
import { cacheKeyOf, watchMerges } from "./internals.js";
import type { Config } from "./options.js";
import { createParser } from "./parser.js";
import { shareMarkdown } from "./processors/markdown.js";
import { createProcessor } from "./processors/pass-through.js";
import { typescriptConfigProcessor } from "./processors/typescript-config.js";
import { NAMESPACE, toFolderSettings, toSet, type Settings } from "./settings.js";

export function withPrefix(rules: RuleSettings): Linter.RulesRecord {
  return Object.fromEntries(
    Object.entries(rules).map(([name, setting]) => [`${NAMESPACE}/${name}`, setting as Linter.RuleEntry]),
  );
}

export function buildPreset(plugin: ESLint.Plugin, { name, preset, folders, rules, ignores }: Config): Linter.Config[] {
  const kinds = toSet(preset.types.map(({ id }) => id));
  const required = toSet(preset.required);
  const hosts = toSet(preset.host && [preset.host.id]);
  const everywhere: Settings = { kinds, required, hosts, folders: toFolderSettings(folders), isAnchor: false };
  // These entries stand alone, because @antfu/eslint-config keeps any entry without `files` off Markdown.
  const onOurFiles: Settings = { ...everywhere, cacheKey: NEVER_CACHED };
  const standInKey = cacheKeyOf(() => describeDoubts(folders));
  const plugins = { [NAMESPACE]: plugin };
  const prefix = `${NAMESPACE}/${name}`;
  const presetRules = rulesOf(preset);

  function entryFor([{ format }]: readonly [OwnedType, ...OwnedType[]]): Linter.Config {
    const formatOf = (path: string): Format => formatAt(path, folders, format);
    const isMarkdown = format.name === "markdown";
    return {
      name: `${prefix}/${format.name}`,
      files: filesOf(format.name, preset.types, folders),
      ignores: IGNORES_NOTHING,
      plugins,
      ...(!isMarkdown && {
        languageOptions: { parser: createParser(format.name, formatOf) },
        processor: createProcessor(format.name, formatOf),
      }),
      settings: watchMerges({ ...onOurFiles, ...(isMarkdown && { isMarkdown }) }, () => {
        if (isMarkdown) shareMarkdown();
        distrustEarlierRuns();
        noteMerged();
      }),
      rules: withPrefix(presetRules),
    };
  }

  return [
    ...(ignores.length > 0 ? [{ name: `${prefix}/your-ignores`, ignores: [...ignores] }] : []),
    { name: `${prefix}/ignores`, ignores: globalIgnores(folders) },
    // Registered everywhere, so that a team can set a rule's options without repeating our `files`.
    {
      name: `${prefix}/plugin`,
      plugins,
      settings: watchMerges({ ...everywhere, standInKey }, distrustEarlierRuns),
      // Any file may have to stand in for the ESLint config.
      rules: withPrefix(Object.fromEntries(ABOUT_THE_RUN.map((rule) => [rule, "error"]))),
    },
    // ESLint tries every entry on every file of a repository, so there is one for each syntax and not for each kind.
    ...Array.from(groupBy(preset.types, ({ format }) => format.name).values(), entryFor),
    {
      name: `${prefix}/anchor`,
      files: configFiles(CONFIG_FILES),
      ignores: IGNORES_NOTHING,
      plugins,
      settings: { [NAMESPACE]: { ...onOurFiles, isAnchor: true } },
      rules: withPrefix(thoseOnRun(presetRules)),
    },
    {
      name: `${prefix}/typescript-anchor`,
      files: configFiles(TYPESCRIPT_CONFIGS),
      processor: typescriptConfigProcessor,
    },
    ...(Object.keys(rules).length > 0 ? [{ name: `${prefix}/your-rules`, rules: withPrefix(rules) }] : []),
  ];
}
