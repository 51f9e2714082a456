// Claude Code's settings are an interface among the types of its SDK.
import { readFileSync } from "node:fs";
import ts from "typescript";
import { either, objectOf, oneOf } from "./table.js";

const { SyntaxKind } = ts;

const KEYWORDS = new Map([
  [SyntaxKind.StringKeyword, "string"],
  [SyntaxKind.NumberKeyword, "number"],
  [SyntaxKind.BooleanKeyword, "boolean"],
]);

function fromMembers(members) {
  // Claude Code passes over a key that it does not know, whether or not the type has room for one.
  const named = members.filter(ts.isPropertySignature);
  if (named.length === 0) return objectOf(members.map(({ type }) => ["*", fromType(type)]));
  return objectOf(
    named.map(({ name: { text }, questionToken, type }) => [
      questionToken ? text : `${text}!`,
      // Hooks have a check of their own.
      text === "hooks" ? "any" : fromType(type),
    ]),
  );
}

function fromType(node) {
  if (ts.isParenthesizedTypeNode(node)) return fromType(node.type);
  if (ts.isUnionTypeNode(node)) return either(node.types.map(fromType));
  if (ts.isArrayTypeNode(node)) return ["list", fromType(node.elementType)];
  if (ts.isTupleTypeNode(node)) return ["list", "any"];
  if (ts.isTypeLiteralNode(node)) return fromMembers(node.members);
  if (ts.isLiteralTypeNode(node) && ts.isStringLiteral(node.literal)) return oneOf([node.literal.text]);
  return KEYWORDS.get(node.kind) ?? "any";
}

function declarationOf(name, folder) {
  const path = `${folder}/@anthropic-ai/claude-agent-sdk/sdk.d.ts`;
  const { statements } = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest);
  return statements.find((node) => node.name?.text === name);
}

export function readClaudeKeys(folder) {
  return fromMembers(declarationOf("Settings", folder).members);
}

export function readClaudeEvents(folder) {
  return declarationOf("HookEvent", folder).type.types.map(({ literal }) => literal.text);
}
