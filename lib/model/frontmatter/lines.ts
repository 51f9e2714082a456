// What a line in a block looks like, before any parser has its say.

const KEY = /^["']?([\w-]+)["']? ?:(?!\/)/u;

/** A line of the examples that descriptions often hold. */
export const EXAMPLE = /^\s*(?:<\/?(?:example|commentary)|Examples?\b|[Uu]ser:|[Aa]ssistant:)/u;
export const EXAMPLE_TAG = /^<example>/u;

const YAML_LIKE = /^(?:$|[\s#]|- )/u;

export function keyOf(line: string): string | undefined {
  return KEY.exec(line)?.[1];
}

export function isYamlLike(line: string): boolean {
  return YAML_LIKE.test(line) || KEY.test(line);
}
