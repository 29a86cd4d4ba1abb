// The features that scripts use with no fallback. TypeScript says whose member each name is.

import ts from "typescript";
import { usesInStyles } from "./styles.js";
import { data, lack } from "./support.js";

const GUARD = "Do without it, or reach it with ?. where it may be missed.";
const DO_WITHOUT = "The whole script would fail to load, so write it another way.";
const OPTIONS = { allowJs: true, noEmit: true, target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.ESNext, types: [] };
const OWNERS = { IteratorObject: "Iterator", ReadonlyArray: "Array", ReadonlySet: "Set" };
const PATTERNS = {
  "javascript.regular_expressions.lookbehind_assertion": /(?<!\\)\(\?<[=!]/,
  "javascript.regular_expressions.modifier": /(?<!\\)\(\?[ims-]+:/,
  "javascript.builtins.RegExp.unicodeSets": /\/[a-z]*v[a-z]*$/,
};

// Every path that a name has as somebody's member.
const members = new Map();
for (const [root, owners] of [["api", data.api], ["javascript.builtins", data.javascript.builtins]]) {
  for (const [owner, features] of Object.entries(owners)) {
    for (const key of Object.keys(features)) {
      const name = key.replace(/_static$/, "");
      members.set(name, [...(members.get(name) ?? []), `${root}.${owner}.${key}`]);
    }
  }
}

function memberPaths(node, checker) {
  const paths = members.get(node.name.text) ?? [];
  // What was reached with ?. may be missed whole.
  if (node.questionDotToken && ts.isPropertyAccessExpression(node.expression) && memberPaths(node.expression, checker).some(lack)) return [];
  const declarations = checker.getSymbolAtLocation(node.name)?.declarations;
  if (declarations && !declarations[0].getSourceFile().isDeclarationFile) return [];
  const named = (type) => [type.symbol?.name, ...((type.target ?? type).getBaseTypes?.() ?? []).flatMap(named)];
  const owners = [node.expression.getText(), ...named(checker.getNonNullableType(checker.getTypeAtLocation(node.expression)))];
  const own = paths.filter((path) => owners.some((owner) => path.split(".").at(-2) === (OWNERS[owner] ?? owner)));
  if (own.length) return own.slice(0, 1);
  // Of an object whose type is unknown, only a call that is new wherever it occurs can be told.
  return ts.isCallExpression(node.parent) && node.parent.expression === node && paths.every(lack) ? paths.slice(0, 1) : [];
}

function usesIn(source, checker) {
  const uses = [];
  function visit(node) {
    const use = (path, advice = DO_WITHOUT) => uses.push({ line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1, path, advice });
    const isGuarded = node.parent?.questionDotToken && node.parent.expression === node;
    const called = ts.isCallOrNewExpression(node) && node.expression.getText();
    const query = called && called.endsWith("matchMedia") && node.arguments[0].text;
    if (ts.isPropertyAccessExpression(node) && !isGuarded) for (const path of memberPaths(node, checker)) use(path, GUARD);
    if (ts.isIdentifier(node) && node.parent.expression === node) {
      const isOurs = checker.getSymbolAtLocation(node)?.declarations?.some((each) => each.getSourceFile() === source && each !== node);
      if (!isOurs) for (const root of ["api", "api.Window", "javascript.builtins"]) use(`${root}.${node.text}`, GUARD);
    }
    if (ts.isRegularExpressionLiteral(node)) for (const [path, sign] of Object.entries(PATTERNS)) if (sign.test(node.text)) use(path);
    if (ts.isClassStaticBlockDeclaration(node)) use("javascript.classes.static.initialization_blocks");
    if (ts.isImportAttributes(node)) use("javascript.statements.import.import_attributes");
    if (called === "FormData" && node.arguments?.length > 1) use("api.FormData.FormData.submitter", "Append its name and value.");
    if (query) for (const { path, advice } of usesInStyles(`@media ${query} {}`)) use(path, advice);
    ts.forEachChild(node, visit);
  }
  visit(source);
  return uses;
}

// Reading them together is quicker, and follows their imports. It gives a function from a file to its uses.
export function usesInScripts(files) {
  const program = ts.createProgram(files, OPTIONS);
  return (file) => usesIn(program.getSourceFile(file), program.getTypeChecker());
}
