import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MazeEditor } from '../../../src/maze/editing/maze-editor.ts';
import { EXIT, NO_CELL, OPEN, WALL } from '../../../src/maze/maze.ts';
import { fewestMoves, SEEDED } from '../../support/mazes.ts';
import { drag, editorOf, rowsOf, untouched } from './support.ts';

describe('a stroke', () => {
  it('paints and erases around the ends', () => {
    const editor = editorOf('  S E  ');
    expect(drag(editor, 'wall', [0, 0], [6, 0])).toEqual(['XXSXEXX']);
    expect(drag(editor, 'erase', [5, 0], [1, 0])).toEqual(['X S E X']);
  });

  it('leaves no gap, however fast: Nemo can swim along an erased line', () => {
    const place = fc.tuple(fc.nat(19), fc.nat(19));
    fc.assert(
      fc.property(place, place, (from, to) => {
        const solid = { width: 20, height: 20, tiles: new Uint8Array(400).fill(WALL), start: NO_CELL };
        const editor = new MazeEditor(untouched(solid));
        drag(editor, 'erase', from, to);
        const tiles = editor.draft.tiles.slice();
        const moves = Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]);
        expect(tiles.filter((tile) => tile === OPEN).length).toBe(moves + 1);
        tiles[to[1] * 20 + to[0]] = EXIT;
        expect(fewestMoves({ ...solid, tiles, start: from[1] * 20 + from[0] })).toBe(moves);
      }),
      SEEDED,
    );
  });

  it.each(['wall', 'erase', 'start', 'exit'])(
    'carries an end with the %s tool, and harms no wall on the way',
    (tool) => {
      expect(drag(editorOf('SXX E'), tool, [0, 0], [1, 0], [2, 0], [3, 0])).toEqual([' XXSE']);
      expect(drag(editorOf('S XXE'), tool, [4, 0], [3, 0], [2, 0])).toEqual(['S EX ']);
    },
  );

  it('never drops one end on another', () => {
    expect(drag(editorOf('S  E'), 'wall', [0, 0], [2, 0], [3, 0])).toEqual(['  SE']);
    expect(drag(editorOf('SE E'), 'wall', [3, 0], [1, 0], [0, 0])).toEqual(['SE E']);
  });

  it('moves the start, and adds and removes exits, by clicks', () => {
    const editor = editorOf('SX XE');
    expect(drag(editor, 'start', [1, 0])).toEqual([' S XE']);
    expect(drag(editor, 'exit', [3, 0])).toEqual([' S EE']);
    expect(drag(editor, 'wall', [4, 0])).toEqual([' S EE']);
    expect(drag(editor, 'exit', [4, 0])).toEqual([' S E ']);
    expect(drag(editor, 'erase', [3, 0])).toEqual([' S   ']);
  });

  it('shows while it is under way, and leaves no trace if it is cancelled or changes nothing', () => {
    const editor = editorOf('SX  E');
    editor.beginStroke('wall', { x: 2, y: 0 });
    expect(editor.text).toBe('SXX E\n');
    editor.cancelStroke();
    drag(editor, 'wall', [1, 0]);
    expect(rowsOf(editor.draft)).toEqual(['SX  E']);
    expect(editor.canUndo).toBe(false);
  });
});
