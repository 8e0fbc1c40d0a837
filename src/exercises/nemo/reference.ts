// Classes that are known to work. They have the student's names, and are built on the standard library, so that the
// product holds no answer to the assignment.
import type { Role } from '../structure/contract.ts';
import type { TestedClass } from '../structure/tested-class.ts';
import CPP from './reference.h?raw';
import SCRIPT from './reference.js?raw';

export function cppReference({ structure, className, methods }: TestedClass, text: string, miss: number): string {
  const macros = Object.entries({
    ...Object.fromEntries(Object.entries(methods).map(([role, method]) => [`NEMO_${role}`, method.name])),
    NEMO_MISS: miss,
    NEMO_IS_STACK: Number(structure === 'stack'),
    NEMO_POP_RETURNS_ITEM: Number(methods.pop?.returns === 'item'),
  });
  // Other files may depend on these lines.
  const shared = text.match(/^[ \t]*(#[ \t]*include.*(\.h|<\w+)[">]|using\s+(namespace\s+)?std\b.*;)/gm) ?? [];
  return [
    ...shared,
    ...macros.map((macro) => `#define ${macro.join(' ')}`),
    CPP.replace('NEMO_CLASS {', `${className} {`),
    ...macros.map(([macro]) => `#undef ${macro}`),
  ].join('\n');
}

export function scriptReference({ structure, className, methods }: TestedClass, _text: string, miss: number): string {
  const facts = { CLASS: className, MISS: miss, IS_STACK: structure === 'stack' };
  return SCRIPT.replace(/^ +NEMO_([a-z]\w+)(:.*\n)/gm, (_, role: Role, rest) =>
    methods[role] ? methods[role].name + rest : '',
  )
    .replace(/NEMO_RETURNS_ITEM\.(\w+)/g, (_, role: Role) => String(methods[role]?.returns === 'item'))
    .replace(/NEMO_(CLASS|MISS|IS_STACK)/g, (_, fact: keyof typeof facts) => String(facts[fact]));
}
