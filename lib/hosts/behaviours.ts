// Puts together what the hosts do with a kind of file.
import { derive } from "../project/cache.js";
import type { OwnedType } from "./classify.js";
import type { Behaviour, FileBehaviour } from "./shared/behaviour.js";
import type { Check } from "./shared/check.js";
import type { Host } from "./shared/host.js";

export interface Behaviours {
  /** With the checks of its visitors. */
  readonly ofType: (type: OwnedType) => FileBehaviour;
  /** A host's checks, on its own files and on those that it visits. */
  readonly checksOf: (host: Host) => Check<never>[];
}

function loaded<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined) throw new Error(`The checks of ${name} are not loaded.`);
  return value;
}

export function combineBehaviours(byHost: Readonly<Partial<Record<string, Behaviour>>>): Behaviours {
  const ofHost = ({ id }: Host): Behaviour => loaded(byHost[id], id);
  return {
    ofType: derive(({ id, kind, host, visitors }: OwnedType) => {
      const own = loaded(ofHost(host).files[kind], id);
      const visiting = visitors.flatMap((visitor) => loaded(ofHost(visitor).visits?.[id], id));
      return { ...own, checks: [...own.checks, ...visiting] };
    }),
    checksOf(host) {
      const { files, visits = {} } = ofHost(host);
      return [...Object.values(files).map(({ checks }) => checks), ...Object.values(visits)].flat();
    },
  };
}

/** Loads only the hosts that have a say in these kinds of file. */
export async function loadBehaviours(types: readonly OwnedType[]): Promise<Behaviours> {
  const hosts = new Set(types.flatMap(({ host, visitors }) => [host, ...visitors]));
  const entries = await Promise.all(Array.from(hosts, async (host) => [host.id, (await host.load()).default] as const));
  return combineBehaviours(Object.fromEntries(entries));
}
