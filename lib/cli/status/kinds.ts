// How each kind of part is shown. Only what this file picks from a part is ever printed.
import type { Section } from "../../model/pipeline.js";
import type { Origin, Part, PartKind } from "./parts.js";

interface Kind {
  readonly noun: string;
  readonly title: string;
  /** The heading of its name. */
  readonly name: string;
  readonly details: readonly string[];
}

export const KINDS: Readonly<Record<PartKind, Kind>> = {
  skills: { noun: "skill", title: "Skills", name: "SKILL", details: ["model", "effort", "note"] },
  commands: { noun: "command", title: "Commands", name: "COMMAND", details: ["model", "effort", "note"] },
  permissionModes: { noun: "permission mode", title: "Permission modes", name: "SETTING", details: ["mode"] },
  permissionRules: { noun: "permission rule", title: "Permission rules", name: "RULE", details: ["action"] },
  hooks: { noun: "hook", title: "Hooks", name: "EVENT", details: ["matcher", "type", "runs", "note"] },
  mcpServers: { noun: "MCP server", title: "MCP servers", name: "SERVER", details: ["runs"] },
  settings: { noun: "setting", title: "Other settings", name: "SETTING", details: ["value"] },
  variables: { noun: "variable", title: "Environment variables", name: "VARIABLE", details: [] },
  unreadFiles: { noun: "file", title: "Files that take no effect", name: "", details: [] },
};

export function partLists(parts: readonly (Part & Origin)[]): Record<string, object[]> {
  const lists = Object.entries(KINDS).map(([kind, { details: keys }]): [string, object[]] => [
    kind,
    parts
      .filter((part) => part.kind === kind)
      .map(({ file, host, name, owner = null, problem = null, details = {} }) => {
        if (kind === "unreadFiles") return { file, host, problem };
        const shown = Object.fromEntries(keys.map((key) => [key, details[key] ?? null]));
        return { file, host, name, owner, problem, ...shown };
      }),
  ]);
  return Object.fromEntries(lists);
}

function workingSection(parts: readonly (Part & Origin)[], [kind, facts]: [string, Kind]): Section {
  // A note is long, so it goes last.
  const columns = facts.details.filter((key) => key !== "note");
  const rows = parts
    .filter((part) => part.kind === kind && part.problem === undefined)
    .map(({ name, details = {}, owner, file }) =>
      [name, ...columns.map((key) => details[key]), owner, file, details.note].map((cell) => cell ?? ""),
    );
  return {
    title: facts.title,
    header: [facts.name, ...columns.map((key) => key.toUpperCase()), "FOR", "FILE", "NOTE"],
    rows,
  };
}

export function partSections(parts: readonly (Part & Origin)[]): Section[] {
  const dead = parts.filter(({ kind, problem }) => problem !== undefined && kind !== "unreadFiles");
  const unread = parts.filter(({ kind }) => kind === "unreadFiles");
  return [
    ...Object.entries(KINDS).map((kind) => workingSection(parts, kind)),
    {
      title: "Settings that do not work",
      header: ["KIND", "NAME", "FILE", "WHY"],
      rows: dead.map(({ kind, name, file, problem = "" }) => [KINDS[kind].noun, name, file, problem]),
    },
    {
      title: KINDS.unreadFiles.title,
      header: ["FILE", "WHY"],
      rows: unread.map(({ file, problem = "" }) => [file, problem]),
    },
  ];
}
