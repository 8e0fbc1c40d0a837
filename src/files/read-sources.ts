import { isScriptName, type SourceFile } from '../languages/source.ts';
import { decodeVerbatim } from '../text/decode.ts';
import { formatNumber } from '../text/plain.ts';
import { InputError, reasonOf } from '../text/problem.ts';
import { refuseRichText } from '../text/rich-text.ts';
import type { LazyFile } from './lazy-file.ts';
import { baseName } from './paths.ts';
import { isStudentWork } from './student-files.ts';

const MAX_SOURCE_FILES = 200;
export const MAX_SOURCE_BYTES = 2 * 2 ** 20;

const kindOf = ([first]: readonly LazyFile[]): string =>
  isScriptName(first?.path ?? '') ? 'TypeScript and JavaScript' : 'C and C++';

/** Judges by the sizes alone, so that nothing is unpacked. @throws InputError */
export function requireWithinLimits(files: readonly LazyFile[]): void {
  if (files.length > MAX_SOURCE_FILES) {
    throw new InputError(
      `There are ${formatNumber(files.length)} ${kindOf(files)} files, and the limit is ${MAX_SOURCE_FILES}.`,
    );
  }
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_SOURCE_BYTES) {
    const largest = files.reduce((a, b) => (b.size > a.size ? b : a));
    throw new InputError(
      `The ${kindOf(files)} files are larger than the limit of ${MAX_SOURCE_BYTES / 2 ** 20} MB. The largest is ${largest.path}.`,
    );
  }
}

export function decodeSource(bytes: Uint8Array): string {
  return decodeVerbatim(bytes).replace(/\r\n?/g, '\n');
}

/** @throws InputError if they are past the limits, or one cannot be read. */
export async function readSources(files: readonly LazyFile[]): Promise<SourceFile[]> {
  requireWithinLimits(files);
  const sources: SourceFile[] = [];
  for (const file of files) {
    // macOS may store an accent apart from its letter, and an #include does not.
    const name = baseName(file.path).normalize();
    try {
      const text = decodeSource(await file.read());
      // Any other file may be a stray that nothing includes.
      if (isStudentWork(name)) refuseRichText(text);
      sources.push({ name, text });
    } catch (error) {
      throw new InputError(`${file.path}: ${reasonOf(error)}`);
    }
  }
  return sources;
}
