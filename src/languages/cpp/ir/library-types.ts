import { alignmentOf, alignUp, arrayOf, type Container, type CppType, pointerTo, simple } from './cpp-types.ts';
import type { MetadataNode } from './metadata.ts';

const CONTAINERS: readonly (readonly [RegExp, Container['kind']])[] = [
  [/^vector<(?!bool>)/, 'vector'],
  [/^deque</, 'deque'],
  [/^list</, 'list'],
  [/^(multi)?(set|map)</, 'tree'],
  [/^unordered_/, 'hash'],
];

/** A class of the library as a student thinks of it: by what it holds, and not by its members. */
export function libraryType(node: MetadataNode, name: string, typeArguments: () => CppType[]): CppType {
  const size = node.number('size') / 8;
  if (node.text('identifier') === '_ZTSN10nemo_tests4ItemE') return simple('item', 'int', 8, { form: 'item' });
  if (name === 'string') return simple('string', name, 12, { form: 'string' });
  const [, kind] = CONTAINERS.find(([pattern]) => pattern.test(name)) ?? [];
  const isKnown = kind ?? /^((unique|shared|weak)_ptr|pair|array|stack|(priority_)?queue)</.test(name);
  const [first, second] = isKnown ? typeArguments() : [];
  if (first === undefined || (first.size === 0 && !name.includes('_ptr<') && first.kind !== 'class'))
    return simple('unknown', name, size, { form: 'opaque' });

  const template = name.slice(0, name.indexOf('<'));
  if (template.endsWith('_ptr'))
    return { ...pointerTo(first.layout.form === 'array' ? first.layout.element : first), name, size };
  if (template === 'array') return { ...arrayOf(first, size / first.size), name };
  if (template === 'pair' && second) return pairOf(first, second);
  // A stack or a queue is the container inside it.
  if (kind === undefined) return simple('unknown', name, size, second?.layout ?? { form: 'opaque' });
  const element = template.endsWith('map') && second ? pairOf(first, second) : first;
  return simple('unknown', name, size, { form: 'container', kind, element });
}

function pairOf(first: CppType, second: CppType): CppType {
  const offset = alignUp(first.size, alignmentOf(second));
  const members = [
    { name: 'first', type: first, offset: 0 },
    { name: 'second', type: second, offset },
  ];
  const size = alignUp(offset + second.size, Math.max(alignmentOf(first), alignmentOf(second)));
  return simple('unknown', `pair<${first.name}, ${second.name}>`, size, { form: 'record', members });
}
