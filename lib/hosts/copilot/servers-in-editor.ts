// How VS Code 1.148 reads `.vscode/mcp.json`, by its source.
import { jsonFormat } from "../../../parsers/json/index.js";
import { all, anything, openObject } from "../../document/shape.js";
import { entriesOf, entryAt, itemsOf, oneOrMany, stringOf, valueAt } from "../../document/values.js";
import { locateWords } from "../../document/words.js";
import type { FileKind, JsonFile } from "../../model/host.js";
import type { ServerDialect } from "../../model/mcp/dialect.js";
import { findOtherWrapper, readServer } from "../../model/mcp/read.js";
import type { Node } from "../../model/nodes.js";
import { addressOf, isNote, isRemoteServer } from "../../model/servers.js";
import { suggestRenaming } from "../../model/suggestions.js";
import { defineVisitor } from "../../model/visitor.js";
import { derive } from "../../project/cache.js";
import { VSCODE } from "./readers.js";

const WRAPPER = "servers";
const INPUT = /\$\{input:[^${}]+\}/gu;

const LOCAL = openObject(all("type command args env envFile cwd", anything));
const REMOTE = openObject(all("type url headers", anything));

const IN_PICKER = "Choose the tools in the chat's tool picker, or in an agent's `tools`.";

const SERVERS: ServerDialect = {
  shapeOf: (server) => (isRemoteServer(server) ? REMOTE : LOCAL),
  advice: {
    switchOff: "Remove the server, or disable it in the editor.",
    onlyTools: IN_PICKER,
    exceptTools: IN_PICKER,
    approve: "Remove it.",
    timeout: "Remove it.",
  },
  placeholders: {
    fills: ["${env:NAME}", "${input:name}", "${workspaceFolder}", "${userHome}", "~"],
    spellings: { variable: "${env:NAME}", project: "${workspaceFolder}", home: "${userHome}" },
  },
  isUnmeasured: true,
};

function* readServersFile(file: JsonFile): Generator<Node> {
  const { root } = file.json;
  yield { type: "Syntax", loss: { effect: "notLoaded", does: "starts none of its servers" } };
  const other = findOtherWrapper(root, WRAPPER);
  if (other) {
    const { entry, parent } = other;
    const suggest = suggestRenaming(file, parent, entry, WRAPPER);
    yield { type: "DeadKey", entry, result: "no server loads", advice: `Use \`${WRAPPER}\`.`, suggest };
  }
  for (const entry of entriesOf(root).filter(({ value }) => entryAt(value, "command") ?? addressOf(value))) {
    if (entry.key !== WRAPPER) yield { type: "DeadKey", entry, where: "here", advice: `Move it into \`${WRAPPER}\`.` };
  }
  for (const entry of entriesOf(valueAt(root, WRAPPER))) {
    if (!isNote(entry)) yield* readServer(file, entry, SERVERS, { root: file.root });
  }
}

export const EDITOR_SERVERS: FileKind = {
  format: jsonFormat({ allowsBom: true, allowsComments: true, allowsTrailingCommas: true, allowsEmpty: true }),
  counts: { noun: "VS Code MCP file", example: ".vscode/mcp.json" },
  readersOf: () => [VSCODE],
  read: readServersFile,
};

const inputsOf = derive(
  ({ json }: JsonFile) =>
    new Set(itemsOf(valueAt(json.root, "inputs")).map((input) => `\${input:${stringOf(valueAt(input, "id")) ?? ""}}`)),
);

export const copilotInputs = defineVisitor({
  only: ["copilot/editorMcp"],
  messages: {
    cannotStart: {
      undeclaredInput: "`inputs` has no item with this `id`, so {{reader}} cannot start this server. Add one.",
    },
  },
  visit: {
    *Server({ launch, extent }, file: JsonFile) {
      const values = entriesOf(launch?.keys).flatMap(({ key }) => oneOrMany(launch?.read(key)));
      for (const value of values.flatMap((one) => [one, ...entriesOf(one).map((entry) => entry.value)])) {
        for (const { text, range } of locateWords(file.text, value, stringOf(value)?.match(INPUT) ?? [])) {
          if (!inputsOf(file).has(text)) yield { id: "undeclaredInput", range, lost: extent };
        }
      }
    },
  },
});
