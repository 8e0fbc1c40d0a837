// Adds to a student's search the calls that write down its lines and name its structures. No edit moves a line.
import type { AnyNode } from 'acorn';
import MagicString from 'magic-string';
import type { Script } from '../../languages/js/source/parse.ts';
import { childrenOf, lineOf, nameOf } from '../../languages/js/source/syntax.ts';
import { TURN } from './files/words.ts';

/** A long tick keeps only its first lines, so that an endless loop fills no memory. */
const writing = (words: string): string => `$lines.length<2000&&$lines.push(${words});`;

const SILENT = /^((Function|Class|Import|Export\w+)Declaration|(Block|Empty)Statement)$/;
const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

const isMade = ({ type }: AnyNode): boolean => type === 'NewExpression' || type === 'ArrayExpression';

/** `names` has the variables that may hold a structure, by their numbers. */
export function addCalls({ code, ast }: Script): { text: string; names: string[] } {
  const output = new MagicString(code);
  const names = [...new Set(namesOfStructures(ast))];

  function visit(node: AnyNode, parent?: AnyNode): void {
    const isListed = Object.values(parent ?? {}).some((part) => Array.isArray(part) && part.includes(node));
    const isTurn = parent !== undefined && LOOP.test(parent.type) && 'body' in parent && parent.body === node;
    const isBody = isTurn || (parent?.type === 'IfStatement' && parent.test !== node);
    const [name = '', value] = (parent && assignmentIn(parent)) ?? [];
    const isWatched = value === node && names.includes(name);

    if (isBody) output.appendLeft(node.start, '{');
    if (isTurn) {
      const swims = /\bswimTo\(/.test(code.slice(node.start, node.end));
      output.appendLeft(node.start, writing(`${swims ? `${TURN},` : ''}${-lineOf(parent)}`));
    }
    if ((isListed || isBody) && /(Statement|Declaration)$/.test(node.type) && !SILENT.test(node.type))
      output.appendLeft(node.start, `;${writing(String(-lineOf(node)))}`);
    if (isWatched) output.appendLeft(node.start, ` $watch(${names.indexOf(name)},${isMade(node)},`);
    for (const child of childrenOf(node)) visit(child, node);
    if (isWatched) output.appendLeft(node.end, ')');
    if (isBody) output.appendLeft(node.end, '}');
  }

  visit(ast);
  return { text: output.toString(), names };
}

function namesOfStructures(node: AnyNode): string[] {
  const [name, value] = assignmentIn(node) ?? [];
  return [...(name && value && isMade(value) ? [name] : []), ...childrenOf(node).flatMap(namesOfStructures)];
}

function assignmentIn(node: AnyNode): [name: string | undefined, value: AnyNode | null | undefined] | undefined {
  if (node.type === 'VariableDeclarator') return [nameOf(node.id), node.init];
  if (node.type === 'PropertyDefinition') return [nameOf(node.key), node.value];
  return node.type === 'AssignmentExpression' ? [nameOf(node.left), node.right] : undefined;
}
