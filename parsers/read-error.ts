export const LIMITS = {
  frontmatterLength: 100_000,
  /** Keys and bracketed items in one block of frontmatter. */
  frontmatterEntries: 2000,
  jsonLength: 2_000_000,
  tomlLength: 2_000_000,
  markdownLength: 2_000_000,
  /** Each `@`, link and comment in Markdown. */
  markdownMarks: 10_000,
  depth: 100,
  /** Each takes a kilobyte of memory. In YAML they are counted with every alias expanded. */
  values: 100_000,
} as const;

/** Why a text has no tree. Parsers return it as a fact; they never let it escape. */
export interface ReadFault {
  readonly reason: string;
  readonly offset: number;
  /** The text may well be valid, but it is more than we check. */
  readonly isOverLimit: boolean;
}

export class ReadError extends Error {
  readonly fault: ReadFault;

  constructor(fault: ReadFault) {
    super(fault.reason);
    this.fault = fault;
  }
}

/** A fault of the installation. It says nothing about the text that was being read. */
export class LibraryError extends Error {
  constructor(cause: unknown) {
    const [reason = ""] = (cause as Error).message.split("\n");
    super(`eslint-plugin-agent-config cannot load one of its libraries (${reason}). Install it again.`, { cause });
  }
}

/** A token of more than a few characters is not repeated, because it may be a secret. */
export function syntaxFault(reason: string, offset: number): ReadFault {
  return {
    reason: reason.replace(/\.$/u, "").replace(/(?<=^(?:Unexpected|Invalid) \w+) ['"\d].{5,}$/su, ""),
    offset,
    isOverLimit: false,
  };
}

export function tooLong(limit: number, offset: number): ReadFault {
  return { reason: `it is longer than ${String(limit)} characters`, offset, isOverLimit: true };
}

export function tooDeep(offset: number): ReadFault {
  return { reason: `it nests more than ${String(LIMITS.depth)} levels deep`, offset, isOverLimit: true };
}

export function tooManyValues(offset: number, verb = "it has"): ReadFault {
  return { reason: `${verb} more than ${String(LIMITS.values)} values`, offset, isOverLimit: true };
}

/** Turns whatever a parsing library threw into a fault, unless the library did not load. */
export function toFault(error: unknown): ReadFault {
  if (error instanceof LibraryError) throw error;
  if (error instanceof ReadError) return error.fault;
  const { message, index = 0 } = error as Error & { index?: number };
  return syntaxFault(message, index);
}
