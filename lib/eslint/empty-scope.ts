import type { Scope } from "eslint";

// Shared by all files. No file refers to a global, so which ones are declared makes no difference.
const globals = new Map<string, Scope.Variable>();

/**
 * The scope of a document that has no variables. Left to itself, ESLint analyzes every tree for scopes and declares
 * each JavaScript global in it anew, which costs a quarter of the time that an idle parser takes.
 */
export function createEmptyScopeManager(program: object): Scope.ScopeManager {
  const scope = {
    type: "global",
    block: program,
    isStrict: true,
    functionExpressionScope: false,
    upper: null,
    childScopes: [],
    set: globals,
    variables: [],
    references: [],
    through: [],
    implicit: { set: new Map(), variables: [], left: [] },
  } as unknown as Scope.Scope;
  scope.variableScope = scope;

  return {
    scopes: [scope],
    globalScope: scope,
    acquire: (node) => (node === program ? scope : null),
    getDeclaredVariables: () => [],
    addGlobals(names) {
      for (const name of names) {
        if (!globals.has(name)) globals.set(name, { name, scope, identifiers: [], references: [], defs: [] });
      }
    },
  };
}
