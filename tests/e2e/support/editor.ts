import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { StreamMessageReader, StreamMessageWriter, createMessageConnection } from "vscode-jsonrpc/node";
import { readFile } from "../../support/project.js";
import { CHECKOUT, ENVIRONMENT } from "./setup.js";

const SERVER = join(CHECKOUT, "node_modules/vscode-langservers-extracted/bin/vscode-eslint-language-server");

/** What VS Code's extension answers for a document whose language is in `eslint.validate`. */
const SETTINGS = {
  validate: "on",
  packageManager: "npm",
  onIgnoredFiles: "off",
  nodePath: null,
  experimental: { useFlatConfig: false },
  problems: { shortenToSingleLine: false },
  rulesCustomizations: [],
  codeAction: { disableRuleComment: { enable: false }, showDocumentation: { enable: true } },
  codeActionOnSave: { mode: "all" },
};

function applyTextEdits(text, edits) {
  const lines = text.split(/(?<=\n)/u);
  const offsetOf = ({ line, character }) => lines.slice(0, line).join("").length + character;
  return edits
    .toSorted((a, b) => offsetOf(b.range.start) - offsetOf(a.range.start))
    .reduce(
      (result, { range, newText }) =>
        result.slice(0, offsetOf(range.start)) + newText + result.slice(offsetOf(range.end)),
      text,
    );
}

/** Starts VS Code's ESLint language server on a project, and plays the editor. Nothing is ever saved. */
export async function startEditor(root) {
  const server = spawn(process.execPath, [SERVER, "--stdio"], { cwd: root, env: ENVIRONMENT });
  const connection = createMessageConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  const workspaceFolder = { uri: pathToFileURL(root).href, name: "project" };
  const buffers = new Map();

  function edit(uri, text) {
    const version = buffers.get(uri).version + 1;
    buffers.set(uri, { text, version });
    return connection.sendNotification("textDocument/didChange", {
      textDocument: { uri, version },
      contentChanges: [{ text }],
    });
  }

  async function applyWorkspaceEdit({ changes = {}, documentChanges = [] }) {
    const all = [
      ...Object.entries(changes),
      ...documentChanges.map(({ textDocument, edits }) => [textDocument.uri, edits]),
    ];
    for (const [uri, edits] of all) await edit(uri, applyTextEdits(buffers.get(uri).text, edits));
    return { applied: true };
  }

  let onApplied;
  connection.onRequest("workspace/configuration", ({ items }) => items.map(() => ({ ...SETTINGS, workspaceFolder })));
  connection.onRequest("workspace/applyEdit", async ({ edit }) => {
    const result = await applyWorkspaceEdit(edit);
    onApplied();
    return result;
  });
  connection.onRequest(() => null);
  connection.listen();
  await connection.sendRequest("initialize", {
    processId: process.pid,
    rootUri: workspaceFolder.uri,
    workspaceFolders: [workspaceFolder],
    capabilities: { workspace: { configuration: true, applyEdit: true }, textDocument: { diagnostic: {} } },
  });
  await connection.sendNotification("initialized", {});

  async function open(file, languageId) {
    const uri = pathToFileURL(join(root, file)).href;
    const textDocument = { uri };
    buffers.set(uri, { text: readFile(root, file), version: 1 });
    await connection.sendNotification("textDocument/didOpen", {
      textDocument: { uri, languageId, ...buffers.get(uri) },
    });
    return {
      text: () => buffers.get(uri).text,
      edit: (text) => edit(uri, text),
      diagnostics: async () => (await connection.sendRequest("textDocument/diagnostic", { textDocument })).items,
      /** Applies the first code action with this command that is offered for a diagnostic. */
      async act(diagnostic, command) {
        const request = { textDocument, range: diagnostic.range, context: { diagnostics: [diagnostic] } };
        const actions = await connection.sendRequest("textDocument/codeAction", request);
        const action = actions.find((offered) => offered.command?.command === command);
        if (!action) throw new Error(`No ${command} among: ${actions.map(({ title }) => title).join(", ")}`);
        const applied = new Promise((resolve) => (onApplied = resolve));
        await connection.sendRequest("workspace/executeCommand", action.command);
        await applied;
      },
    };
  }

  async function stop() {
    connection.dispose();
    if (server.kill()) await once(server, "exit");
  }

  return { open, stop };
}
