// Reads an agent, a skill or a command into nodes.
import { isReadable } from "../../../../parsers/frontmatter/index.js";
import { missingKeyRange } from "../../../document/files.js";
import { nameRangeIn, type Definition } from "../../../model/definition.js";
import type { Node, Sibling } from "../../../model/nodes.js";
import { readText } from "../../../project/disk.js";
import { powerNodesIn } from "../config/powers.js";
import { manifestPath } from "../discovery/plugins.js";
import { readJson, type DefinitionFile } from "../files.js";
import { readSyntax } from "../frontmatter/faults.js";
import { hookNodesIn } from "../hooks/read.js";
import { listedName } from "../identity.js";
import { readGlobs } from "../instructions/paths.js";
import { scopeOfSkill } from "../instructions/scopes.js";
import { serverNodesIn } from "../mcp/read.js";
import { dependsOnSettings, settingsPath } from "../settings.js";
import { readToolLists } from "../unknown-tools.js";
import { behaviourOf } from "./behaviour.js";
import { readDeadKeys } from "./dead-keys.js";
import { readFork } from "./forks.js";
import { readKeySets } from "./key-sets.js";
import { readEffort, readModelNodes } from "./model.js";
import { readOverrides } from "./overrides.js";
import { findRival } from "./rivals.js";

/** The plugin's manifest or the project's settings, where the verdict hangs on them. */
function* readSibling(file: DefinitionFile): Generator<Sibling> {
  const path = file.plugin ? manifestPath(file.root) : settingsPath(file.root);
  // A manifest that can be opened is linted, and has the finding about its own text.
  const isNeeded = file.plugin
    ? readJson(path).state === "unreadable" && readText(path).state === "unreadable"
    : dependsOnSettings(file);
  if (isNeeded) yield { type: "Sibling", path, read: readJson(path) };
}

export function* readDefinition(file: DefinitionFile): Generator<Node> {
  const { kind, text, frontmatter } = file;
  const name = listedName(file);
  const definition: Definition = {
    type: "Definition",
    kind,
    name,
    range: kind === "command" ? missingKeyRange(file) : nameRangeIn(file),
    rival: findRival(file),
    behaviour: () => behaviourOf(file),
  };
  yield definition;
  yield readSyntax(file);
  yield* readSibling(file);
  yield* readModelNodes(file, definition);
  if (!isReadable(frontmatter)) return;

  yield* readKeySets(file);
  yield* readDeadKeys(file);
  yield* readOverrides(file, definition);
  yield* readEffort(file);
  yield* readToolLists(file);
  yield* readFork(file);
  yield* readGlobs(text, scopeOfSkill(file));
  yield* powerNodesIn(file, name);
  yield* hookNodesIn(file, name);
  if (kind === "agent") yield* serverNodesIn(file, name);
}
