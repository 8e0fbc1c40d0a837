// Questions about a syntax tree.
import type { AnyNode, Pattern } from 'acorn';

export function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((value): value is AnyNode => typeof value?.type === 'string');
}

export const lineOf = (node: AnyNode): number => node.loc?.start.line ?? 1;

export const isFunction = (node: AnyNode): boolean => /Function(Declaration|Expression)$/.test(node.type);

/** The variables and members that a pattern gives values to. */
export function targetsOf(node: Pattern | AnyNode | null | undefined): AnyNode[] {
  if (!node) return [];
  switch (node.type) {
    case 'ObjectPattern':
      return node.properties.flatMap((property) => targetsOf(property.type === 'Property' ? property.value : property));
    case 'ArrayPattern':
      return node.elements.flatMap(targetsOf);
    case 'AssignmentPattern':
      return targetsOf(node.left);
    case 'RestElement':
      return targetsOf(node.argument);
    case 'ParenthesizedExpression':
      return targetsOf(node.expression);
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id }) => targetsOf(id));
    default:
      return [node];
  }
}

export const namesIn = (pattern: AnyNode | null | undefined): string[] =>
  targetsOf(pattern).flatMap((target) => (target.type === 'Identifier' ? target.name : []));

/** What these statements declare for their own block. */
export function declaredBy(statements: readonly (AnyNode | null | undefined)[]): string[] {
  return statements.flatMap((node): string[] => {
    if (node?.type === 'ExportNamedDeclaration' || node?.type === 'ExportDefaultDeclaration')
      return declaredBy([node.declaration]);
    if (node?.type === 'FunctionDeclaration' || node?.type === 'ClassDeclaration') return namesIn(node.id);
    return node?.type === 'VariableDeclaration' && node.kind !== 'var' ? namesIn(node) : [];
  });
}

/** What `var` declares for a whole function. */
export function hoistedFrom(node: AnyNode): string[] {
  if (node.type === 'VariableDeclaration') return node.kind === 'var' ? namesIn(node) : [];
  return isFunction(node) || /Expression|Class/.test(node.type) ? [] : childrenOf(node).flatMap(hoistedFrom);
}

/** The name that a function or class gets from this place, as in `name = …`, `a.name = …` or `{ name: … }`. */
export function nameOf(node: AnyNode | null | undefined): string | undefined {
  if (node?.type === 'Identifier') return node.name;
  if (node?.type === 'PrivateIdentifier') return `#${node.name}`;
  if (node?.type === 'MemberExpression') return node.computed ? undefined : nameOf(node.property);
  return node?.type === 'Literal' ? String(node.value) : undefined;
}

/** Whether a `?.` in this chain may skip what follows it, which parentheses would change. */
export function maySkip(node: AnyNode): boolean {
  if (node.type === 'MemberExpression') return node.optional || maySkip(node.object);
  return node.type === 'CallExpression' && (node.optional || maySkip(node.callee));
}
