// Would-be definitions and rules that Claude Code never finds.
import { withoutBom } from "../../../document/text.js";
import { findFolder } from "../../../model/folders.js";
import { findDirectives } from "../../../model/frontmatter/script-directives.js";
import { isDefinitionKey } from "../../../model/keys/vocabulary.js";
import { adviseMove, misplaced, type MisplacedPlace } from "../../../model/misplaced.js";
import type { Node } from "../../../model/nodes.js";
import type { Location } from "../../../model/place.js";
import { SKILL_FILE } from "../../../model/skills/places.js";
import { createReader, exists } from "../../../project/disk.js";
import { isInside, nameOf, parentOf, relativeTo, stemOf } from "../../../project/paths.js";
import { FOLDERS, type DefinitionKind, type MistakenFile, type MistakenPlace } from "../files.js";
import { locateBlock } from "../frontmatter/format.js";
import type { Plugin } from "./plugins.js";

/** A would-be definition, with its kind and the path to save it as. */
interface Unloaded extends MistakenPlace {
  readonly meant?: { readonly kind: DefinitionKind; readonly home: string };
}

/** Folders that people take for Claude Code's, each with the one that is meant. */
const MISNAMED_FOLDERS: Readonly<Record<string, string>> = {
  ".claude/agent": FOLDERS.agents,
  ".claude/subagents": FOLDERS.agents,
  ".claude/command": FOLDERS.commands,
  ".claude/skill": FOLDERS.skills,
};
const MISNAMED = Object.fromEntries(Object.keys(MISNAMED_FOLDERS).map((folder) => [folder, folder]));

// The two joiners are left out: emoji and some scripts need them.
const UNUSABLE_NAME = /[<>\p{Cc}]|(?![\u200C\u200D])\p{Cf}|^ | $| {2}/u;
const TELLING_KEY = /^(?:tools|model|prompt|system_?[pP]rompt|allowed-tools|argument-hint):/mu;

export function isYamlOrBare(path: string): boolean {
  return /(?:\.ya?ml|\/[^./]+)$/iu.test(path);
}

export function isNamedSkill(path: string): boolean {
  return nameOf(path).toLowerCase() === "skill.md";
}

function notMarkdown(site: Location, kinds: string): MisplacedPlace {
  const name = `${stemOf(site.path)}.md`;
  const advice = adviseMove(site.path, parentOf(site.path), name, `Rename it to \`${name}\`.`);
  return misplaced(site, `reads only ${kinds} that end in a lowercase \`.md\``, advice);
}

export function withWrongExtension(site: Location, kind: "agent" | "command"): Unloaded {
  return { ...notMarkdown(site, `${kind}s`), meant: { kind, home: `${stemOf(site.path)}.md` } };
}

export function withRefusedName(site: Location, kind: "skill" | "command", name: string): MisplacedPlace | undefined {
  if (/^anthropic-skills(?::|$)/u.test(name) || (kind === "skill" && name.toLowerCase() === "synced")) {
    return misplaced(site, `keeps the name \`${name}\` for itself`, "Rename it.", true);
  }
  if (!UNUSABLE_NAME.test(name)) return undefined;
  const advice = "Rename it without `<`, `>`, invisible characters or stray spaces.";
  return misplaced(site, `refuses a ${kind} named ${JSON.stringify(name)}`, advice, true);
}

export function looseSkill(site: Location): Unloaded {
  const { path, folder } = site;
  const home = `${isNamedSkill(path) ? "<name>" : stemOf(path)}/${SKILL_FILE}`;
  const because = "looks for no skill directly in the skills folder";
  const place = misplaced(site, because, adviseMove(path, folder, home), isNamedSkill(path));
  return { ...place, meant: { kind: "skill", home } };
}

export function misnamedSkill(site: Location): Unloaded {
  const place = misplaced(site, "looks for `SKILL.md` in exactly that spelling", "Rename the file.");
  return { ...place, meant: { kind: "skill", home: SKILL_FILE } };
}

export function nestedSkill(site: Location): MisplacedPlace {
  const skill = nameOf(parentOf(site.path));
  const move = `Move \`${skill}\` directly into the skills folder.`;
  const advice = adviseMove(site.path, site.folder, `${skill}/${SKILL_FILE}`, move);
  return misplaced(site, "looks for skills exactly one folder deep", advice, true);
}

