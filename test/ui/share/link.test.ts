import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { generateMaze } from '../../../src/maze/generators/generate-maze.ts';
import { InputError } from '../../../src/text/problem.ts';
import { packMaze } from '../../../src/ui/documents/packed-maze.ts';
import { asEmbed, readFragment, writeFragment } from '../../../src/ui/share/link.ts';

const mazeOfSide = (side) => packMaze(generateMaze({ kind: 'wilson', width: side, height: side, seed: 1 }));
const CONTENT = { name: 'récif 🐠', maze: mazeOfSide(21) };
const FRAGMENT = writeFragment(CONTENT);

describe('a link’s fragment', () => {
  it('gives back any JSON, and needs no escaping in an address', () => {
    fc.assert(
      fc.property(fc.jsonValue(), (value) => {
        const fragment = writeFragment(value);
        expect(fragment).toMatch(/^#[\w.-]+$/);
        expect(JSON.stringify(readFragment(fragment))).toBe(JSON.stringify(value));
      }),
      { seed: 1 },
    );
  });

  it('reads the same as an embed, and with a full stop after it', () => {
    expect(readFragment(asEmbed(FRAGMENT))).toEqual(CONTENT);
    expect(readFragment(`${FRAGMENT}.`)).toEqual(CONTENT);
  });

  it('holds a maze of 301 × 301, but not one of 513 × 513', () => {
    const maze = mazeOfSide(301);
    expect(readFragment(writeFragment(maze))).toEqual(maze);
    expect(writeFragment(mazeOfSide(513))).toBeUndefined();
  });

  it('holds the largest maze if that is plain enough', () => {
    const tiles = Uint8Array.from({ length: 2049 * 2049 }, (_, cell) => Number(cell % 4999 === 0));
    const maze = packMaze({ width: 2049, height: 2049, tiles, start: 1 });
    expect(readFragment(writeFragment(maze)).tiles === maze.tiles).toBe(true);
  });

  it('is never written if it would be too large to read', () => {
    expect(writeFragment('a'.repeat(4_000_000))).toBeUndefined();
  });

  it('is never misread after a cut or a changed character', () => {
    for (let at = 1; at < FRAGMENT.length - 3; at++) {
      const changed = FRAGMENT.slice(0, at) + (FRAGMENT[at] === 'A' ? 'B' : 'A') + FRAGMENT.slice(at + 1);
      expect(() => readFragment(FRAGMENT.slice(0, at))).toThrow(/damaged or incomplete/);
      expect(() => readFragment(changed)).toThrow(InputError);
    }
  });

  it('says so if it comes from a later version, whatever follows the version', () => {
    expect(() => readFragment('#v4.?!')).toThrow(/newer version/);
  });

  it('is refused if it inflates past the limit', () => {
    const bomb = Buffer.from(deflateSync(new Uint8Array(20_000_000))).toString('base64url');
    expect(() => readFragment(`#v1.00000000.${bomb}`)).toThrow(/more than the limit of 4,000,000 bytes/);
  });
});
