import * as v from 'valibot';
import type { Version } from '../../maze/editing/history.ts';
import { readTyped, type TypedText } from '../../maze/editing/typed-text.ts';
import { isSameMaze, type MazeDraft } from '../../maze/maze.ts';
import { writeMaze } from '../../maze/write-maze.ts';
import type { DocumentKind } from '../documents/document.ts';
import { PACKED_MAZE, packMaze } from '../documents/packed-maze.ts';
import { NAME, UNCHECKED, versionUpTo } from '../documents/schema.ts';
import { download } from '../files.ts';
import { mazeFileName } from '../mazes/download-maze.ts';
import { mazeThumbnail } from '../mazes/maze-thumbnail.ts';

const VERSION = 2;
/** The text view takes no text that is longer. */
export const LONGEST_TEXT = 300_000;

const READ_OTHERWISE = {
  message:
    'The picture shows the maze as you saved it, but this version reads the text differently. Editing the text may change other cells too.',
};

const DRAWING = v.object({
  name: NAME,
  content: v.pipe(
    v.object({
      version: versionUpTo(VERSION),
      maze: PACKED_MAZE,
      isEdited: v.boolean(),
      /** As it was typed, with any mistakes. */
      text: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_TEXT))),
      legendQuestion: v.optional(v.string()),
      hasGuessedEnds: v.boolean(),
    }),
    v.transform(({ version: _, maze, text, ...rest }) => ({ ...rest, draft: maze, typed: typedFor(maze, text) })),
  ),
  /** `beside` is the stamp of the maze that was in the Aquarium at the time. */
  view: v.fallback(v.object({ beside: UNCHECKED }), {}),
});

export type Drawing = v.InferOutput<typeof DRAWING>;

export const DRAWING_KIND: DocumentKind<Drawing> = {
  id: 'drawing',
  label: 'Drawing',
  tabs: ['editor'],
  schema: DRAWING,
  thumbnail: ({ content }) => mazeThumbnail(content.draft),
  download: ({ name, content }) => download(mazeFileName(name), content.typed?.text ?? writeMaze(content.draft)),
};

export function contentOfDrawing({ draft, isEdited, typed, legendQuestion, hasGuessedEnds = false }: Version): unknown {
  return { version: VERSION, maze: packMaze(draft), isEdited, text: typed?.text, legendQuestion, hasGuessedEnds };
}

function typedFor(stored: MazeDraft, text: string | undefined): TypedText | undefined {
  if (text === undefined) return undefined;
  // The text view changes other line ends to these, and its text must equal the model's.
  const { draft, typed } = readTyped(text.replace(/\r\n?/g, '\n'));
  // An earlier release may have read the text as another maze. The stored one is kept until the text is edited.
  return draft && !isSameMaze(draft, stored) ? { text: typed.text, errors: [], notes: [READ_OTHERWISE] } : typed;
}
