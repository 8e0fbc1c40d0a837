import type { Direction } from '../../../grid/direction.ts';
import type { Point } from '../../../grid/point.ts';
import { compile } from '../../../robots/compile.ts';
import { detectLanguage } from '../../../robots/detect.ts';
import type { LanguageId } from '../../../robots/machine/program.ts';
import { placeRobot, refill, resize, setBeepers, toggleWall } from '../../../robots/world/edit.ts';
import type { Goal } from '../../../robots/world/goal.ts';
import { MAX_SOURCE_BYTES, requireSize } from '../../../robots/world/limits.ts';
import { type Robot, World } from '../../../robots/world/world.ts';
import { looksLikeWorld, readGoal, writeWorld } from '../../../robots/worlds/index.ts';
import { decodeText } from '../../../text/decode.ts';
import { quotingErrors, withExcerpts } from '../../../text/excerpt.ts';
import { InputError, orInputError, type Problem } from '../../../text/problem.ts';
import { type PackedProgram, packProgram } from './packed-program.ts';

export type WorldEdit =
  | { readonly at: Point; readonly walls: readonly Direction[] }
  | { readonly at: Point; readonly count: number }
  | { readonly robot: Partial<Robot> }
  | { readonly width: number; readonly height: number }
  | { readonly contents: Pick<World, 'robot' | 'beepers'>; readonly expected: Omit<Goal, 'world'> };

export type Compiled = { readonly language: LanguageId } & (
  | { readonly program: PackedProgram }
  | { readonly problems: readonly Problem[] }
);

/** A world or a goal. A goal is a world with more to it, so both are read as goals. */
export interface WorldFile {
  readonly text: string;
  /** Once the text has been read. */
  contents?: Goal;
}

export interface WorldFound extends Required<WorldFile> {
  readonly notes: readonly Problem[];
}

export interface ProgramFound {
  readonly source: string;
  readonly language: LanguageId | undefined;
}

/** What may run in a worker. */
export const ROBOT_JOBS = {
  compileRobot(source: string, fallback: LanguageId): Compiled {
    const language = detectLanguage(source) ?? fallback;
    const program = orInputError(() => compile(source, { fallback }));
    if (program instanceof InputError) return { language, problems: withExcerpts(program.problems, source) };
    return { language, program: packProgram(program) };
  },

  /** For a file that may be a program or a world. `isMeantAsWorld` decides if nothing in it does. */
  openRobotFile(bytes: Uint8Array, isMeantAsWorld: boolean): WorldFound | ProgramFound {
    const text = decodeText(bytes);
    // Worlds have comments too, so those do not make it a program.
    const isCode = (): boolean => detectLanguage(text.replace(/^[ \t]*#.*/gm, '')) !== undefined;
    return looksLikeWorld(text) || (isMeantAsWorld && !isCode()) ? readWorld(text) : asProgram(text);
  },

  readWorld,

  /** `extension` is that of the world's file. */
  editWorld(before: World, edit: WorldEdit, extension: string): WorldFound {
    const world = applyEdit(revive(before), edit);
    const expected = 'expected' in edit ? edit.expected : {};
    return { text: writeWorld(world, expected, extension), contents: { ...expected, world }, notes: [] };
  },
};

function readWorld(text: string): WorldFound {
  const { goal, notes } = quotingErrors(text, readGoal);
  return { text, contents: goal, notes };
}

/** A world that has crossed to or from a worker has its fields, but has lost its methods. */
export function revive(world: World): World {
  return Object.setPrototypeOf(world, World.prototype);
}

/** A program with mistakes still opens, since the editor is where they are fixed. */
function asProgram(source: string): ProgramFound {
  requireSize('program', source, MAX_SOURCE_BYTES);
  if (source.trim() === '') throw new InputError('The file is empty.');
  if (source.includes('\0')) throw new InputError('This is not a text file, so it is neither a program nor a world.');
  return { source: source.replace(/\r\n?/g, '\n'), language: detectLanguage(source) };
}

function applyEdit(world: World, edit: WorldEdit): World {
  if ('walls' in edit) return edit.walls.reduce((edited, side) => toggleWall(edited, edit.at, side), world);
  if ('count' in edit) return setBeepers(world, edit.at, edit.count);
  if ('robot' in edit) return placeRobot(world, edit.robot);
  return 'contents' in edit ? refill(world, edit.contents) : resize(world, edit.width, edit.height);
}
