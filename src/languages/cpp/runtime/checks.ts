// What makes a use of memory an error, and how it is put to the student.
import { countOf, formatNumber } from '../../../text/plain.ts';
import type { RunError } from '../../run-error.ts';
import { nameLine } from '../../source.ts';
import { LONG_IS_SHORT, type Site, UNSET_WORD } from '../ir/sites.ts';
import { TABLE_BYTES } from '../toolchain/compiler.ts';
import type { Block } from './blocks.ts';
import type { Machine } from './machine.ts';
import { slotOf } from './slots.ts';

/** A field or an element is at most this far from the null or unset pointer that it is reached through. */
const REACH = 2 ** 16;
const FREES = { new: 'delete', 'new[]': 'delete[]', malloc: 'free' } as const;

export function overflowError(machine: Machine): RunError {
  const depth = formatNumber(machine.frames.length);
  return machine.error(
    'stack-overflow',
    `overflows the call stack, with ${depth} calls under way. Look for a recursion that never reaches its base case`,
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
      return machine.error(
        'null',
        follows(site, `is ${/\.c$/i.test(site.place.file) ? 'NULL' : 'nullptr'}`, 'follows a null pointer'),
      );
    if (isUnset(base))
      return machine.error(
        'uninitialized',
        follows(site, 'was never given a value', 'follows a pointer that was never given a value'),
      );
    return machine.error('out-of-bounds', follows(site, 'points to no object', 'uses memory that is not its own'));
  }
  if (block.lifetime !== 'live') return staleError(machine, site, block);
  return address >= block.address && address + size <= block.end
    ? undefined
    : boundsError(machine, site, block, address, size);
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

export function boundsError(machine: Machine, site: Site, block: Block, address: number, size: number): RunError {
  const { variable, site: home, form } = block;
  const side = address < block.address ? 'before the start' : 'past the end';
  const verb = site.callee
    ? `has ${site.callee.slice(1).replace(/^_Z.*/, 'the library')} write`
    : `${site.isWrite ? 'writes' : 'reads'} ${site.expression ?? 'memory'},`;
  const origin =
    home && !variable
      ? `the block that ${form ?? 'the library'} made on ${nameLine(home.place, site.place)}`
      : undefined;
  const needs =
    address < block.address ? '' : `, and this needs at least ${formatNumber(address + size - block.address)}`;
  const does = `${verb} ${side} of ${variable?.name ?? origin ?? 'an object'}. That has ${countOf(block.size, 'byte')}${needs}`;
  const related = origin && home ? { place: home.place, label: 'where it was allocated' } : undefined;
  return machine.error('out-of-bounds', does, { related, object: slotOf(machine, block) });
}

export function indexError(
  machine: Machine,
  { through = 'an array', isShift }: Site,
  index: number,
  length: number,
): RunError {
  if (isShift) return machine.error('out-of-bounds', `shifts a number of ${length} bits by ${index}. ${LONG_IS_SHORT}`);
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
      `${does} ${what}. Only what came from ${site.form ?? 'malloc'} may be given to ${frees}`,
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
    `uses ${frees} on ${site.expression ?? 'a pointer'}, which ${came}. That needs ${FREES[block.form]}`,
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
  return machine.error('out-of-bounds', `uses ${container ?? 'the library'} wrongly: ${reason}`);
}
