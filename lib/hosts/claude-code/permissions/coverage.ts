// Whether one rule matches every call that another does. Where that is not certain, it does not.
import { ignore } from "../../../../parsers/libraries.js";
import { fitsWildcards } from "../../../document/wildcards.js";
import { derive } from "../../../project/cache.js";
import { MAX_JUDGED_LENGTH, type ParsedRule } from "./rule.js";

/** A pattern whose only star is a final ` *` or `:*` also matches the command alone. */
const formsOf = derive(({ specifier = "" }: ParsedRule): string[] => {
  const [, command] = /^([^*]*)[ :]\*$/u.exec(specifier) ?? [];
  return command === undefined ? [specifier] : [command, `${command} *`];
});

function coversCommand(wide: ParsedRule, narrow: ParsedRule): boolean {
  return formsOf(narrow).every((command) => formsOf(wide).some((pattern) => fitsWildcards(pattern, command)));
}

const pathOf = derive(({ specifier = "" }: ParsedRule) => {
  const [, start = "", path = ""] = /^(?:(\/\/|~\/|\/)|\.\/)?(.*)$/su.exec(specifier) ?? [];
  return { start, path };
});

const matcherOf = derive((rule: ParsedRule) => {
  const { start, path } = pathOf(rule);
  return ignore()().add(start === "" ? path : `/${path}`);
});

function coversPath(wide: ParsedRule, narrow: ParsedRule): boolean {
  const [outer, inner] = [pathOf(wide), pathOf(narrow)];
  if (outer.start !== inner.start && !(outer.start === "" && inner.start === "/")) return false;
  if (outer.path === inner.path) return true;
  if (Math.max(outer.path.length, inner.path.length) > MAX_JUDGED_LENGTH) return false;
  // The narrow pattern is read as a path, so only a star in the wide one may stand for its stars.
  const isComparable = !/[?[]|(?:\*[^*]*){7}/u.test(outer.path) && ignore().isPathValid(inner.path);
  return isComparable && matcherOf(wide).ignores(inner.path);
}

/** `*` is any host, and `*.h` is at least each host one level below `h`. */
function coversDomain({ specifier: wide }: ParsedRule, { specifier: narrow = "" }: ParsedRule): boolean {
  return wide === "domain:*" || wide === narrow.replace(/^domain:[\w-]+\./u, "domain:*.");
}

/** `ship`, `/ship`, `ship *` and `ship:*` all match the skill `ship`. */
function coversSkill({ specifier: wide = "" }: ParsedRule, { specifier: narrow = "" }: ParsedRule): boolean {
  return wide.replace(/^\/|[ :]\*$/gu, "") === narrow.replace(/^\//u, "");
}

const COVERS_BY_TOOL = new Map([
  ["Bash", coversCommand],
  ["WebFetch", coversDomain],
  ["Skill", coversSkill],
]);

function coversName({ tool: wide }: ParsedRule, { tool: narrow }: ParsedRule): boolean {
  const isServer = wide.startsWith("mcp__") && wide.split("__").length === 2;
  return fitsWildcards(wide, narrow) || (isServer && narrow.startsWith(`${wide}__`));
}

export function isPathRule({ tool, specifier }: ParsedRule): boolean {
  return (tool === "Read" || tool === "Edit") && specifier !== undefined;
}

/** `isDenial` says that the wide rule is a deny rule, where a path on `Read` also stops edits. */
export function covers(wide: ParsedRule, narrow: ParsedRule, isDenial: boolean): boolean {
  // A path on `Edit` also covers Write, which the bare name does not.
  if (wide.specifier === undefined) return coversName(wide, narrow) && !(narrow.tool === "Edit" && isPathRule(narrow));
  if (isPathRule(wide) && isPathRule(narrow)) {
    return (wide.tool === narrow.tool || (isDenial && wide.tool === "Read")) && coversPath(wide, narrow);
  }
  if (wide.tool !== narrow.tool || narrow.specifier === undefined) return false;
  return wide.specifier === narrow.specifier || COVERS_BY_TOOL.get(wide.tool)?.(wide, narrow) === true;
}
