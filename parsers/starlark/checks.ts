// What no Starlark program holds. It is not the whole grammar: all that it refuses is wrong, and a rare fault may pass.
import { refuse, type Statement, type Token } from "./tokens.js";

/** These may stand where a value is due: signs, unpacking, and the marks of slices and signatures. */
const NEEDS_NOTHING_BEFORE = ["-", "+", "~", "*", "**", ":", "/", "..."];
const ASSIGNMENT = /^(?:\/\/|<<|>>|[-+*/%&|^])?=$/u;

function isValue(token: Token | undefined): boolean {
  return token !== undefined && token.type !== "operator" && token.type !== "keyword";
}

function checkSequence(tokens: readonly Token[], mayEndWith: readonly string[]): void {
  for (const [index, token] of tokens.entries()) {
    const { type, text, range, inner } = token;
    const previous = tokens[index - 1];
    const isCallOrIndex = text === "(" || text === "[";
    if (isValue(previous) && isValue(token) && !isCallOrIndex) refuse("No comma or operator between two values", range);
    if (type === "operator") {
      const hasLeft = previous && (previous.type !== "operator" || NEEDS_NOTHING_BEFORE.includes(previous.text));
      if (!hasLeft && !NEEDS_NOTHING_BEFORE.includes(text)) refuse(`Unexpected \`${text}\``, range);
      if (index === tokens.length - 1 && !mayEndWith.includes(text)) refuse(`Nothing follows \`${text}\``, range);
    }
    checkSequence(inner, [",", ":", "/", "..."]);
  }
}

export function checkSyntax(statements: readonly Statement[]): void {
  const indents = [0];
  let opensBlock = false;
  for (const { indent, tokens } of statements) {
    if (indent > (indents.at(-1) ?? 0) !== opensBlock) refuse("Wrong indentation", tokens[0].range);
    if (opensBlock) indents.push(indent);
    while (indent < (indents.at(-1) ?? 0)) indents.pop();
    if (indent !== indents.at(-1)) refuse("Wrong indentation", tokens[0].range);
    checkSequence(tokens, [":", ";", "..."]);
    opensBlock = tokens.at(-1)?.text === ":";
  }
  const last = statements.at(-1)?.tokens.at(-1);
  if (opensBlock && last) refuse("Nothing follows `:`", last.range);
}

function flatten(tokens: readonly Token[]): Token[] {
  return tokens.flatMap((token) => [token, ...flatten(token.inner)]);
}

/** The names that a statement may give a value. Scopes are not told apart. */
function boundBy({ tokens }: Statement): Token[] {
  const all = flatten(tokens);
  if (tokens[0].text === "def" || all.some(({ text }) => text === "lambda")) return all;
  const assigned = tokens.slice(0, tokens.findLastIndex(({ text }) => ASSIGNMENT.test(text)) + 1);
  let isLoopVariable = false;
  const looped = all.filter(({ text }) => (isLoopVariable = text === "for" || (isLoopVariable && text !== "in")));
  return [...flatten(assigned), ...looped];
}

/** The names that the program uses and does not define. */
export function findFreeNames(statements: readonly Statement[]): Token[] {
  const bound = new Set(statements.flatMap(boundBy).map(({ text }) => text));
  return flatten(statements.flatMap(({ tokens }) => tokens)).filter(
    ({ type, text }, index, all) =>
      type === "name" && !bound.has(text) && all[index - 1]?.text !== "." && all[index + 1]?.text !== "=",
  );
}
