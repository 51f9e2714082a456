// The files that hold settings and hooks.
import type { Check } from "../../shared/check.js";
import type { FileType, JsonSource, Place } from "../../shared/host.js";

export const CONFIG_TYPES: Readonly<Record<string, FileType>> = {};

/** For the hooks and settings that a plugin's manifest holds inline. */
export const INLINE_CONFIG_CHECKS: readonly Check<Place & JsonSource>[] = [];

export const locateConfig: (path: string) => Place | undefined = () => undefined;
