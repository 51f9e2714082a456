// Why a server that loads cannot start.
import type { Mapping, Value } from "../../../../parsers/tree.js";
import { insertAt, type Edit } from "../../../document/edits.js";
import { itemsOf, stringOf, stringsOf, valueAt } from "../../../document/values.js";
import { exists } from "../../../project/disk.js";
import type { Faults } from "../../shared/check.js";
import type { ServerContext } from "./server.js";

export const LAUNCH_FAULTS = ["commandWithArguments", "urlWithoutScheme", "relativeServerScript"] as const;

const PLUGIN_ROOT = "${CLAUDE_PLUGIN_ROOT}";
const SCRIPT = /\.(?:[cm]?[jt]s|py|sh|rb|php|jar|dll)$/u;
const RUNNER = /[\\/](?:node|npx|bunx?|deno|uvx?|python[\d.]*|docker|env|(?:ba)?sh)$|\.exe$/u;
const RELATIVE_PATH = /^(?![A-Za-z]:)[\w.][^$]*$/u;
const CONTAINER = /(?:^|\/)(?:docker|podman)$/u;

/** A path may have a space in it, so one holds arguments only if a program or an option is plain to see. */
function holdsArguments(command: string, root: string | undefined): boolean {
  const [program = "", ...rest] = command
    .replace(/\$\{[^${}]*\}/gu, "/")
    .trim()
    .split(/\s+/u);
  if (rest.length === 0 || (root !== undefined && exists(`${root}/${command}`))) return false;
  if (!/[\\/]/u.test(program) || RUNNER.test(program) || SCRIPT.test(program)) return true;
  return rest.some((word) => /^--?[a-z]/u.test(word));
}

function splitCommand(server: Mapping, command: Value): Edit[] | undefined {
  const written = stringOf(command) ?? "";
  const args = valueAt(server, "args");
  // Where a shell would do more than split on spaces, the words are not certain.
  if (/["'\\|&;<>`]|^\S*=|\$\{[^${}]*\s/u.test(written) || (args && args.type !== "list")) return undefined;
  const [program = "", ...words] = written
    .trim()
    .split(/\s+/u)
    .map((word) => JSON.stringify(word));
  const added = words.join(", ");
  if (!args) return [{ range: command.range, text: `${program}, "args": [${added}]` }];
  const [first] = itemsOf(args);
  const insertion = first ? insertAt(first.range[0], `${added}, `) : insertAt(args.range[0] + 1, added);
  return [{ range: command.range, text: program }, insertion];
}

/** The word that names a file of the plugin's by a path that is looked up in the user's project. */
function findRelativeScript(server: Mapping, command: Value, root: string): Value | undefined {
  const args = valueAt(server, "args");
  const isOwnFile = (path: string): boolean => RELATIVE_PATH.test(path) && exists(`${root}/${path}`);
  const program = stringOf(command) ?? "";
  if (program.includes("/") && isOwnFile(program)) return command;
  // An option such as `--directory` may move the program into the plugin, and a container has paths of its own.
  if (CONTAINER.test(program) || [program, ...stringsOf(args)].some((word) => word.includes(PLUGIN_ROOT))) {
    return undefined;
  }
  return itemsOf(args).find((word) => SCRIPT.test(stringOf(word) ?? "") && isOwnFile(stringOf(word) ?? ""));
}

export function* checkLaunch(
  { text, root, isInPlugin }: ServerContext,
  server: Mapping,
  isRemote: boolean,
): Faults<typeof LAUNCH_FAULTS> {
  const target = valueAt(server, isRemote ? "url" : "command");
  const written = stringOf(target);
  if (!target || written === undefined) return;
  const { range } = target;
  // The suggestion writes JSON, which would break a block of YAML.
  const isJson = text[range[0]] === '"' && text[server.range[0]] === "{";
  if (isRemote) {
    if (!/^\s*(?:[$%]|[a-z]+:\/|(?:http|ws)s?:)/iu.test(written)) yield { type: "urlWithoutScheme", range };
  } else if (holdsArguments(written, root)) {
    const suggest = [{ type: "splitCommand", fix: isJson ? splitCommand(server, target) : undefined }];
    yield { type: "commandWithArguments", range, suggest };
  } else if (isInPlugin && root !== undefined) {
    const script = findRelativeScript(server, target, root);
    if (!script) return;
    const anchored = `${PLUGIN_ROOT}/${stringOf(script)?.replace(/^\.\//u, "") ?? ""}`;
    const suggest = [{ type: "anchorScript", fix: { range: script.range, text: JSON.stringify(anchored) } }];
    yield { type: "relativeServerScript", range: script.range, suggest };
  }
}
