// The features that scripts need. TypeScript knows whose member a name is.

import ts from "typescript";
import { feature } from "./browsers.js";
import { inCss } from "./css.js";
/** @import { Use } from "./browsers.js" */

/**
 * The names of what declares a member of the standard library, outermost first.
 * @param {ts.Node} node
 * @returns {string[]}
 */
function owners({ parent }) {
  if (!parent) return [];
  const isOwner =
    ts.isInterfaceDeclaration(parent) || ts.isModuleDeclaration(parent) || ts.isVariableDeclaration(parent);
  return [...owners(parent), ...(isOwner ? [parent.name.getText()] : [])].filter((name) => name !== "global");
}

/**
 * The key in MDN's data for a name in TypeScript's library.
 * @param {string[]} path
 * @param {string} name
 */
function keyOf(path, name) {
  const owner = path
    .join(".")
    .replace(/^Readonly|Constructor$|(?<=^Iterator)Object(Constructor)?$/g, "")
    .replace(/^\w+\d+(Clamped)?Array$/, "TypedArray");
  if (owner.startsWith("CSSStyle") && !feature(`api.${owner}.${name}`))
    return `css.properties.${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
  const isGlobal = !owner || owner === "WindowOrWorkerGlobalScope";
  const places = isGlobal
    ? ["api", "api.Window", "javascript.builtins"]
    : [`api.${owner}`, `javascript.builtins.${owner}`];
  const names = [name, `${name}_static`, name.replace(/^on(.*)/, "$1_event")];
  return places.flatMap((place) => names.map((name) => `${place}.${name}`)).find(feature);
}

/**
 * @param {ts.Program} program
 * @returns {(file: string) => Use[]}
 */
export function inScripts(program) {
  const checker = program.getTypeChecker();
  const library = program.getSourceFiles().filter((file) => program.isSourceFileDefaultLibrary(file));
  const interfaces = library.flatMap((file) => file.statements.filter(ts.isInterfaceDeclaration));

  /** MDN lists a member of a mixin, such as `ARIAMixin`, under what includes it. @param {string} name */
  const heirs = (name) =>
    interfaces
      .filter((one) => one.heritageClauses?.[0].types.some((base) => base.getText() === name))
      .map((one) => one.name.text);

  /** @param {ts.Symbol | undefined} symbol */
  function keysOf(symbol) {
    const declaration = symbol?.declarations?.find((one) => library.includes(one.getSourceFile()));
    if (!symbol || !declaration) return [];
    const path = owners(declaration);
    const key = keyOf(path, symbol.name);
    if (key) return [key];
    return heirs(path.join("."))
      .flatMap((heir) => keyOf([heir], symbol.name) ?? [])
      .slice(0, 1);
  }

  /** @type {(node: ts.Node, name: string) => string[]} */
  const member = (node, name) =>
    keysOf(checker.getTypeAtLocation(node).getNonNullableType().getProperty(name));

  /**
   * What a call names in its arguments: options, members, an event, an attribute or a selector.
   * @param {ts.CallExpression} call
   * @param {ts.Identifier | ts.PrivateIdentifier} method
   */
  function inArguments({ expression, arguments: given }, method) {
    const [first] = given;
    const options = given
      .filter(ts.isObjectLiteralExpression)
      .flatMap(({ properties }) => properties.map(({ name }) => name?.getText() ?? ""));
    if (expression.getText() === "Object.assign") return options.flatMap((name) => member(first, name));
    const [key] = keysOf(checker.getSymbolAtLocation(method));
    const keys = options.map((name) => `${key}.options_${name}_parameter`);
    if (!first || !ts.isStringLiteralLike(first)) return keys;
    if (/^(set|toggle)Attribute$/.test(method.text)) return [`html.global_attributes.${first.text}`];
    if (/\.(querySelector(All)?|matches|closest)$/.test(key))
      return inCss(`${first.text} {}`).map(({ key }) => key);
    if (method.text !== "addEventListener") return keys;
    return ts.isPropertyAccessExpression(expression)
      ? member(expression.expression, `on${first.text}`)
      : [`api.Window.${first.text}_event`];
  }

  /** @param {ts.Node} node */
  function keys(node) {
    const { parent } = node;
    if (ts.isClassStaticBlockDeclaration(node)) return ["javascript.classes.static.initialization_blocks"];
    if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text))
      return ["javascript.regular_expressions.lookbehind_assertion"];
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent))
      return member(parent, (node.propertyName ?? node.name).getText());
    if (ts.isNewExpression(node)) return [`api.${node.expression.getText()}.${node.expression.getText()}`];
    if (ts.isCallExpression(node)) {
      const method = ts.isPropertyAccessExpression(node.expression) ? node.expression.name : node.expression;
      return ts.isMemberName(method) ? inArguments(node, method) : [];
    }
    return ts.isIdentifier(node) ? keysOf(checker.getSymbolAtLocation(node)) : [];
  }

  return (file) => {
    const source = program.getSourceFile(file);
    /** @type {Use[]} */
    const uses = [];
    source?.forEachChild(function visit(node) {
      const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      uses.push(...keys(node).map((key) => ({ key, line })));
      node.forEachChild(visit);
    });
    return uses;
  };
}
