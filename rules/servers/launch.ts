// Why a server is not found, or cannot start.
import { hasBraces } from "../../lib/document/editor.js";
import { insertAt, lineBreakOf, startsLine, type Edit } from "../../lib/document/edits.js";
import { entryAt, itemsOf, numberOf, stringOf, stringsOf, valueAt } from "../../lib/document/values.js";
import type { File } from "../../lib/model/host.js";
import type { Launch } from "../../lib/model/servers.js";
import { readProgram } from "../../lib/model/shell/command.js";
import { runsElsewhere } from "../../lib/model/shell/launchers.js";
import { findScripts, isPersonalPath } from "../../lib/model/shell/scripts.js";
import { suggestEdit, suggestRenaming } from "../../lib/model/suggestions.js";
import { defineVisitor, type Faults } from "../../lib/model/visitor.js";
import { exists } from "../../lib/project/disk.js";
import { gitIgnoredUnder } from "../../lib/project/gitignore.js";
import type { Mapping, Value } from "../../parsers/tree.js";

const MESSAGES = {
  notLoaded: { otherWrapper: "{{reader}} does not read `{{key}}`, so no server loads. Use `{{wrapper}}`." },
  cannotStart: {
    commandWithArguments:
      "{{reader}} takes all of `command` for the name of a program, so this server cannot start. Move the arguments to `args`.",
    programWithArguments:
      "{{reader}} takes all of this item for the name of a program, so this server cannot start. Give each argument an item of its own.",
    personalServerPath:
      "This path leads into one person's home folder, so for everyone else this server cannot start. Keep the file in the project, or name a program that is on the `PATH`.",
    serverTimeoutInSeconds:
      "{{reader}} counts `timeout` in milliseconds, so it gives up on this server after {{timeout}} ms. Write `{{meant}}`.",
    urlWithoutScheme: "This `url` has no scheme, so {{reader}} cannot connect. Start it with one, such as `https://`.",
    relativeServerScript:
      "A plugin's server starts in the user's project, so this file is not found. Start its path with `${CLAUDE_PLUGIN_ROOT}`.",
    missingServerScript: "The plugin has no such file, so this server cannot start. Add it, or correct the path.",
    scriptOnceInstalled:
      "An installed plugin's server starts in the user's project, so there this file is not found. Give the plugin a file of servers of its own, with `${CLAUDE_PLUGIN_ROOT}` in the path.",
  },
};

