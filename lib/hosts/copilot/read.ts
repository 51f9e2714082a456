// Reads an agent, a prompt or instructions as one of the two programs does.
import { isReadable } from "../../../parsers/frontmatter/index.js";
import { entriesOf, stringOf, stringsOf, valueAt } from "../../document/values.js";
import { nameRangeIn, type Behaviour, type Definition } from "../../model/definition.js";
import { inRepository, listHooks } from "../../model/hooks.js";
import { pageOf } from "../../model/instructions/imports.js";
import { instructionsOf } from "../../model/instructions/loading.js";
import { identifyFor, isFailing } from "../../model/models/catalogue.js";
import type { Effort } from "../../model/models/nodes.js";
import type { Node } from "../../model/nodes.js";
import { outlineName } from "../../model/outline.js";
import { serverAt } from "../../model/servers.js";
import { limit } from "../../model/settings.js";
import { nameOf } from "../../project/paths.js";
import type { CopilotFile } from "./files.js";
import { isUnclosed } from "./frontmatter.js";
import { HOOK_GUARDS, readAgentHooks } from "./hooks.js";
import { COPILOT_LOADER } from "./instructions.js";
import { readKeys, readOldKeys } from "./keys.js";
import { pinnedModelOf, readModels, usableModelsOf, writtenModelsOf } from "./model-choice.js";
import { CLI_MODELS, isUnchosen } from "./models.js";
import { agentNameOf, CLI_AGENTS, findRivalInCli, nameInVsCode, wouldLoadInCli } from "./names.js";
import { CLI, findMiss, isFound, isHiddenByBom, isReadBy, VSCODE } from "./readers.js";
import { readReferences } from "./references.js";
import { EFFORTS } from "./schema.js";
import { readScope } from "./scope.js";
import { serverNamesAt } from "./servers.js";
import { readSyntax } from "./syntax.js";
import { grantedToolsOf, limitsDelegation, readTools, toolsOf } from "./tools.js";

/** What the two programs do differently with an agent that loads. */
function notesOn(file: CopilotFile, name: string): Behaviour["notes"] {
  const { frontmatter, hasBom, team } = file;
  const [model] = usableModelsOf(file);
  const isUnmatched = model === undefined && writtenModelsOf(file).length > 0;
  const runsInCli = isReadBy(file, CLI) && wouldLoadInCli(file);
  const inVsCode = [
    frontmatter.status === "unreadable" && "VS Code may read some of its keys",
    isUnclosed(file) && "VS Code finds no prompt",
    hasBom && isReadable(frontmatter) && "VS Code reads none of its keys",
  ];
  const inCli = [
    CLI_AGENTS.includes(name) && "Copilot CLI runs it with a built-in's prompt",
    limitsDelegation(file) && "Copilot CLI ignores `agents`",
    model !== undefined &&
      !isUnchosen(model) &&
      isFailing(identifyFor(team, CLI_MODELS, model)) &&
      "Copilot CLI cannot match its model",
  ];
  return [...(isReadBy(file, VSCODE) ? inVsCode : []), ...(runsInCli ? inCli : []), isUnmatched && "no model matches"];
}

function describeAgent(file: CopilotFile, name: string): Behaviour {
  const [written = "inherit"] = usableModelsOf(file);
  const effort = isHiddenByBom(file) ? undefined : stringOf(valueAt(file.frontmatter.root, "reasoning-effort"));
  return {
    model: pinnedModelOf(file) ?? (written === "inherit" ? "inherit" : "auto"),
    effort: EFFORTS.find((level) => level === effort),
    tools: grantedToolsOf(file),
    notes: notesOn(file, name),
  };
}

function* readEffort({ frontmatter: { root } }: CopilotFile): Generator<Effort> {
  const entry = root.entries.get("reasoning-effort");
  const asked = stringOf(entry?.value);
  if (entry && asked !== undefined) yield { type: "Effort", entry, parent: root, asked, levels: EFFORTS };
}