export function besideManifest(path: string, plugins: readonly Plugin[]): MisplacedPlace | undefined {
  for (const { root } of plugins) {
    const name = Object.keys(FOLDERS).find((one) => isInside(path, `${root}/.claude-plugin/${one}`));
    if (name === undefined) continue;
    const site = { path, root, folder: `${root}/.claude-plugin/${name}` };
    const home = relativeTo(`${root}/.claude-plugin`, path);
    const advice = adviseMove(path, root, home, "Move its folder to the top of the plugin.");
    return misplaced(site, "looks for no agent, command or skill inside `.claude-plugin`", advice, isNamedSkill(path));
  }
  return undefined;
}

export function inMisnamedFolder(path: string): MisplacedPlace | undefined {
  const found = findFolder(path, MISNAMED, {});
  if (!found) return undefined;
  const { option, root, folder } = found;
  const [meant = "", name] = [MISNAMED_FOLDERS[option], relativeTo(folder, path)];
  const isMaterial = meant === FOLDERS.skills && name.includes("/") && !/^[^/]+\/skill\.md$/iu.test(name);
  // With a twin in the right folder, this is its source or the target of its link.
  if (isMaterial || exists(`${root}/${meant}/${name}`)) return undefined;
  // A command needs no frontmatter.
  const isCertain = nameOf(path) === SKILL_FILE || (meant === FOLDERS.commands && path.endsWith(".md"));
  return misplaced({ path, root, folder }, `does not look in \`${option}\``, `Move it to \`${meant}\`.`, isCertain);
}

/** `namedYaml` has only a `name` and a `description`, as much data has too. */
function disguiseOf(text: string): "frontmatter" | "yaml" | "namedYaml" | undefined {
  if (!/^description:/mu.test(text)) return undefined;
  if (typeof locateBlock(text) !== "string") return "frontmatter";
  if (TELLING_KEY.test(text)) return "yaml";
  return /^name:/mu.test(text) ? "namedYaml" : undefined;
}

const readDisguise = createReader((text) => ({ state: "read", content: disguiseOf(withoutBom(text)) }));

/** Scripts and data lie among definitions too, and have linters of their own. Only its text makes such a file ours. */
export function ifDisguised(place: Unloaded): MisplacedPlace | undefined {
  const { path, meant } = place;
  const disguise = readDisguise(path).content;
  const isAmongData = meant && (meant.kind === "command" || meant.home.includes("/"));
  if (!disguise || (disguise === "namedYaml" && isAmongData)) return undefined;
  if (exists(`${parentOf(path)}/${stemOf(path)}.md`)) return undefined;
  if (disguise === "frontmatter" || !meant) return { ...place, isCertain: true };
  const advice = `Save it as \`${meant.home}\`, with the keys between two \`---\` lines and the prompt below them.`;
  return misplaced(place, `reads no ${meant.kind} from a YAML file`, advice, true);
}

/** Beside an `.md` of the same name, the file is its source or another tool's copy. */
export function misnamedInstruction(site: Location): MistakenPlace {
  const twin = `${parentOf(site.path)}/${stemOf(site.path)}.md`;
  const hasTwin = site.path.toLowerCase() !== twin.toLowerCase() && exists(twin);
  return {
    ...notMarkdown(site, "rules and output styles"),
    isMeant: ({ path, frontmatter }) => !hasTwin && (/\.mdc?$/iu.test(path) || frontmatter.root.entries.size > 0),
  };
}

/** It may be a page that the plugin's skills read. */
export function pluginRule(site: Location): MistakenPlace {
  const place = misplaced(site, "loads no rule from a plugin", "Make it a skill.");
  return { ...place, mistake: "pluginRule", isMeant: () => false };
}

export function ignoreFile(path: string): MistakenPlace {
  const site = { path, root: parentOf(path), folder: parentOf(path) };
  const advice = "To keep it out of these files, add `Read(…)` rules to `permissions.deny` in `.claude/settings.json`.";
  return { ...misplaced(site, "has no `.claudeignore`", advice), isMeant: ({ text }) => /^[^#\s]/mu.test(text) };
}

export function* readMisplaced(file: MistakenFile): Generator<Node> {
  const { because, advice, isCertain, isMeant, frontmatter } = file;
  // The syntax of a file that is never read matters only for a comment that was meant to silence this finding.
  if (findDirectives(file).length > 0) yield { type: "Syntax", loss: { effect: "inert", does: "never loads this" } };
  // Only a definition's keys tell it from the notes that may lie beside real ones.
  const isLost = isMeant?.(file) ?? (isCertain === true || [...frontmatter.root.entries.keys()].some(isDefinitionKey));
  if (isLost) yield { type: "Misplaced", because, advice };
}
