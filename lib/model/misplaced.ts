// A file that looks like one of a host's, and lies where the host never opens it.
import type { Format } from "../../parsers/format.js";
import type { Frontmatter } from "../../parsers/frontmatter/index.js";
import type { FileKind, FrontmatterFile } from "./host.js";
import type { Misplaced } from "./nodes.js";
import type { Location, Place } from "./place.js";

export interface MisplacedPlace extends Place, Pick<Misplaced, "because" | "advice"> {
  readonly kind: "misplaced";
  /** Its name alone shows what it is meant to be. Otherwise only its keys tell it from notes. */
  readonly isCertain?: boolean;
}

const TELLING_KEYS = ["description", "model", "tools"];

export function misplaced(location: Location, because: string, advice: string, isCertain = false): MisplacedPlace {
  return { ...location, kind: "misplaced", because, advice, isCertain };
}

export function misplacedKind(format: Format<Frontmatter>): FileKind {
  return {
    format,
    read({ because, advice, isCertain, frontmatter }: MisplacedPlace & FrontmatterFile) {
      const isDefinition = isCertain === true || TELLING_KEYS.some((key) => frontmatter.root.entries.has(key));
      return isDefinition ? [{ type: "Misplaced", because, advice }] : [];
    },
  };
}
