import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InputError, type Problem, tooLarge } from '../text/problem.ts';

/** An InputError that knows which file it is about. */
export class FileError extends InputError {
  readonly file: string;

  constructor(file: string, problems: string | readonly Problem[]) {
    super(problems);
    this.file = file;
  }
}

const REASONS: Record<string, string> = {
  ENOENT: 'File not found.',
  ENOTDIR: 'File not found.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'Cannot read the file: permission denied.',
};

/** What messages call a file argument. */
export function nameOf(path: string): string {
  return path === '-' ? 'stdin' : path;
}

/**
 * Reads a file, or standard input for `-`, and hands its bytes to `parse`.
 * @throws FileError if it cannot be read, is larger than `maxBytes`, or `parse` throws an InputError.
 */
export async function loadFile<T>(path: string, maxBytes: number, parse: (bytes: Uint8Array) => T): Promise<T> {
  try {
    return parse(await readBytes(path, maxBytes));
  } catch (error) {
    throw error instanceof InputError ? new FileError(nameOf(path), error.problems) : error;
  }
}

async function readBytes(path: string, maxBytes: number): Promise<Uint8Array> {
  try {
    if (path !== '-' && (await stat(path)).size > maxBytes) throw tooLarge('file', maxBytes);
    // Pipes and devices have no size, so the limit is also held while reading.
    const source = path === '-' ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 20 });
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of source as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxBytes) throw tooLarge('file', maxBytes);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(whyUnreadable(error));
  }
}

/** What the system threw, in words. */
export function whyUnreadable(error: unknown): string {
  const { code = 'unknown cause' } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? `Cannot read the file (${code}).`;
}
