import type { AnyNode } from 'acorn';
import type { Script } from './parse.ts';
import { childrenOf, declaredBy, lineOf, nameOf, namesIn } from './syntax.ts';

/** An `import`, an `export … from` or a `require`. */
export interface Import {
  readonly path: string;
  readonly line: number;
  readonly names: readonly string[];
}

export function importsIn(node: AnyNode): Import[] {
  const isRequire =
    node.type === 'CallExpression' && node.callee.type === 'Identifier' && node.callee.name === 'require';
  const source = isRequire ? node.arguments[0] : 'source' in node ? node.source : undefined;
  if (source?.type !== 'Literal') return childrenOf(node).flatMap(importsIn);
  const specifiers = node.type === 'ImportDeclaration' ? node.specifiers : [];
  const names = specifiers.flatMap((one) =>
    one.type === 'ImportNamespaceSpecifier'
      ? []
      : one.type === 'ImportSpecifier'
        ? `${nameOf(one.imported)}`
        : 'default',
  );
  return [{ path: String(source.value), line: lineOf(node), names }];
}

/** Undefined if only running it would tell. */
export function exportsOf({ ast, code }: Script): string[] | undefined {
  if (/\bexports\b/.test(code) || ast.body.some(({ type }) => type === 'ExportAllDeclaration')) return undefined;
  return ast.body.flatMap((node): string[] => {
    if (node.type === 'ExportDefaultDeclaration') return ['default'];
    if (node.type !== 'ExportNamedDeclaration') return [];
    const listed = node.specifiers.map(({ exported }) => `${nameOf(exported)}`);
    return [...listed, ...declaredBy([node]), ...namesIn(node.declaration)];
  });
}
