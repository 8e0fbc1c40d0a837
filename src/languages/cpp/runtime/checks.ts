// What makes a use of memory an error, and how it is put to the student.
import { countOf, formatNumber } from '../../../text/plain.ts';
import { nullIn } from '../../choose.ts';
import type { RelatedPlace, RunError } from '../../run-error.ts';
import { nameLine } from '../../source.ts';
import { targetOf } from '../../values.ts';
import type { CppType } from '../ir/cpp-types.ts';
import { LONG_IS_SHORT, type Site, UNSET_BYTE, UNSET_WORD, type Variable } from '../ir/sites.ts';
import { TABLE_BYTES } from '../toolchain/compiler.ts';
import type { Block } from './blocks.ts';
import type { Machine } from './machine.ts';
import { type CppSlot, slotOf } from './slots.ts';

/** A field or an element is at most this far from the null or unset pointer that it is reached through. */
const REACH = 2 ** 16;
const FREES = { new: 'delete', 'new[]': 'delete[]', malloc: 'free' } as const;

export function overflowError(machine: Machine): RunError {
  const depth = formatNumber(machine.frames.length);
  return machine.error(
    'stack-overflow',
    `overflows the call stack, with ${depth} calls in progress. Look for a recursive function that never reaches its base case`,
  );
}

