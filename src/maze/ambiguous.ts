import { InputError, type Problem } from '../text/problem.ts';
import { EXIT, type MazeDraft, NO_CELL } from './maze.ts';
import type { SymbolTable } from './symbols.ts';

type Unsettled = 'start' | 'exit' | 'legend';

/** Something that a file leaves open. Its message names no flag, so the page can show it. */
export interface Question extends Problem {
  readonly about: Unsettled;
}

const ADVICE: Record<Unsettled, string> = {
  start: 'Set the start with --start x,y.',
  exit: 'Set the exit with --exit x,y.',
  legend: 'Set the wall symbol with --wall C.',
};

/** A question for each end that the draft lacks. */
export function askForEnds({ start, tiles }: MazeDraft): (Question & { readonly about: 'start' | 'exit' })[] {
  return (['start', 'exit'] as const)
    .filter((end) => (end === 'start' ? start === NO_CELL : tiles.lastIndexOf(EXIT) < 0))
    .map((end) => ({ about: end, message: `The maze has no ${end}.` }));
}

/** The question with the flag that answers it. */
export function withAdvice({ about, message, ...place }: Question): Problem {
  return { ...place, message: `${message} ${ADVICE[about]}` };
}

/** The file is a grid, but the user has to say where the ends are or which symbol is wall. */
export class AmbiguousMazeError extends InputError {
  override readonly name: string = 'AmbiguousMazeError';
  /** The best guess. It may lack a start or an exit. */
  readonly draft: MazeDraft;
  readonly format: string;
  readonly notes: readonly Problem[];
  readonly table: SymbolTable | undefined;

  constructor(
    /** The same as `problems`, without the advice on flags. */
    readonly questions: readonly Question[],
    { draft, format, notes, table }: Pick<AmbiguousMazeError, 'draft' | 'format' | 'notes' | 'table'>,
  ) {
    super(questions.map(withAdvice));
    this.draft = draft;
    this.format = format;
    this.notes = notes;
    this.table = table;
  }
}
