import type { ESLint, Linter } from "eslint";
import type { Format } from "../../parsers/format.js";
import type { RuleSettings } from "../../rules/config-options.js";
import { rulesOf } from "../../rules/presets.js";
import { groupBy } from "../document/groups.js";
import { CONFIG_FILES, TYPESCRIPT_CONFIGS } from "../project/eslint-config.js";
import { ANCHOR } from "./anchor.js";
import { listDoubts } from "./coverage/index.js";
import { noteMerged } from "./coverage/search-log.js";
import { configFiles, filesOf, formatAt, IGNORES_COPIES, IGNORES_NOTHING } from "./files.js";
import type { Config } from "./options.js";
import { createParser } from "./parser.js";
import { createProcessor } from "./processors/pass-through.js";
import { typescriptConfigProcessor } from "./processors/typescript-config.js";
import { NEVER_CACHED } from "./result-cache.js";
import { NAMESPACE, toFolderSettings, toSet, type Settings } from "./settings.js";

function withPrefix(rules: RuleSettings): Linter.RulesRecord {
  return Object.fromEntries(
    Object.entries(rules).map(([name, setting]) => [`${NAMESPACE}/${name}`, setting as Linter.RuleEntry]),
  );
}

export function buildPreset(plugin: ESLint.Plugin, { name, preset, folders, rules, ignores }: Config): Linter.Config[] {
  const kinds = toSet(preset.types.map(({ id }) => id));
  const everywhere: Settings = { kinds, folders: toFolderSettings(folders), isAnchor: false };
  // These entries stand alone, because @antfu/eslint-config keeps any entry without `files` off Markdown.
  const onOurFiles: Settings = { ...everywhere, cacheKey: NEVER_CACHED };
  const plugins = { [NAMESPACE]: plugin };
  const prefix = `${NAMESPACE}/${name}`;

  return [
    ...(ignores.length > 0 ? [{ name: `${prefix}/your-ignores`, ignores: [...ignores] }] : []),
    { name: `${prefix}/ignores`, ignores: IGNORES_COPIES },
    // Registered everywhere, so that a team can set a rule's options without repeating our `files`.
    {
      name: `${prefix}/plugin`,
      plugins,
      settings: { [NAMESPACE]: { ...everywhere, standInKey: { toJSON: () => listDoubts(folders) } } },
      // Where the whole preset is confined to scripts, one of those has to carry the finding.
      rules: { [`${NAMESPACE}/no-hidden-files`]: "error" },
    },
    // ESLint tries every entry on every file of a repository, so there is one for each syntax, not for each kind of file.
    ...Array.from(
      groupBy(preset.types, ({ format }) => format.name),
      ([syntax, types]): Linter.Config => {
        const formatOf = (path: string): Format => formatAt(path, folders, types[0].format);
        return {
          name: `${prefix}/${syntax}`,
          files: filesOf(types, folders),
          ignores: IGNORES_NOTHING,
          plugins,
          languageOptions: { parser: createParser(syntax, formatOf) },
          processor: createProcessor(syntax, formatOf),
          settings: {
            get [NAMESPACE]() {
              noteMerged();
              return onOurFiles;
            },
          },
          rules: withPrefix(
            rulesOf(
              preset,
              types.flatMap(({ checks }) => checks),
            ),
          ),
        };
      },
    ),
    {
      name: `${prefix}/anchor`,
      files: configFiles(CONFIG_FILES),
      ignores: IGNORES_NOTHING,
      plugins,
      settings: { [NAMESPACE]: { ...onOurFiles, isAnchor: true, required: toSet(preset.required) } },
      rules: withPrefix(rulesOf(preset, ANCHOR.checks)),
    },
    {
      name: `${prefix}/typescript-anchor`,
      files: configFiles(TYPESCRIPT_CONFIGS),
      processor: typescriptConfigProcessor,
    },
    ...(Object.keys(rules).length > 0 ? [{ name: `${prefix}/your-rules`, rules: withPrefix(rules) }] : []),
  ];
}
