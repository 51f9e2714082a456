// OpenCode prints the JSON Schema of its config as a part of its API's description.
import { createProject } from "../project.js";
import { runProgram } from "../session.js";
import { fromJsonSchema } from "./table.js";

/** They have checks of their own. */
const CHECKED_APART = ["agent", "mode", "command", "mcp"];

export async function readOpenCodeKeys(folder) {
  const program = `${folder}/opencode-linux-${process.arch}/bin/opencode`;
  const { stdout } = await runProgram(createProject({}), { command: [program, "generate"] });
  const { schemas } = JSON.parse(stdout).components;
  for (const key of CHECKED_APART) schemas.Config.properties[key] = { type: "object" };
  schemas.Config.properties.permission = {};
  return fromJsonSchema(schemas.Config, schemas);
}
