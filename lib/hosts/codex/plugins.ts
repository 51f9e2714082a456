// How Codex 0.177.4 reads a marketplace and a plugin's manifest.
import { jsonFormat } from "../../../parsers/json/index.js";
import type { Value } from "../../../parsers/tree.js";
import { missingKeyRange } from "../../document/files.js";
import { anything, checkShape, isRefusal, listOf, openObject, string } from "../../document/shape.js";
import { itemsOf, stringOf, valueAt } from "../../document/values.js";
import type { Loss } from "../../model/fault.js";
import { orNull } from "../../model/hooks.js";
import type { FileKind, JsonFile } from "../../model/host.js";
import { topKeys } from "../../model/keys/key-set.js";
import type { Node } from "../../model/nodes.js";
import { suggestReplacing } from "../../model/suggestions.js";
import { defineOddity, type Unplaced } from "../../model/visitor.js";
import { exists } from "../../project/disk.js";
import { createJsonReader } from "../../project/documents.js";
import { MARKETPLACE, PLUGIN } from "./files.js";

const MESSAGES = {
  notLoaded: {
    pathNotFromTop:
      "{{reader}} takes only a path that starts with `./` and has no `..`, so it does not list this plugin. Write the path from the repository's top.",
    noPluginFolder:
      "There is no such folder, so {{reader}} cannot install this plugin. Write the path from the repository's top.",
    noManifest: "This folder has no `.codex-plugin/plugin.json`, so {{reader}} cannot install the plugin. {{advice}}",
    otherPluginName:
      "The plugin's own manifest calls it `{{name}}`, so {{reader}} cannot install it. Use the same name in both.",
  },
};

const FORMAT = jsonFormat();
const readJson = createJsonReader(FORMAT);

const ENTRY = openObject({ name: string, source: anything }, "name", "source");
const SHAPES = {
  marketplace: openObject({ name: string, plugins: listOf(ENTRY) }, "name", "plugins"),
  plugin: openObject({ version: orNull(string) }),
};
const LOSSES: Record<keyof typeof SHAPES, Loss> = {
  marketplace: { effect: "notLoaded", does: "cannot add this marketplace" },
  plugin: { effect: "notLoaded", does: "cannot install this plugin" },
};

/** It takes the manifests of other hosts too. */
const MANIFESTS = [PLUGIN, ".claude-plugin/plugin.json", ".cursor-plugin/plugin.json"];

function* read(file: JsonFile): Generator<Node> {
  const kind = file.path.endsWith(MARKETPLACE) ? "marketplace" : "plugin";
  const { root } = file.json;
  yield { type: "Syntax", loss: LOSSES[kind] };
  if (!root) return;
  const faults = [...checkShape(root, SHAPES[kind], "", missingKeyRange(file))].filter(isRefusal);
  yield topKeys(file, root, SHAPES[kind], { faults, loss: LOSSES[kind], topic: "plugin" });
}

/** At a plugin's top, only a manifest in the Agent Plugins format counts, which its `$schema` shows. */
function manifestIn(folder: string): string | undefined {
  const top = `${folder}/plugin.json`;
  const isPortable = stringOf(valueAt(readJson(top).content, "$schema"))?.includes("agent-plugins.org");
  return isPortable ? top : MANIFESTS.map((name) => `${folder}/${name}`).find((path) => exists(path));
}

/** Absent for a plugin in another repository. */
function localPathOf(entry: Value): Value | undefined {
  const source = valueAt(entry, "source");
  return stringOf(valueAt(source, "source")) === "local" ? valueAt(source, "path") : source;
}

function judgeFolder(folder: string): Unplaced<typeof MESSAGES> {
  if (!exists(folder)) return { id: "noPluginFolder" };
  if (manifestIn(folder) !== undefined) return undefined;
  const advice = exists(`${folder}/plugin.json`) ? "Move its `plugin.json` into `.codex-plugin`." : "Add one.";
  return { id: "noManifest", data: { advice } };
}

export const codexPlugins = defineOddity(
  ["codex/manifest"],
  MESSAGES,
  function* ({ path, root, text, json }: JsonFile) {
    for (const entry of path.endsWith(MARKETPLACE) ? itemsOf(valueAt(json.root, "plugins")) : []) {
      const value = localPathOf(entry);
      const written = stringOf(value);
      if (!value || written === undefined) continue;
      const at = { range: value.range, lost: entry.range };
      if (!/^\.(?:\/|$)/u.test(written) || written.split("/").includes("..")) {
        const meant = `./${written.replace(/^(?:\.\.?(?:\/|$))+/u, "")}`;
        const isPlugin = !meant.includes("..") && manifestIn(`${root}/${meant}`) !== undefined;
        yield { id: "pathNotFromTop", ...at, suggest: isPlugin ? suggestReplacing(text, value.range, meant) : [] };
        continue;
      }
      const folder = `${root}/${written}`;
      const fault = judgeFolder(folder);
      if (fault) yield { ...fault, ...at };

      const manifest = manifestIn(folder);
      const name = manifest && stringOf(valueAt(readJson(manifest).content, "name"));
      const listed = valueAt(entry, "name");
      if (name && listed && string.accepts(listed) && stringOf(listed) !== name) {
        const { range } = listed;
        yield { id: "otherPluginName", ...at, range, data: { name }, suggest: suggestReplacing(text, range, name) };
      }
    }
  },
);

export const MANIFEST_KIND: FileKind = { format: FORMAT, counts: { noun: "manifest", example: PLUGIN }, read };