const ROOT_VARIABLE = "${CLAUDE_PLUGIN_ROOT}";
const SCRIPT = /\.(?:[cm]?[jt]s|py|sh|rb|php|jar|dll)$/u;
const RUNNER = /[\\/](?:node|npx|bunx?|deno|uvx?|python[\d.]*|docker|env|(?:ba)?sh)$|\.exe$/u;
const RELATIVE_PATH = /^(?![A-Za-z]:)[\w.][^$]*$/u;
const BUILD_OUTPUT = /^(?:\.\/)?(?!node_modules\/|vendor\/)(?:[\w-]+\/)?(?:dist|build|out|target)\//u;
const SCHEME_OR_PLACEHOLDER = /^\s*(?:[$%{]|[a-z]+:\/|(?:http|ws)s?:)/iu;
const SECOND = 1000;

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

function splitCommand(file: File, server: Mapping, command: Value): Edit[] | undefined {
  const written = stringOf(command) ?? "";
  const args = valueAt(server, "args");
  // Where a shell would do more than split on spaces, the words are not certain.
  if (/["'\\|&;<>`]|^\S*=|\$\{[^${}]*\s/u.test(written) || (args && args.type !== "list")) return undefined;
  // The edit writes double quotes and brackets, which would break a block of YAML.
  const isInBraces = file.text[command.range[0]] === '"' && hasBraces(file, server);
  if (!isInBraces && !("toml" in file)) return undefined;
  const [program = "", ...words] = written
    .trim()
    .split(/\s+/u)
    .map((word) => JSON.stringify(word));
  const added = words.join(", ");
  if (valueAt(server, "command") !== command) return [{ range: command.range, text: `${program}, ${added}` }];
  if (!args) {
    // Beside a dotted key such as `db.command`, a plain `args` would belong to another table.
    const key = entryAt(server, "command")?.keyRange[0] ?? 0;
    if (!hasBraces(file, server) && !startsLine(file.text, key)) return undefined;
    const separator = hasBraces(file, server) ? ", " : lineBreakOf(file.text);
    return [
      { range: command.range, text: `${program}${separator}${"toml" in file ? "args =" : '"args":'} [${added}]` },
    ];
  }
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
  if (runsElsewhere(program) || [program, ...stringsOf(args)].some((word) => word.includes(ROOT_VARIABLE))) {
    return undefined;
  }
  return itemsOf(args).find((word) => SCRIPT.test(stringOf(word) ?? "") && isOwnFile(stringOf(word) ?? ""));
}

/** The script that a plugin's server runs, where it is not on disk and that is a fault. */
function findAbsentScript(server: Mapping, command: Value, root: string): { unbuilt?: Value; missing?: Value } {
  const values = [command, ...itemsOf(valueAt(server, "args"))];
  const words = values.map((value) => stringOf(value) ?? "");
  const [script] = findScripts(readProgram(words), { start: root, folders: new Map([["CLAUDE_PLUGIN_ROOT", root]]) });
  if (script?.path === undefined || script.word.text.includes("\\")) return {};
  const { word, isRelative, path, failure } = script;
  const value = values[words.indexOf(word.text)];
  // Any other relative path may be meant for the user's project.
  if (isRelative) return BUILD_OUTPUT.test(word.text) ? { unbuilt: value } : {};
  return failure === "missing" && !gitIgnoredUnder(root)(path) ? { missing: value } : {};
}

function* checkScript({ keys, plugin }: Launch, command: Value, root: string): Faults<typeof MESSAGES> {
  const { unbuilt, missing } = findAbsentScript(keys, command, root);
  if (missing) yield { id: "missingServerScript", range: missing.range };
  const script = findRelativeScript(keys, command, root) ?? unbuilt;
  if (!script) return;
  const { range } = script;
  // The variable would break the server for the project.
  if (plugin === "alsoInProject") {
    yield { id: "scriptOnceInstalled", range, spares: "this project itself" };
    return;
  }
  const anchored = `${ROOT_VARIABLE}/${stringOf(script)?.replace(/^\.\//u, "") ?? ""}`;
  const fix = { range, text: JSON.stringify(anchored) };
  yield { id: "relativeServerScript", range, suggest: [{ id: "startPath", data: { start: ROOT_VARIABLE }, fix }] };
}

function* checkProgram(launch: Launch, file: File): Faults<typeof MESSAGES> {
  const { keys, words, root, plugin, dialect } = launch;
  const [program] = words;
  if (!program || dialect.isUnmeasured || (dialect.splitsCommand && words.length === 1)) return;
  if (holdsArguments(stringOf(program) ?? "", root)) {
    const { range } = program;
    const fix = splitCommand(file, keys, program);
    if (valueAt(keys, "command") === program) {
      yield { id: "commandWithArguments", range, suggest: [{ id: "splitCommand", fix }] };
    } else yield { id: "programWithArguments", range, suggest: [{ id: "splitItem", fix }] };
  } else if (plugin && root !== undefined) yield* checkScript(launch, program, root);
}

function* checkLaunch(launch: Launch, file: File): Faults<typeof MESSAGES> {
  const { read, words, dialect } = launch;
  yield* checkProgram(launch, file);
  // Any other argument may be a folder that the server can do without.
  const script = words.find((word) => SCRIPT.test(stringOf(word) ?? ""));
  const needed = [read("cwd"), words[0], runsElsewhere(stringOf(words[0])) ? undefined : script];
  const personal = needed.find((value) => isPersonalPath(stringOf(value) ?? "", file));
  if (personal) yield { id: "personalServerPath", range: personal.range, spares: "that person" };
  const url = read("httpUrl") ?? read("url");
  if (url && !dialect.isUnmeasured && !SCHEME_OR_PLACEHOLDER.test(stringOf(url) ?? "")) {
    yield { id: "urlWithoutScheme", range: url.range };
  }
  const limit = dialect.timesStart && read("timeout");
  const timeout = numberOf(limit) ?? 0;
  if (limit && timeout > 0 && timeout < SECOND) {
    const [{ range }, meant] = [limit, String(timeout * SECOND)];
    const suggest = suggestEdit(meant, { range, text: meant });
    yield { id: "serverTimeoutInSeconds", range, data: { timeout, meant }, suggest };
  }
}

export const serverLaunches = defineVisitor({
  messages: MESSAGES,
  visit: {
    *OtherWrapper({ entry, parent, wrapper }, file) {
      const { key, keyRange, range, value } = entry;
      const suggest = value.type === "mapping" ? suggestRenaming(file, parent, entry, wrapper) : [];
      yield { id: "otherWrapper", range: keyRange, lost: range, data: { key, wrapper }, suggest };
    },
    *Server({ launch, extent }, file) {
      if (launch) for (const fault of checkLaunch(launch, file)) yield { lost: extent, ...fault };
    },
  },
});