function* readHooksInCli(file: CopilotFile, owner: string): Generator<Node> {
  const site = { ...inRepository(file.root), servers: serverNamesAt(file.root) };
  for (const node of readAgentHooks(file.frontmatter.root, site)) {
    // How VS Code runs a command is not known, so it could not be said whether that suffers too.
    if (node.type === "Hook") yield { ...node, owner, site: isReadBy(file, VSCODE) ? undefined : node.site };
    else if (node.type !== "KeySet") yield node;
  }
}

function* readHooksAndServers(file: CopilotFile, owner: string): Generator<Node> {
  const { root } = file.frontmatter;
  if (isHiddenByBom(file)) return;
  yield* file.reader === CLI ? readHooksInCli(file, owner) : listHooks(valueAt(root, "hooks"), HOOK_GUARDS, owner);
  // An agent's servers are the CLI's alone. They are listed as off where it does not read the file.
  if (file.reader === VSCODE && isReadBy(file, CLI)) return;
  const offBecause = file.reader === VSCODE ? "VS Code ignores `mcp-servers`" : undefined;
  for (const server of entriesOf(valueAt(root, "mcp-servers"))) yield serverAt(server, { owner, offBecause });
}

function* readWhatRuns(file: CopilotFile, definition: Definition): Generator<Node> {
  yield readSyntax(file);
  yield* readKeys(file);
  yield* readOldKeys(file);
  yield* readModels(file, definition);
  yield* readTools(file);
  if (file.reader === VSCODE) yield* readReferences(file);
}

export function* readAgent(file: CopilotFile): Generator<Node> {
  const { folder, path, frontmatter, reader, role } = file;
  const miss = findMiss(file, reader);
  // Claude Code's agent stays that host's. All that matters here is whether it loads.
  if (role === "guest") {
    if (!miss) yield* [readSyntax(file), ...readKeys(file)];
    return;
  }
  const name = (isReadBy(file, CLI) ? agentNameOf : nameInVsCode)(folder, path, frontmatter);
  const rival = reader === CLI && isFound(file) ? findRivalInCli(file, name) : undefined;
  const behaviour = (): Behaviour => describeAgent(file, name);
  const range = nameRangeIn(file);
  const definition: Definition = { type: "Definition", kind: "agent", name, range, rival, behaviour };
  yield definition;
  if (miss) yield miss;
  if (!isFound(file)) return;
  yield* readWhatRuns(file, definition);
  yield* readEffort(file);
  yield* readHooksAndServers(file, name);
}

export function* readPrompt(file: CopilotFile): Generator<Node> {
  const { root } = file.frontmatter;
  const name = stringOf(valueAt(root, "name")) ?? nameOf(file.path).replace(/\.prompt\.md$/u, "");
  const behaviour = (): Behaviour => ({ model: pinnedModelOf(file) });
  const definition: Definition = { type: "Definition", kind: "command", name, range: nameRangeIn(file), behaviour };
  yield definition;
  yield* readWhatRuns(file, definition);

  const entry = root.entries.get("tools");
  const tools = isHiddenByBom(file) ? undefined : toolsOf(file)?.map(({ text }) => text);
  if (!entry || !tools) return;
  // The limit holds even where none of its names does.
  for (const setting of limit(outlineName, () => tools)(entry.key, entry.value)) {
    yield { ...setting, owner: name, extent: entry.range };
  }
}

export function* readInstructions(file: CopilotFile): Generator<Node> {
  const miss = findMiss(file, file.reader);
  if (miss) yield miss;
  if (!isFound(file)) return;
  yield readSyntax(file);
  yield* readKeys(file);
  yield* readScope(file);
  if (file.reader !== CLI) return;
  const { root } = file.frontmatter;
  const patterns = stringsOf(valueAt(root, "applyTo") ?? valueAt(root, "paths"));
  const isForAll = patterns.every((pattern) => ["", "**", "**/*"].includes(pattern));
  yield instructionsOf(COPILOT_LOADER, pageOf(file.path, file.text, file.hasBom), isForAll ? "start" : "later");
}
