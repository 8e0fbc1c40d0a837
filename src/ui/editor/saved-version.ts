import type { Version } from '../../maze/editing/history.ts';
import { readTyped } from '../../maze/editing/typed-text.ts';
import { isSameMaze, NO_CELL, WALL } from '../../maze/maze.ts';
import type { Origin } from '../../timeline/origin.ts';
import { damaged, flagOf, recordOf, textOf } from '../saved/fields.ts';
import { type PackedMaze, packMaze, readMazeName, unpackMaze } from '../saved/packed-maze.ts';

/** No text that the text view takes is longer. */
export const LONGEST_TEXT = 300_000;

const READ_OTHERWISE = { message: 'The picture is the maze as you saved it. Editing the text may change more of it.' };

interface SavedVersion {
  readonly name: string;
  readonly maze: PackedMaze;
  readonly isEdited: boolean;
  /** As it was typed, mistakes and all. */
  readonly text: string | undefined;
  readonly legendQuestion: string | undefined;
  readonly hasGuessedEnds: boolean;
}

export function saveVersion(version: Version): SavedVersion {
  const { name, draft, isEdited, typed, legendQuestion, hasGuessedEnds = false } = version;
  return { name, maze: packMaze(draft), isEdited, text: typed?.text, legendQuestion, hasGuessedEnds };
}

/** @throws InputError if it is damaged. */
export function readVersion(saved: unknown, origin: Origin): Version {
  const fields = recordOf(saved, 'edit');
  const draft = unpackMaze(fields.maze);
  if (draft.start !== NO_CELL && draft.tiles[draft.start] === WALL) throw damaged('maze’s start');
  const text = fields.text === undefined ? undefined : textOf(fields.text, 'maze’s text');
  if (text !== undefined && text.length > LONGEST_TEXT) throw damaged('maze’s text');
  // The text view would turn other line ends into these, and then never agree with the model.
  const reading = text === undefined ? undefined : readTyped(text.replace(/\r\n?/g, '\n'));
  // An earlier release may have read the text as another maze. The stored one stands until the text is edited.
  const isReadOtherwise = reading?.draft !== undefined && !isSameMaze(reading.draft, draft);
  return {
    origin,
    name: readMazeName(fields.name),
    draft,
    isEdited: flagOf(fields.isEdited, 'edit'),
    typed: isReadOtherwise ? { text: reading.typed.text, errors: [], notes: [READ_OTHERWISE] } : reading?.typed,
    legendQuestion: fields.legendQuestion === undefined ? undefined : textOf(fields.legendQuestion, 'question'),
    hasGuessedEnds: flagOf(fields.hasGuessedEnds, 'edit'),
  };
}
