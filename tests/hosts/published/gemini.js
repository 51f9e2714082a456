// Gemini CLI's bundle has the description from which it builds the check of its settings.
import { readdirSync, readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { fromJsonSchema } from "./table.js";

/** They have checks of their own. */
const CHECKED_APART = ["hooks", "mcpServers"];

/** The object may name other constants, for defaults, which are left undefined. */
function constantIn(source, name) {
  const [, literal] = new RegExp(`^var ${name} = (\\{$.*?^\\});`, "msu").exec(source);
  const pathArraySetting = () => ({ type: "array", items: { type: "string" } });
  const scope = new Proxy(
    { oneLine: String, pathArraySetting, Object, DEFAULT_MODEL_CONFIGS: {}, AuthProviderType: {} },
    { has: () => true },
  );
  return runInNewContext(`with (scope) (${literal})`, { scope });
}

function toJsonSchema({ ref, type, options, properties = {}, items, additionalProperties }) {
  if (ref === "TelemetrySettings") return { anyOf: [{ type: "boolean" }, { $ref: ref }] };
  // An agent's override has a check of its own, too.
  if (ref) return ref === "AgentOverride" ? {} : { $ref: ref };
  if (type === "enum") {
    const choices = options?.map(({ value }) => value);
    return { type: typeof (choices?.[0] ?? ""), enum: choices };
  }
  return {
    type,
    items: items && toJsonSchema(items),
    properties: Object.fromEntries(Object.entries(properties).map(([key, inner]) => [key, toJsonSchema(inner)])),
    additionalProperties: additionalProperties && toJsonSchema(additionalProperties),
  };
}

function sourceOfSchema(folder) {
  const bundle = `${folder}/@google/gemini-cli/bundle`;
  return readdirSync(bundle)
    .filter((name) => name.endsWith(".js"))
    .map((name) => readFileSync(`${bundle}/${name}`, "utf8"))
    .find((text) => text.includes("var SETTINGS_SCHEMA = {"));
}

export function readGeminiEvents(folder) {
  return Object.keys(constantIn(sourceOfSchema(folder), "SETTINGS_SCHEMA").hooks.properties);
}

export function readGeminiKeys(folder) {
  const source = sourceOfSchema(folder);
  const properties = constantIn(source, "SETTINGS_SCHEMA");
  for (const key of CHECKED_APART) properties[key] = { type: "object" };
  const definitions = constantIn(source, "SETTINGS_SCHEMA_DEFINITIONS");
  return fromJsonSchema(toJsonSchema({ type: "object", properties }), definitions);
}
