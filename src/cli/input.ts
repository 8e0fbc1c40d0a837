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
  const refusal = new FileError(nameOf(path), tooLarge('file', maxBytes).problems);
  const stats = path === '-' ? undefined : await stat(path).catch(() => undefined);
  if (stats && stats.size > maxBytes) throw refusal;
  // Pipes and devices have no size, so the limit is also held while reading.
  const parsed = await loadBeginning(path, [maxBytes], (bytes) => {
    if (bytes.length > maxBytes) throw refusal;
    return parse(bytes);
  });
  return parsed as T;
}

/**
 * Reads no more of a file than `parse` needs to give an answer. It is asked as soon as there are more bytes than each of
 * `sizes` in turn, or at the end of the file.
 * @throws FileError as `loadFile` does.
 */
export async function loadBeginning<T>(
  path: string,
  sizes: readonly number[],
  parse: (bytes: Uint8Array, size: number) => T | undefined,
): Promise<T | undefined> {
  const source = chunksOf(path);
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for (const size of sizes) {
      while (length <= size) {
        const { value: chunk } = await source.next();
        if (chunk === undefined) break;
        chunks.push(chunk);
        length += chunk.length;
      }
      const parsed = parse(Buffer.concat(chunks), size);
      if (parsed !== undefined) return parsed;
    }
    return undefined;
  } catch (error) {
    throw error instanceof InputError ? new FileError(nameOf(path), error.problems) : error;
  } finally {
    await source.return();
  }
}

async function* chunksOf(path: string): AsyncGenerator<Buffer, void> {
  try {
    yield* path === '-' ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 20 });
  } catch (error) {
    throw new InputError(whyUnreadable(error));
  }
}

/** What the system threw, in words. */
export function whyUnreadable(error: unknown): string {
  const { code = 'unknown cause' } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? `Cannot read the file (${code}).`;
}
