/** Something to tell the user about their file. Lines and columns count from 1, as in an editor. */
export interface Problem {
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
}

/** An error in the user's file or setting, not in our program. It lists every problem that was found. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
  readonly problems: readonly Problem[];

  constructor(problems: string | readonly Problem[]) {
    const list = typeof problems === 'string' ? [{ message: problems }] : problems;
    super(list.map((problem) => formatProblem(problem)).join('\n'));
    this.problems = list;
  }
}

/** What `read` returns, or the InputError that it throws. Any other error is a bug of ours, and is thrown on. */
export function orInputError<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** `file:line:column: message`, less the parts that are not known. */
export function formatProblem({ message, line, column }: Problem, file?: string): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  return place === '' ? message : `${place}: ${message}`;
}

/** `what` is as in `file`, and the limit a whole number of megabytes. */
export function tooLarge(what: string, maxBytes: number): InputError {
  return new InputError(`The ${what} is larger than the limit of ${maxBytes / 2 ** 20} MB.`);
}

/** What to tell the user about whatever was thrown. */
export function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof InputError) return error.problems;
  return [{ message: error instanceof Error ? error.message : String(error) }];
}

/** The same, as one piece of text. */
export function reasonOf(error: unknown): string {
  return problemsOf(error)
    .map((problem) => formatProblem(problem))
    .join(' ');
}
