// The models that a file names, and how to give an agent one.
import { addMembers, layoutOf, writeMember } from "../../../document/json-edits.js";
import { entryAt, mappingOf, stringOf, stringsOf } from "../../../document/values.js";
import type { Fault } from "../../shared/check.js";
import { speaksOfModel } from "../../shared/inherit-reason.js";
import { pinInFrontmatter, pinOption, UNSAFE, whyKeyObjects, type Attempt } from "../../shared/pinning.js";
import { pinsIn, type Pin } from "../../shared/pins.js";
import { definitionsIn, isCommand } from "../definitions.js";
import type { ConfigFile, File } from "../files.js";
import { FRONTMATTER } from "../frontmatter.js";
import { availabilityOf, splitModel } from "../models.js";
import { configValues } from "../project.js";
import { hasBadEffort, isInEffect, missingRange, resolve, settingOf, type Resolved } from "../resolve.js";

const SESSION_KEYS = ["model", "small_model"];

export function pinsOf(file: File): Pin[] {
  const agents = resolve(file).filter((agent) => isInEffect(agent) && settingOf(agent, "model")?.from === agent.own);
  const commands = definitionsIn(file).filter(isCommand);
  return [
    ...agents.flatMap(({ own }) => pinsIn(entryAt(own.keys, "model"), "agent")),
    ...commands.flatMap(({ keys }) => pinsIn(entryAt(keys, "model"), "command")),
    ...("json" in file ? SESSION_KEYS.flatMap((key) => pinsIn(entryAt(file.json.root, key), "session")) : []),
  ].map((pin) => {
    // A project's own entry for a model may send another id.
    const [provider, id] = splitModel(pin.model);
    const sent = stringOf(configValues(file, "provider", provider, "models", id, "id").at(-1));
    return sent === undefined ? pin : { ...pin, standsFor: [`${provider}/${sent}`] };
  });
}

function isRuledOut(file: File, model: string): boolean {
  const [provider, id] = splitModel(model);
  const lists = (name: string, ...keys: string[]): boolean | undefined => {
    const list = configValues(file, ...keys).at(-1);
    return list && stringsOf(list).includes(name);
  };
  const denials = [lists(provider, "disabled_providers"), lists(id, "provider", provider, "blacklist")];
  const admissions = [lists(provider, "enabled_providers"), lists(id, "provider", provider, "whitelist")];
  return denials.includes(true) || admissions.includes(false);
}

function pinInJson({ text, json }: ConfigFile, { own }: Resolved, model: string): Attempt {
  const mapping = mappingOf(own.written);
  if (!mapping || mapping.entries.has("model")) return UNSAFE;
  const [start, end] = mapping.range;
  const [first] = mapping.written;
  const above = text.slice(0, own.entry?.range[0]).trimEnd().length;
  const near = json.comments.filter(([from, to]) => to === above || (start < from && from < end));
  if (near.some((range) => speaksOfModel(text.slice(...range)))) {
    return "a comment may be its reason to inherit; if so, start it with `inherit:` and put it inside the entry";
  }
  // A comment stays beside the member that it is about.
  const opensWithComment = json.comments.some(([offset]) => start < offset && offset < (first?.range[0] ?? end));
  if (opensWithComment && !first) return UNSAFE;
  const layout = layoutOf(text, mapping, { gap: " ", opening: " ", closing: " ", colon: ": ", step: "" });
  const member = writeMember("model", JSON.stringify(model), layout);
  return whyKeyObjects(mapping) ?? addMembers(mapping, [member], layout, opensWithComment ? "last" : "first");
}

function attemptPin(file: File, model: string, { range }: Fault): Attempt {
  const agent = resolve(file).find(({ own }) => missingRange(file, own)[0] === range[0]);
  if (!agent) return UNSAFE;
  if (isRuledOut(file, model)) return `the project's settings rule out \`${model}\``;
  if (hasBadEffort({ ...agent, model })) return `\`${model}\` does not take its \`effort\``;
  return "json" in file ? pinInJson(file, agent, model) : pinInFrontmatter(FRONTMATTER, file, model);
}

export const withPin = pinOption(availabilityOf, attemptPin);
