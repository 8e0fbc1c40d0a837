import { parser } from '@lezer/cpp';

/** A piece of one line, that a test of a variable can swap for other code while the program runs. */
export interface Site {
  readonly kind: 'statement' | 'condition' | 'value' | 'local' | 'member' | 'gap';
  readonly from: number;
  readonly to: number;
  readonly code: string;
  /** For the initializer of a local variable or a member: its name, and all that there is to remove to leave it unset. */
  readonly variable?: { readonly name: string; readonly from: number; readonly to: number };
  /** For a `delete`, the gap before the statement above it. */
  readonly earlier?: Site;
  readonly returnsReference?: boolean;
  /** The first and last line of its function or, outside any, its own line. */
  readonly lines: readonly [number, number];
}

const STATEMENTS = /^(Expression|Return|Break|Continue|Throw|Goto)Statement$/;
const SCALAR = /^(?!const |auto)(int |bool |[\w<>]+ ?\*)/;

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

/** The sites of a file, in order. No two overlap. */
export function sitesOf(text: string): Site[] {
  const sites: Site[] = [];
  const codeOf = ({ from, to }) => text.slice(from, to);
  const add = (kind, node, extra = {}, { from, to } = node) => {
    let owner = node;
    while (owner && owner.name !== 'FunctionDefinition') owner = owner.parent;
    const lines = [lineAt(text, (owner ?? node).from), lineAt(text, (owner ?? node).to)];
    const returnsReference = Boolean(owner?.getChild('ReferenceDeclarator'));
    sites.push({ kind, from, to, code: codeOf({ from, to }), lines, returnsReference, ...extra });
    return sites.at(-1);
  };

  const addInitializer = (node, declaration) => {
    const value = node.lastChild;
    if (/^(Initializer|Argument)List$/.test(value.name)) {
      for (const item of value.getChildren('Expression')) add('value', item);
      return;
    }
    const name = /\w+$/.exec(codeOf(value.prevSibling))?.[0];
    const isAlone = declaration.getChildren('InitDeclarator').length <= 1 && declaration.parent.name !== 'ForStatement';
    const kind = node === declaration ? 'member' : 'local';
    if (!isAlone || !SCALAR.test(codeOf(declaration))) add('value', value);
    else add(kind, value, { variable: { name, from: value.prevSibling.to, to: value.to } });
  };

  const visit = (node) => {
    const [code, parent] = [codeOf(node), node.parent];
    const isSimple = !/\n|\[[&=\w]*\]\(/.test(code);
    const isExpression = node.type.is('Expression') || node.name === 'CommaExpression';
    if (isSimple && STATEMENTS.test(node.name)) {
      const [, deleted] = /^delete(?:\[\])? (\w+);/.exec(code) ?? [];
      const above = node.prevSibling;
      const isRead = deleted && parent.name === 'CompoundStatement' && codeOf(above).includes(`${deleted}->`);
      const earlier = isRead ? add('gap', above, {}, { from: above.from, to: above.from }) : undefined;
      add('statement', node, { earlier });
    } else if (isExpression && parent?.name === 'ConditionClause' && parent.parent.name !== 'SwitchStatement') {
      add('condition', node);
    } else if (isExpression && parent?.name === 'ForStatement') {
      const isCondition = /;\s*$/.test(text.slice(0, node.from)) && text[node.to] === ';';
      add(isCondition ? 'condition' : 'value', node);
    } else if (isSimple && node.name === 'InitDeclarator') {
      addInitializer(node, parent);
    } else if (node.name === 'FieldDeclaration' && /^[^(]* = (nullptr|0);$/.test(code)) {
      addInitializer(node, node);
    } else if (node.name === 'FieldInitializer' && /\((nullptr|NULL|0)\)$/.test(code)) {
      const name = codeOf(node.firstChild);
      const [from, to] = node.nextSibling ? [node.from, node.to + 2] : [node.from - 2, node.to];
      add('member', node.lastChild.firstChild.nextSibling, { variable: { name, from, to } });
    } else {
      for (let child = node.firstChild; child; child = child.nextSibling) visit(child);
    }
  };
  visit(parser.parse(text).topNode);
  return sites.sort((a, b) => a.from - b.from || a.to - b.to);
}
