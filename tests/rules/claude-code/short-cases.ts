// Short forms for cases that have one finding, each named after its code.
export const works = (code, rest) => ({ name: code, code, ...rest });

/** `suggestion` is its id, the text that it replaces, the new text and its data. */
export function fails(code, messageId, data, suggestion, rest) {
  const [id, from, to, suggestionData] = suggestion ?? [];
  const output = code.replace(/[«»]/gu, "").replace(from, () => to);
  const suggestions = id ? [{ messageId: id, data: suggestionData, output }] : [];
  return { name: code, code, errors: [{ messageId, data, suggestions }], ...rest };
}

export const replace = (from, to, replacement = to) => ["replace", from, to, { replacement }];

export const rename = (from, to) => ["rename", from, to, { replacement: to }];
