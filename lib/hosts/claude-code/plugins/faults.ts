// Paths and sources that lead to nothing, and names that a marketplace cannot use.
import { posix } from "node:path";
import type { Entry, Range, Value } from "../../../../parsers/tree.js";
import { missingKeyRange } from "../../../document/files.js";
import { listNames } from "../../../document/text.js";
import { entriesOf, entryAt, scalarOf, stringOf, valueAt } from "../../../document/values.js";
import type { JsonFile } from "../../../model/host.js";
import { SKILL_FILE } from "../../../model/skills/places.js";
import { suggestRemoving, suggestReplacing } from "../../../model/suggestions.js";
import { defineOddity, type Faults, type Unplaced } from "../../../model/visitor.js";
import { exists } from "../../../project/disk.js";
import { nameOf, relativeTo } from "../../../project/paths.js";
import { manifestPath, pathValuesIn, resolveIn } from "../discovery/plugins.js";
import { ignoredHookPaths, isMarketplace, listingsIn, resolveSource, type Listing } from "./listings.js";
import { BUNDLE_ENDINGS, PARTS, RESERVED_MARKETPLACES } from "./schema.js";
import { findUnlisted, findUnreadSkillFolders, hasUnreadRules } from "./unread.js";

const MESSAGES = {
  notLoaded: {
    unanchoredPath:
      "This path in `{{key}}` does not start with `./`, so {{outcome}}. Start it with `./`, which is the plugin's folder.",
    wrongEnding: "This path in `{{key}}` does not end in {{endings}}, so {{outcome}}. Name each file, not a folder.",
    escapingPath: "This path leaves the plugin, so {{reader}} loads nothing from it. Move the files into the plugin.",
    globPath: "{{reader}} does not expand `*`, so it loads nothing from this path. Write each path in full.",
    missingPath:
      "The plugin has no `{{path}}`, so {{reader}} loads nothing from it. Write the path relative to the folder that contains `.claude-plugin`, or remove it.",
    skillFilePath: "`skills` takes folders, so {{reader}} reports a load error for this path. Name the skill's folder.",
    reservedMarketplace:
      "The name `{{name}}` is reserved for Anthropic's repositories, so nobody can add this marketplace. Rename it.",
    duplicateEntry: "An earlier entry is also named `{{name}}`, so this one cannot be installed. Rename it.",
    unanchoredSource:
      'This `source` does not start with `./`, so the plugin cannot be installed. Write a path that does, or an object such as `{ "source": "github", "repo": "owner/name" }`.',
    escapingSource:
      "This `source` has `..` in it, so the plugin cannot be installed. Name a folder inside the marketplace.",
    missingSource:
      "There is no `{{path}}`, so this plugin cannot be installed. Write the path relative to the folder that contains `.claude-plugin`.",
    conflictingManifests:
      "With `strict: false`, an entry cannot list `{{key}}` for a plugin that has a `plugin.json`, so the plugin does not load. Remove `strict`, or that file.",
  },
  inert: {
    unlistedFiles:
      "`{{key}}` replaces the plugin's `{{key}}` folder, so {{reader}} does not load {{files}}. List what is missing, or move it out of the folder.",
    unreadRules:
      "{{reader}} loads no `rules` from a plugin, so their text never reaches the model. Make each rule a skill, or include it in one with `@${CLAUDE_PLUGIN_ROOT}/rules/…`.",
    unreadSkills:
      "{{reader}} does not look in `{{folder}}`, so the plugin loads without the skills there. Add `./{{folder}}` to `skills`, or move them to the `skills` folder.",
  },
};

type Found = Faults<typeof MESSAGES>;

const MAX_FILES_NAMED = 3;

/** The spelling that Claude Code takes, unless the path is not one inside the plugin. */
function anchored(path: string): string | undefined {
  const relative = path.replace(/^\$\{CLAUDE_PLUGIN_ROOT\}\/?|^\.$/u, "");
  return /^(?:[/~$]|\.\.)|[:\\]/u.test(relative) ? undefined : `./${relative}`;
}

function judgePath({ text }: JsonFile, { root, loss }: Listing, key: string, value: Value): Unplaced<typeof MESSAGES> {
  const path = stringOf(value);
  if (path === undefined) return undefined;
  if (key === "mcpServers" && /^https?:/u.test(path) && BUNDLE_ENDINGS.some((ending) => path.endsWith(ending))) {
    return undefined;
  }
  if (!path.startsWith("./") && !(key === "skills" && path === ".")) {
    const suggest = suggestReplacing(text, value.range, anchored(path));
    return { id: "unanchoredPath", ...loss, data: { key }, suggest };
  }
  const endings = PARTS.get(key)?.endings;
  if (endings?.every((ending) => !path.endsWith(ending))) {
    return { id: "wrongEnding", ...loss, data: { key, endings: listNames(endings) } };
  }
  // The rest of the plugin loads.
  const lost = value.range;
  if (/^\.\.(?:\/|$)/u.test(posix.normalize(path))) return { id: "escapingPath", lost };
  if (key === "skills" && nameOf(path) === SKILL_FILE) {
    const suggest = suggestReplacing(text, value.range, path.slice(0, -SKILL_FILE.length));
    return { id: "skillFilePath", lost, suggest };
  }
  if (root !== undefined && exists(resolveIn(root, path))) return undefined;
  if (path.includes("*")) return { id: "globPath", lost };
  return root === undefined ? undefined : { id: "missingPath", lost, data: { path } };
}