const isUnset = (address: number): boolean => Math.abs(address - (UNSET_WORD >>> 0)) < REACH;
const withArticle = (name: string): string => `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;

/** Undefined if `size` bytes at `address`, which was computed from `base`, may be used. */
export function accessError(
  machine: Machine,
  site: Site,
  base: number,
  address: number,
  size: number,
): RunError | undefined {
  const { blocks } = machine;
  let block = blocks.at(base);
  // A pointer may be moved out of its array, as long as it is not used there.
  if (block === undefined || (base > block.end && address !== base)) block = blocks.at(address);
  if (size === 0) return undefined;
  if (block === undefined) {
    if (Math.min(base, address) > TABLE_BYTES && address + size <= blocks.start) return undefined;
    if (base < REACH)
      return machine.error('null', follows(site, `is ${nullIn(site.place.file)}`, 'follows a null pointer'));
    if (isUnset(base))
      return machine.error(
        'uninitialized',
        follows(site, 'was never given a value', 'follows a pointer that was never given a value'),
      );
    return machine.error(
      'out-of-bounds',
      follows(site, 'points to no object', 'uses memory that does not belong to it'),
    );
  }
  if (block.lifetime !== 'live') return staleError(machine, site, block);
  if (address < block.address || address + size > block.end) return boundsError(machine, site, block, address, size);
  if (block.region !== 'heap' || !blocks.isSpare(address + size - 1)) return undefined;
  return machine.error('out-of-bounds', `${verbOf(site)} past the last item of a vector`);
}

function follows({ through }: Site, which: string, otherwise: string): string {
  if (through === 'this') return `is called on an object that ${which.replace(/^points to .*? that /, '')}`;
  return through ? `follows ${through}, which ${which}` : otherwise;
}

/** As in `a Node`. */
function nameBlock(machine: Machine, block: Block): string {
  const type = slotOf(machine, block)?.type;
  if (type === undefined) return 'a block';
  return type.layout.form === 'array' ? 'an array' : withArticle(type.name.replace(/<.*/, ''));
}

function staleError(machine: Machine, site: Site, block: Block): RunError {
  const object = slotOf(machine, block);
  const { freedAt } = block;
  if (block.lifetime === 'freed' && !block.form && freedAt?.expression) {
    const [owner, line] = [freedAt.expression, nameLine(freedAt.place, site.place)];
    const gone = `memory that ${owner} released on ${line}`;
    const rule = 'An iterator, pointer or reference is no longer valid once its item has been moved or removed';
    const related = { place: freedAt.place, label: `where ${owner} released it` };
    return machine.error('freed', `${follows(site, `points to ${gone}`, `uses ${gone}`)}. ${rule}`, {
      related,
      object,
    });
  }
  if (block.lifetime === 'freed') {
    const freed = `${nameBlock(machine, block)} that ${howFreed(block, site)}`;
    const related = block.freedAt && { place: block.freedAt.place, label: `where it was ${pastOf(block)}` };
    const does =
      site.through === 'this'
        ? `uses ${site.expression ?? 'a member'}, but its own object is ${freed}`
        : follows(site, `points to ${freed}`, `uses ${freed}`);
    return machine.error('freed', does, { related, object });
  }
  const { variable, site: home } = block;
  const local = `${variable ? `${variable.name}, a local variable` : 'a temporary value'} of ${home?.function.name ?? 'another function'}()`;
  const related =
    variable && 'place' in variable
      ? { place: variable.place as Site['place'], label: `where ${variable.name} is declared` }
      : undefined;
  const gone = `${local} that no longer exists`;
  return machine.error(
    'dangling',
    site.through === 'this' ? `uses ${gone}` : follows(site, `refers to ${gone}`, `uses ${gone}`),
    { related, object },
  );
}

const pastOf = ({ form }: Block): string => (form === 'malloc' ? 'freed' : 'deleted');

function howFreed(block: Block, site: Site): string {
  const { freedAt } = block;
  return freedAt
    ? `${freedAt.function.name}() ${pastOf(block)} on ${nameLine(freedAt.place, site.place)}`
    : `was ${pastOf(block)}`;
}

function verbOf({ callee, isWrite, expression }: Site): string {
  if (callee) return `makes ${callee.slice(1).replace(/^_Z.*/, 'the library')} write`;
  return `${isWrite ? 'writes' : 'reads'} ${expression ? `${expression},` : 'memory'}`;
}

/** Undefined if a string that the library put at `address` ends within its array, or if that is no member of an object. */
export function textError(machine: Machine, site: Site, address: number): RunError | undefined {
  const { bytes } = machine.blocks;
  const block = machine.blocks.at(address);
  const isText = ({ layout }: CppType): boolean => layout.form === 'array' && layout.element.layout.form === 'char';
  const array = block && (block.variable ?? block.type) && slotOf(machine, block)?.find(address, isText);
  const around = array?.parent?.type.layout;
  // An array of one is an old way to write one of any length.
  if (!array || !isText(array.type) || array.type.size < 2 || around?.form !== 'record') return undefined;
  const isInUnion = around.members.filter(({ offset }) => offset === 0).length > 1;
  const held = bytes.subarray(address, address + array.type.size);
  if (isInUnion || array.address !== address || held.includes(0) || held.includes(UNSET_BYTE)) return undefined;
  const room = `It has room for ${countOf(held.length - 1, 'character')} and the closing '\\0'`;
  return machine.error('out-of-bounds', `${verbOf(site)} past the end of ${array.name}. ${room}`, { object: array });
}

export function arithmeticError(machine: Machine, { operator }: Site, a: bigint, b: bigint): RunError {
  const exact = operator === '+' ? a + b : operator === '-' ? a - b : a * b;
  const problem =
    exact === BigInt.asIntN(64, exact) ? `an int. ${LONG_IS_SHORT}` : 'a long long, the largest kind of signed integer';
  const sum = `${a} ${operator} ${b}`.replace('+ -', '- ');
  return machine.error('out-of-bounds', `computes ${sum}, which overflows ${problem}`);
}

/** Where a variable or an object that was never given a value comes from. */
export function originOf(machine: Machine, expression = ''): RelatedPlace | undefined {
  const [name, index] = expression.split('[');
  const named = machine.slotNamed(name);
  const { block } = ((index && targetOf(named?.read())) || named || {}) as Partial<CppSlot>;
  const { place, isParameter, name: declared } = (block?.variable ?? {}) as Partial<Variable>;
  if (place) return isParameter ? undefined : { place, label: `where ${declared} is declared` };
  return block?.form && block.site && { place: block.site.place, label: 'where it was allocated' };
}

export function boundsError(machine: Machine, site: Site, block: Block, address: number, size: number): RunError {
  const { variable, site: home, form } = block;
  const side = address < block.address ? 'before the start' : 'past the end';
  const origin =
    home && !variable
      ? `the block that ${form ?? 'the library'} allocated on ${nameLine(home.place, site.place)}`
      : undefined;
  const needs =
    address < block.address ? '' : `, but this needs at least ${formatNumber(address + size - block.address)}`;
  const does = `${verbOf(site)} ${side} of ${variable?.name ?? origin ?? 'an object'}. It has ${countOf(block.size, 'byte')}${needs}`;
  const related = origin && home ? { place: home.place, label: 'where it was allocated' } : undefined;
  return machine.error('out-of-bounds', does, { related, object: slotOf(machine, block) });
}

export function indexError(
  machine: Machine,
  { through = 'an array', operator }: Site,
  index: number,
  length: number,
): RunError {
  if (operator)
    return machine.error('out-of-bounds', `shifts a number of ${length} bits by ${index}. ${LONG_IS_SHORT}`);
  return machine.error('out-of-bounds', `uses index ${index} of ${through}, whose indexes go from 0 to ${length - 1}`);
}

/** Undefined if what `address` points to may be freed there, and in that way. */
export function freeingError(machine: Machine, site: Site, address: number): RunError | undefined {
  const [block, frees] = [machine.blocks.at(address), FREES[site.form ?? 'malloc']];
  const does = `${frees === 'free' ? 'frees' : 'deletes'} ${site.expression ?? 'a pointer'}, which`;
  if (isUnset(address)) return machine.error('uninitialized', `${does} was never given a value`);
  if (block?.region !== 'heap') {
    const what = block?.variable ? `points to the variable ${block.variable.name}` : 'points to nothing on the heap';
    return machine.error(
      'bad-free',
      `${does} ${what}. Use ${frees} only on memory that came from ${site.form ?? 'malloc'}`,
    );
  }
  const object = slotOf(machine, block);
  if (block.lifetime === 'freed') {
    const related = block.freedAt && { place: block.freedAt.place, label: `where it was first ${pastOf(block)}` };
    return machine.error(
      'double-free',
      `${does} points to ${nameBlock(machine, block)} that ${howFreed(block, site)} already`,
      { related, object },
    );
  }
  if (!block.form || !block.site || !site.form || block.form === site.form) return undefined;
  const related = { place: block.site.place, label: 'where it was allocated' };
  const came = `came from ${block.form} on ${nameLine(block.site.place, site.place)}`;
  return machine.error(
    'bad-free',
    `uses ${frees} on ${site.expression ?? 'a pointer'}, which ${came}. Use ${FREES[block.form]} instead`,
    { related, object },
  );
}

/** libc++ says what failed as in `vector[] index out of bounds` or `front() called on an empty vector`. */
export function libraryError(machine: Machine, message: string): RunError {
  const reason = message.replace(/^.* failed: /s, '').trim();
  const container = machine.studentsSite?.expression;
  if (/index|bounds/.test(reason))
    return machine.error('out-of-bounds', `uses an index that is outside ${container ?? 'a container'}`);
  if (/empty/.test(reason))
    return machine.error('out-of-bounds', `takes an item from ${container ?? 'a container'}, which is empty`);
  return machine.error('out-of-bounds', `uses ${container ?? 'the library'} incorrectly: ${reason}`);
}
