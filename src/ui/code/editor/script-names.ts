// What TypeScript or JavaScript declares, read from its syntax tree alone, so that half-written code will do.
import type { SyntaxNode, Tree } from '@lezer/common';

export interface Declaration {
  readonly name: string;
  readonly kind: 'variable' | 'property' | 'method' | 'class' | 'text';
  /** The class or interface of which it is a member. */
  readonly owner?: string;
  readonly isPrivate?: boolean;
  /** The class of its value or of its result, if the code says. */
  readonly type?: string;
  /** Its parameters and its type, as they are written. */
  readonly detail?: string;
  readonly node: SyntaxNode;
}

const PROPERTY_NAMES = ['PropertyDefinition', 'PrivatePropertyDefinition'];

export class ScriptNames {
  readonly declarations: Declaration[] = [];

  constructor(
    private readonly text: string,
    tree: Tree,
  ) {
    tree.iterate({ enter: ({ node }) => void this.declarations.push(...this.declaredBy(node)) });
  }

  textOf(node: SyntaxNode | null | undefined): string | undefined {
    return node ? this.text.slice(node.from, node.to) : undefined;
  }

  /** The class or interface that a node is in. */
  ownerOf(node: SyntaxNode | null): string | undefined {
    if (!node) return undefined;
    if (!/^(Class|Interface)Declaration$/.test(node.name)) return this.ownerOf(node.parent);
    return this.textOf(node.getChild('VariableDefinition') ?? node.getChild('TypeDefinition'));
  }

  /** The class of an expression's value, where the `known` declarations tell. */
  typeOf(node: SyntaxNode | null | undefined, known: readonly Declaration[]): string | undefined {
    if (!node) return undefined;
    if (node.name === 'this') return this.ownerOf(node);
    if (node.name === 'NewExpression') return /^new\s+(\w+)/.exec(this.textOf(node) ?? '')?.[1];
    if (node.name === 'CallExpression' || node.name === 'PostfixExpression') return this.typeOf(node.firstChild, known);
    if (node.name === 'MemberExpression') {
      const [owner, name] = [this.typeOf(node.firstChild, known), this.textOf(node.lastChild)];
      return known.find((one) => owner && one.owner === owner && one.name === name && one.type)?.type;
    }
    const name = this.textOf(node);
    const variable = this.declarations.findLast(
      (one) => one.kind === 'variable' && one.name === name && (valueAfter(one.node) ?? one.node).to <= node.from,
    );
    return variable && (variable.type ?? this.typeOf(valueAfter(variable.node), known));
  }

  private declaredBy(node: SyntaxNode): Declaration[] {
    const [name = '', parent] = [this.textOf(node), node.parent?.name];
    if (node.name === 'LiteralType' && /^['"]/.test(name)) return [{ name: name.slice(1, -1), kind: 'text', node }];
    const isField = /^this\.#?\w+$/.test(name) && node.name === 'MemberExpression' && valueAfter(node);
    const isMember = PROPERTY_NAMES.includes(node.name) && name !== 'constructor' && parent !== 'Property';
    if (!isField && !isMember && node.name !== 'VariableDefinition') return [];
    if (parent === 'ClassDeclaration') return [{ name, kind: 'class', node }];

    const parameters = node.nextSibling?.name === 'ParamList' ? node.nextSibling : undefined;
    const next = (parameters ?? node).nextSibling;
    const annotation = next?.name === 'TypeAnnotation' ? this.textOf(next) : undefined;
    const value = valueAfter(node);
    const facts = {
      type: /\w+/.exec(annotation ?? '')?.[0] ?? (value?.name === 'NewExpression' ? this.typeOf(value, []) : undefined),
      detail: (this.textOf(parameters) ?? '') + (annotation ?? ''),
      node,
    };
    const isMarked = node.prevSibling?.name === 'Privacy' || node.prevSibling?.name === 'readonly';
    const member: Declaration = {
      ...facts,
      name: name.replace(/^this\./, ''),
      kind: parameters ? 'method' : 'property',
      owner: this.ownerOf(node),
      isPrivate: name.includes('#') || /^pr/.test(this.textOf(node.parent?.getChild('Privacy')) ?? ''),
    };
    if (isField || isMember) return [member];
    return [{ ...facts, name, kind: 'variable' }, ...(isMarked ? [member] : [])];
  }
}

/** The expression after the `=` that follows a name. */
function valueAfter(name: SyntaxNode): SyntaxNode | undefined {
  const next = name.nextSibling?.name === 'TypeAnnotation' ? name.nextSibling.nextSibling : name.nextSibling;
  return (next?.name === 'Equals' && next.nextSibling) || undefined;
}
