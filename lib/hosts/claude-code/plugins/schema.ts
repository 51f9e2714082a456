// The keys of `plugin.json` and `marketplace.json`, as of Claude Code 2.1.358.
import type { Value } from "../../../../parsers/tree.js";
import {
  anything,
  boolean,
  listOf,
  nonEmptyString,
  oneOf,
  openObject,
  recordOf,
  string,
  stringWhere,
  type Shape,
} from "../../../document/shape.js";
import { splitWords } from "../../../document/text.js";
import { entriesOf, oneOrMany } from "../../../document/values.js";

/** A key that names some of a plugin's files. */
interface Part {
  readonly shape: Shape;
  /** How each path must end. */
  readonly endings?: readonly string[];
  /** Once `plugin.json` sets it, the folder of the same name is no longer searched. */
  readonly replacesFolder?: true;
  /** With `strict: false`, a marketplace entry cannot set it beside a `plugin.json`. */
  readonly conflicts?: true;
}

const isMapping = ({ type }: Value): boolean => type === "mapping";
const path: Shape = { ...string, expected: "a path" };
const paths: Shape = {
  expected: "a path or a list of paths",
  accepts: (value) => value.type === "list" || path.accepts(value),
  each: path,
};
const commands: Shape = {
  expected: "a path, a list of paths, or an object that has an object for each command",
  accepts: (value) =>
    value.type === "mapping"
      ? entriesOf(value).every((command) => isMapping(command.value))
      : oneOrMany(value).every(path.accepts),
};
const pathsOrInline: Shape = {
  expected: "a path, an object, or a list of those",
  accepts: (value) => oneOrMany(value).every((item) => isMapping(item) || path.accepts(item)),
};

export const BUNDLE_ENDINGS = [".mcpb", ".dxt"];

export const PARTS = new Map<string, Part>([
  ["commands", { shape: commands, replacesFolder: true, conflicts: true }],
  ["agents", { shape: paths, endings: [".md"], replacesFolder: true, conflicts: true }],
  ["skills", { shape: paths, conflicts: true }],
  ["outputStyles", { shape: paths, conflicts: true }],
  ["workflows", { shape: paths }],
  ["hooks", { shape: pathsOrInline, endings: [".json"], conflicts: true }],
  ["mcpServers", { shape: pathsOrInline, endings: [".json", ...BUNDLE_ENDINGS] }],
  ["lspServers", { shape: pathsOrInline, endings: [".json"] }],
]);

const person: Shape = {
  ...openObject({ name: nonEmptyString, email: string, url: string }, "name"),
  expected: "an object with a `name`",
};
const option = openObject(
  { type: oneOf(["string", "number", "boolean", "directory", "file"]), title: string, description: string },
  "type",
  "title",
  "description",
);

/** A bad value costs `plugin.json` only the field, and a marketplace the whole entry. */
export const DETAILS: Readonly<Record<string, Shape>> = {
  author: person,
  repository: string,
  description: string,
  displayName: string,
  homepage: stringWhere("a full URL", (text) => URL.canParse(text)),
  keywords: listOf(string),
  license: string,
};

const ESSENTIALS = {
  ...Object.fromEntries(Array.from(PARTS, ([key, { shape }]) => [key, shape])),
  version: string,
  dependencies: listOf(anything),
  userConfig: recordOf(option),
  defaultEnabled: boolean,
  channels: listOf(anything),
  settings: recordOf(anything),
};

export const PLUGIN = openObject(
  { ...ESSENTIALS, name: stringWhere("a name without spaces, `@`, `:` or `/`", (name) => /^[^ @:/]+$/u.test(name)) },
  "name",
);

/** Each half of `plugin@marketplace`. */
const id = stringWhere("a name made of letters, digits, `.`, `_` and `-`", (name) => /^[A-Za-z\d][\w.-]*$/u.test(name));

export const MARKETPLACE = openObject(
  { name: id, owner: person, plugins: listOf(anything), version: string, metadata: openObject({ pluginRoot: string }) },
  "name",
  "owner",
  "plugins",
);

/** What each kind of remote source needs. */
export const SOURCES = new Map([
  ["github", openObject({ repo: string }, "repo")],
  ["url", openObject({ url: string }, "url")],
  ["git-subdir", openObject({ url: string, path: string }, "url", "path")],
  ["npm", openObject({ package: string }, "package")],
  ["archive", openObject({ url: string }, "url")],
  ["command", openObject({ command: anything }, "command")],
]);

const source: Shape = {
  ...openObject({ source: oneOf([...SOURCES.keys()]) }, "source"),
  expected: "a path or an object",
  accepts: (value) => isMapping(value) || path.accepts(value),
};

export const ENTRY = openObject(
  { ...ESSENTIALS, ...DETAILS, name: id, source, category: string, tags: listOf(string), strict: boolean },
  "name",
  "source",
);

export const RESERVED_MARKETPLACES = splitWords(
  `agent-skills anthropic-agent-skills anthropic-marketplace anthropic-plugins claude-code-marketplace claude-code-plugins
  claude-community claude-for-financial-services claude-for-legal claude-plugins-community claude-plugins-official
  financial-services-plugins first-party-plugins healthcare knowledge-work-plugins life-sciences`,
);
