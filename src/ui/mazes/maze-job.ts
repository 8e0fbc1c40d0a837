import { transfer } from 'comlink';
import { AmbiguousMazeError, type Question } from '../../maze/ambiguous.ts';
import { readMazeAndSymbols } from '../../maze/formats/read-maze.ts';
import { type GeneratorOptions, generateMaze } from '../../maze/generators/generate-maze.ts';
import { draftOf, type MazeDraft } from '../../maze/maze.ts';
import { SymbolError, type SymbolRoles, type SymbolTable } from '../../maze/symbols.ts';
import { decodeText } from '../../text/decode.ts';
import { type ShownProblem, withExcerpts } from '../../text/excerpt.ts';
import { InputError, type Problem } from '../../text/problem.ts';

/** A maze that was read. With any questions it is only a best guess, and may lack a start or an exit. */
export interface MazeFound {
  readonly draft: MazeDraft;
  readonly format: string;
  readonly notes: readonly Problem[];
  readonly questions: readonly Question[];
  readonly table?: SymbolTable;
}

interface MazeRefused {
  readonly problems: readonly ShownProblem[];
  readonly table?: SymbolTable;
}

/** Plain data, so that it can come back from a worker. */
export type MazeResult = MazeFound | MazeRefused;

/** What may run in a worker. The tiles are handed over from there, and not copied. */
export const MAZE_JOBS = {
  readMaze(input: string | Uint8Array, symbols?: SymbolRoles): MazeResult {
    const result = tryToRead(input, symbols);
    return 'draft' in result ? transfer(result, [result.draft.tiles.buffer]) : result;
  },

  /** @throws InputError */
  generateMaze(options: GeneratorOptions): MazeFound {
    const draft = draftOf(generateMaze(options));
    return transfer({ draft, format: 'aquarium', notes: [], questions: [] }, [draft.tiles.buffer]);
  },
};

function tryToRead(input: string | Uint8Array, symbols?: SymbolRoles): MazeResult {
  try {
    const { maze, format, notes, table } = readMazeAndSymbols(input, { symbols });
    return { draft: draftOf(maze), format, notes, questions: [], table };
  } catch (error) {
    if (error instanceof AmbiguousMazeError) {
      const { draft, format, notes, questions, table } = error;
      return { draft, format, notes, questions, table };
    }
    if (!(error instanceof InputError)) throw error;
    const hasPlaces = error.problems.some(({ line }) => line !== undefined);
    return {
      problems: withExcerpts(error.problems, hasPlaces ? decodeText(input) : ''),
      table: error instanceof SymbolError ? error.table : undefined,
    };
  }
}
