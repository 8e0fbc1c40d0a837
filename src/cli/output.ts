import { createColors } from 'picocolors';
import { plain } from '../text/plain.ts';
import { formatProblem, type Problem } from '../text/problem.ts';

/** The exit statuses: it ran, the verdict is negative, or the usage or a file is wrong. */
export const OK = 0;
export const NEGATIVE = 1;
export const BAD_INPUT = 2;

export const useColor: boolean = process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
export const colors = createColors(useColor);

/** A line of results. Users' text must have been through `plain`. */
export function print(line = ''): void {
  process.stdout.write(`${line}\n`);
}

/** For long results: waits for the reader, so that a slow pipe does not fill the memory, and ends if it has left. */
export function write(text: string): Promise<void> {
  return new Promise((resolve) =>
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) =>
      error?.code === 'EPIPE' ? process.exit() : resolve(),
    ),
  );
}

/** One object on one line. JSON escapes most control characters; this escapes the rest. */
export function printJson(value: object): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  print(JSON.stringify(value).replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, escaped));
}

export function printErrors(problems: readonly (Problem | string)[], file = 'nemo', prefix = ''): void {
  for (const each of problems) {
    const problem = typeof each === 'string' ? { message: each } : each;
    process.stderr.write(`${plain(formatProblem({ ...problem, message: prefix + problem.message }, file))}\n`);
  }
}

export function printNotes(notes: readonly (Problem | string)[], file = 'nemo'): void {
  printErrors(notes, file, 'note: ');
}
