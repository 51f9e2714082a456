import type { ESLint, Linter } from "eslint";
import type { RuleSettings } from "../../rules/config-options.js";
import { rulesOf } from "../../rules/presets.js";
import { CONFIG_FILES, TYPESCRIPT_CONFIGS } from "../project/eslint-config.js";
import { ANCHOR } from "./anchor.js";
import { listDoubts } from "./coverage/index.js";
import { noteMerged } from "./coverage/search-log.js";
import { filesOf, IGNORES_COPIES, IGNORES_NOTHING } from "./files.js";
import type { Config } from "./options.js";
import { parserFor } from "./parser.js";
import { processorFor } from "./processors/pass-through.js";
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
    ...preset.types.map((type): Linter.Config => ({
      name: `${prefix}/${type.id}`,
      files: filesOf(type, folders),
      ignores: IGNORES_NOTHING,
      plugins,
      languageOptions: { parser: parserFor(type.format) },
      processor: processorFor(type.format),
      settings: {
        get [NAMESPACE]() {
          noteMerged();
          return onOurFiles;
        },
      },
      rules: withPrefix(rulesOf(preset, type)),
    })),
    {
      name: `${prefix}/anchor`,
      files: CONFIG_FILES,
      ignores: IGNORES_NOTHING,
      plugins,
      settings: { [NAMESPACE]: { ...onOurFiles, isAnchor: true, required: toSet(preset.required) } },
      rules: withPrefix(rulesOf(preset, ANCHOR)),
    },
    { name: `${prefix}/typescript-anchor`, files: TYPESCRIPT_CONFIGS, processor: typescriptConfigProcessor },
    ...(Object.keys(rules).length > 0 ? [{ name: `${prefix}/your-rules`, rules: withPrefix(rules) }] : []),
  ];
}
