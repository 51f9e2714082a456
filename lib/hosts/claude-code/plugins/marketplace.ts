// `.claude-plugin/marketplace.json`.
import type { Value } from "../../../../parsers/tree.js";
import { removeMembers } from "../../../document/json-edits.js";
import { entriesOf, entryAt, itemsOf, scalarOf, stringOf, stringsOf, valueAt } from "../../../document/values.js";
import { exists } from "../../../project/disk.js";
import { nameOf } from "../../../project/paths.js";
import { defineCheck, type Fault, type Faults } from "../../shared/check.js";
import { suggestRemoving, suggestReplacing } from "../../shared/suggestions.js";
import { resolveIn } from "../discovery/manifests.js";
import { manifestPath } from "../discovery/plugins.js";
import { readJson, type Manifest } from "../files.js";
import { checkFields, FIELD_FAULTS } from "./fields.js";
import { checkParts, PART_FAULTS } from "./parts.js";
import { ENTRY, MARKETPLACE, PARTS, RESERVED_MARKETPLACES, SOURCES } from "./schema.js";

const SOURCE_FAULTS = ["unanchoredSource", "escapingSource", "missingSource"] as const;
const OWN_FAULTS = ["reservedMarketplace", "duplicateEntry", "conflictingManifests"] as const;
const TYPES = [...SOURCE_FAULTS, ...OWN_FAULTS, ...FIELD_FAULTS, ...PART_FAULTS] as const;

const BARE_NAME = /^\w[\w.-]*$/u;

/** The plugin's folder, or why a source that is a string leads to none. */
function resolveSource(
  { root, text, json }: Manifest,
  { range }: Value,
  source: string,
): string | Fault<(typeof SOURCE_FAULTS)[number]> {
  const pluginRoot = stringOf(valueAt(json.root, "metadata", "pluginRoot"));
  const isBare = pluginRoot !== undefined && BARE_NAME.test(source);
  const path = isBare ? `${pluginRoot}/${source}` : source;
  if (path.split("/").includes("..")) return { type: "escapingSource", range };
  const isAnchored = isBare || source === "." || source.startsWith("./");
  if (isAnchored && exists(resolveIn(root, path))) return resolveIn(root, path);

  const meant = [".", pluginRoot ?? "."]
    .map((base) => resolveIn(".", base, source))
    .find((one) => exists(resolveIn(root, one)));
  const suggest = suggestReplacing(text, range, meant);
  return isAnchored
    ? { type: "missingSource", range, data: { path }, suggest }
    : { type: "unanchoredSource", range, suggest };
}

function* checkAgainstManifest({ json }: Manifest, entry: Value, folder: string): Faults<typeof TYPES> {
  const strict = entryAt(entry, "strict");
  const part = entriesOf(entry).find(({ key }) => PARTS.get(key)?.conflicts);
  if (strict && scalarOf(strict.value) === false && part) {
    const suggest = suggestRemoving("strict", removeMembers(json, entry, ["strict"]));
    yield { type: "conflictingManifests", range: strict.range, data: { key: part.key }, suggest };
  }
  const version = valueAt(entry, "version");
  const [listed, actual] = [version, valueAt(readJson(manifestPath(folder)).content, "version")].map(stringOf);
  if (!version || listed === undefined || !actual || listed === actual) return;
  const data = {
    problem: "The plugin's own `plugin.json` has a `version`",
    outcome: `Claude Code installs it as ${actual} and ignores this one`,
    advice: "Keep the version in one place.",
  };
  const suggest = suggestRemoving("version", removeMembers(json, entry, ["version"]));
  yield { type: "ineffectiveValue", range: version.range, data, suggest };
}

const HOOKS_BY_PATH = {
  problem: "A marketplace entry takes `hooks` only as an object",
  outcome: "Claude Code does not read this file for it",
  advice: "Write the hooks here, or name the file in the plugin's `plugin.json`.",
};

function* checkEntry(file: Manifest, entry: Value): Faults<typeof TYPES> {
  const subject = { text: file.text, title: "This entry", outcome: "this plugin cannot be installed" };
  yield* checkFields(subject, entry, ENTRY);

  const source = valueAt(entry, "source");
  const remote = SOURCES.get(stringOf(valueAt(source, "source")) ?? "");
  if (source && remote) yield* checkFields(subject, source, remote, "source");
  const written = stringOf(source);
  const resolved = source && written !== undefined ? resolveSource(file, source, written) : undefined;
  if (typeof resolved === "object") yield resolved;

  const root = typeof resolved === "string" ? resolved : undefined;
  if (root !== undefined && exists(manifestPath(root))) yield* checkAgainstManifest(file, entry, root);

  const hooks = entryAt(entry, "hooks");
  const hookPaths = stringsOf(hooks?.value);
  const ignoresHooks = hookPaths.length > 0 && hookPaths.every((path) => /^\.\/.*\.json$/u.test(path));
  // The default file is read whether or not it is named.
  if (hooks && ignoresHooks && hookPaths.some((path) => path !== "./hooks/hooks.json")) {
    yield { type: "ineffectiveKey", range: hooks.keyRange, subject: "hooks", data: HOOKS_BY_PATH };
  }
  const keys = [...PARTS.keys()].filter((key) => key !== "hooks" || !ignoresHooks);
  yield* checkParts({ ...subject, root }, entry, keys);
}

/** Claude Code goes by the repository's address, for which the owner is the nearest thing in the file. */
function isAnthropics(marketplace: Value): boolean {
  const [name = "", email = ""] = ["name", "email"].map((key) => stringOf(valueAt(marketplace, "owner", key)));
  return /^anthropic\b/iu.test(name) || email.endsWith("@anthropic.com");
}

export const checkMarketplace = defineCheck(TYPES, function* (file: Manifest) {
  const { path, text, json } = file;
  const { root: marketplace } = json;
  if (!marketplace || nameOf(path) !== "marketplace.json") return;
  yield* checkFields(
    { text, title: "The marketplace", outcome: "none of its plugins can be installed" },
    marketplace,
    MARKETPLACE,
  );

  const title = valueAt(marketplace, "name");
  if (title && RESERVED_MARKETPLACES.has(stringOf(title)?.toLowerCase() ?? "") && !isAnthropics(marketplace)) {
    yield { type: "reservedMarketplace", range: title.range, data: { name: stringOf(title) } };
  }
  const seen = new Set<string | undefined>();
  for (const entry of itemsOf(valueAt(marketplace, "plugins"))) {
    const value = valueAt(entry, "name");
    const name = stringOf(value);
    if (value && name && seen.has(name)) yield { type: "duplicateEntry", range: value.range, data: { name } };
    seen.add(name);
    yield* checkEntry(file, entry);
  }
});
