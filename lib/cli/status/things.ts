// The things in a file, each once, however many readers have it.
import type { Definition } from "../../model/definition.js";
import type { Hook } from "../../model/hooks.js";
import type { Node } from "../../model/nodes.js";
import type { Server } from "../../model/servers.js";
import type { PermissionRule, Setting } from "../../model/settings.js";
import type { OpenedReading } from "../../run/open.js";
import type { Judged, Shared } from "./losses.js";

export type Listable = Definition | Hook | Server | PermissionRule | Setting;

/** Tells a thing from the others that stand in the same text. Absent for a node that is not listed. */
function nameIn(node: Node): string | undefined {
  switch (node.type) {
    // Readers may call one file by different names.
    case "Definition":
      return node.extent ? node.name : "";
    case "Server":
    case "Setting":
      return node.name;
    case "Hook":
      return node.event;
    case "PermissionRule":
      return `${node.action} ${node.text}`;
    default:
      return undefined;
  }
}

export function thingsIn({ readings }: Judged): Shared<Listable>[] {
  const things = new Map<string, { thing: Listable; readings: OpenedReading[] }>();
  for (const reading of readings) {
    // Aliases can put several things of one name in one place.
    const counts = new Map<string, number>();
    for (const node of reading.nodes) {
      const name = nameIn(node);
      if (name === undefined) continue;
      const thing = node as Listable;
      const place = JSON.stringify([thing.type, thing.extent, name]);
      const count = counts.get(place) ?? 0;
      counts.set(place, count + 1);
      const key = place + String(count);
      const known = things.get(key) ?? { thing, readings: [] };
      known.readings.push(reading);
      things.set(key, known);
    }
  }
  return [...things.values()];
}
