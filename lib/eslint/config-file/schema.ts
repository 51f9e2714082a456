// The JSON Schema of `agent-config.json`. The package ships it, and the command checks the file against it.
import type { JSONSchema } from "@typescript-eslint/utils";
import { RULES } from "../../../rules/index.js";
import { PRESETS } from "../../../rules/presets.js";
import type { Rule } from "../../../rules/rule.js";
import { groupBy } from "../../document/groups.js";
import { STANDARD_FOLDERS } from "../../run/classify.js";
import { NAMESPACE } from "../settings.js";

type Schema = JSONSchema.JSONSchema4;

const SEVERITY = { enum: ["off", "warn", "error", 0, 1, 2] } as Schema;

/** Stands for every option that names folders. */
export const FOLDER: Schema = { type: "string", minLength: 1 };

/** Stands for a pattern in an override's `files`. */
export const FILE_PATTERN: Schema = { type: "string", pattern: "[^/]$" };

function closed(properties: Readonly<Record<string, Schema>>, description?: string): Schema {
  return { type: "object", description, properties, additionalProperties: false };
}

function ruleSchema({ description, options }: Rule): Schema {
  const items = options ? [SEVERITY, closed(options)] : [SEVERITY];
  return { description, anyOf: [SEVERITY, { type: "array", items, minItems: 1, maxItems: items.length }] };
}

function folderSchemas(): Record<string, Schema> {
  const schemaOf = ([option, standard]: [string, string]): [string, Schema] => [
    option.replace(/.*\./u, ""),
    { type: "array", items: FOLDER, description: `Folders that are read like \`${standard}\`.` },
  ];
  const byHost = groupBy(Object.entries(STANDARD_FOLDERS), ([option]) => /^(.*)\./u.exec(option)?.[1]);
  const schemas = [...byHost].flatMap(([host, options]): [string, Schema][] =>
    host === undefined ? options.map(schemaOf) : [[host, closed(Object.fromEntries(options.map(schemaOf)))]],
  );
  return Object.fromEntries(schemas);
}

export function configSchema(): Schema {
  const rules = Object.entries(RULES).flatMap(([name, rule]): [string, Schema][] => [
    [name, ruleSchema(rule)],
    [`${NAMESPACE}/${name}`, { $ref: `#/properties/rules/properties/${name}` }],
  ]);
  const override = closed({
    files: { type: "array", items: FILE_PATTERN, description: "Patterns, as in ESLint's `files`." },
    rules: { $ref: "#/properties/rules" },
  });
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    ...closed({
      $schema: { type: "string" },
      preset: { type: "string", enum: [...PRESETS.keys()], description: "Defaults to `recommended`." },
      rules: closed(Object.fromEntries(rules), "Severities and options, as in ESLint."),
      overrides: {
        type: "array",
        items: { ...override, required: ["files", "rules"] },
        description: "Other severities and options for some files. A later one wins.",
      },
      ignores: { type: "array", items: { type: "string" }, description: "What to leave out, as in ESLint." },
      ...folderSchemas(),
    }),
  };
}