function* checkUnlisted(root: string, entry: Entry): Found {
  const { key, keyRange: range } = entry;
  const unlisted = findUnlisted(root, entry).map((path) => relativeTo(root, path));
  if (unlisted.length === 0) return;
  const others = unlisted.length - MAX_FILES_NAMED;
  const files = listNames(unlisted.slice(0, MAX_FILES_NAMED)) + (others > 0 ? `, nor ${String(others)} more` : "");
  yield { id: "unlistedFiles", range, subject: key, data: { key, files } };
}

function* checkUnreadFolders(file: JsonFile, keys: Value, root: string): Found {
  // In a marketplace, only the entry's name tells which plugin it is about.
  const usual = isMarketplace(file) ? entryAt(keys, "name")?.value.range : undefined;
  const rangeOf = (key: string): Range => entryAt(keys, key)?.keyRange ?? usual ?? missingKeyRange(file);
  if (hasUnreadRules(root, keys)) yield { id: "unreadRules", range: rangeOf("rules"), subject: "rules" };
  for (const folder of findUnreadSkillFolders(root)) {
    yield { id: "unreadSkills", range: rangeOf("skills"), subject: "skills", data: { folder } };
  }
}

function* checkParts(file: JsonFile, listing: Listing): Found {
  const isEntry = isMarketplace(file);
  for (const [key, { shape, replacesFolder }] of PARTS) {
    const entry = entryAt(listing.keys, key);
    if (!entry || !shape.accepts(entry.value) || (isEntry && key === "hooks" && ignoredHookPaths(listing).length > 0)) {
      continue;
    }
    const faults = pathValuesIn(entry).flatMap((value) => {
      const fault = judgePath(file, listing, key, value);
      return fault ? { ...fault, range: value.range } : [];
    });
    yield* faults;
    // A path that is wrong may be the one that was to list the rest.
    if (!isEntry && replacesFolder && faults.length === 0) yield* checkUnlisted(file.root, entry);
  }
}

function* checkSource(file: JsonFile, { keys, loss }: Listing): Found {
  const value = valueAt(keys, "source");
  const source = stringOf(value);
  if (!value || source === undefined) return;
  const { path, fault: id } = resolveSource(file, source);
  if (!id) return;
  const bases =
    id === "escapingSource" ? [] : [".", stringOf(valueAt(file.json.root, "metadata", "pluginRoot")) ?? "."];
  const meant = bases.map((base) => resolveIn(".", base, source)).find((one) => exists(resolveIn(file.root, one)));
  // Any other source may be a URL with a password.
  const data = id === "missingSource" ? { path } : {};
  yield { id, range: value.range, ...loss, data, suggest: suggestReplacing(file.text, value.range, meant) };
}

function* checkStrict(file: JsonFile, { keys, root, loss }: Listing): Found {
  const strict = entryAt(keys, "strict");
  const part = entriesOf(keys).find(({ key }) => PARTS.get(key)?.conflicts);
  if (!strict || scalarOf(strict.value) !== false || !part || root === undefined || !exists(manifestPath(root))) return;
  const suggest = suggestRemoving(file, keys, "strict");
  yield { id: "conflictingManifests", range: strict.range, ...loss, data: { key: part.key }, suggest };
}

/** Claude Code goes by the repository's address, for which the owner is the nearest thing in the file. */
function isAnthropics(marketplace: Value | undefined): boolean {
  const [name = "", email = ""] = ["name", "email"].map((key) => stringOf(valueAt(marketplace, "owner", key)));
  return /^anthropic\b/iu.test(name) || email.endsWith("@anthropic.com");
}

function* checkMarketplace(file: JsonFile): Found {
  const title = valueAt(file.json.root, "name");
  if (title && RESERVED_MARKETPLACES.includes(stringOf(title)?.toLowerCase() ?? "") && !isAnthropics(file.json.root)) {
    yield { id: "reservedMarketplace", range: title.range, data: { name: stringOf(title) } };
  }
  const seen = new Set<string | undefined>();
  for (const listing of listingsIn(file)) {
    const value = valueAt(listing.keys, "name");
    const name = stringOf(value);
    if (value && name && seen.has(name)) {
      yield { id: "duplicateEntry", range: value.range, ...listing.loss, data: { name } };
    }
    seen.add(name);
    yield* checkSource(file, listing);
    yield* checkStrict(file, listing);
  }
}

export const claudePlugins = defineOddity(["claude-code/manifest"], MESSAGES, function* (file: JsonFile) {
  if (isMarketplace(file)) yield* checkMarketplace(file);
  for (const listing of listingsIn(file)) {
    const faults = [...checkParts(file, listing)];
    yield* faults;
    const { keys, root } = listing;
    // A marketplace speaks for a plugin that has a folder to itself, and no manifest.
    const speaksForIt =
      root !== undefined && (!isMarketplace(file) || (root !== file.root && !exists(manifestPath(root))));
    // A path that is wrong may be the one that was to name such a folder.
    if (speaksForIt && faults.length === 0) yield* checkUnreadFolders(file, keys, root);
  }
});
