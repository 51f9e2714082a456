// How Gemini CLI 0.72.0 reads a custom command.
import { TOML } from "../../../parsers/toml/index.js";
import { missingKeyRange } from "../../document/files.js";
import { openObject, string } from "../../document/shape.js";
import type { Loss } from "../../model/fault.js";
import type { FileKind, TomlFile } from "../../model/host.js";
import { topKeys } from "../../model/keys/key-set.js";
import type { Node } from "../../model/nodes.js";
import { relativeTo } from "../../project/paths.js";
import { COMMANDS } from "./files.js";

const COMMAND = openObject({ prompt: string, description: string }, "prompt");
const SKIPS_COMMAND: Loss = { effect: "notLoaded", does: "skips this command" };
const WHERE_PROMPT_GOES = { advice: 'Write `prompt = "…"` above the first `[table]`.' };

function* read(file: TomlFile): Generator<Node> {
  const { path, folder, toml } = file;
  const name = relativeTo(folder, path).slice(0, -".toml".length).replaceAll("/", ":");
  yield { type: "Definition", kind: "command", name, range: missingKeyRange(file) };
  yield { type: "Syntax", loss: SKIPS_COMMAND };
  if (toml.fault) return;
  yield topKeys(file, toml.root, COMMAND, {
    noun: "command",
    loss: SKIPS_COMMAND,
    foreign: ["model", "agent", "tools", "allowedtools", "argumenthint"],
    remedy: ({ type }) => (type === "missing" ? WHERE_PROMPT_GOES : undefined),
  });
}

export const COMMAND_KIND: FileKind = {
  format: TOML,
  counts: { noun: "command", example: `${COMMANDS}/*.toml` },
  read,
};
