import type { Place } from '../contract/report.ts';
import type { SourceFile } from '../contract/submission.ts';
import { withoutComments } from '../roles/declarations.ts';

/** The first thing that the compiler refused. */
export interface CompileError {
  readonly message: string;
  /** The nearest line that is the student's. */
  readonly place: Place | undefined;
  /** What the compiler's message is likely to hide. */
  readonly cause?: string;
}

const ERROR = /^(?:.*?:\d+:\d+: |wasm-ld: )?(?:fatal )?error: (.*)$/m;
const PLACE = /^(?:In file included from )?(?:\.?\/)?(.+?):(\d+):/gm;

/** Every line that the first error names: how its file was included, then its own, then what asked for it. */
export function placesIn(stderr: string): Place[] {
  return [...stderr.matchAll(PLACE)].map(([, file = '', line]) => ({ file, line: Number(line) }));
}

export function firstError(stderr: string, files: readonly SourceFile[]): CompileError {
  const error = ERROR.exec(stderr);
  if (error === null)
    return { message: 'the code is too large or too deeply nested for the compiler', place: undefined };
  const message = (error[1] ?? '')
    .replaceAll('nemo_tests::', '')
    .replace(/^\d+\.o: /, '')
    .replace(/^undefined symbol: vtable for (\w+)/, 'a virtual method of $1 is declared but has no body');
  const places = [...placesIn(stderr.slice(error.index)), ...placesIn(stderr.slice(0, error.index)).reverse()];
  const fileOf = (place?: Place): SourceFile | undefined => files.find(({ name }) => name === place?.file);
  const place = places.find(fileOf);
  const file = fileOf(place);
  return { message, place, cause: file && unevenBraces(file) };
}

/** A brace that is missing shows as some other error, further down. */
function unevenBraces({ name, text }: SourceFile): string | undefined {
  const code = withoutComments(text).replace(/"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g, '');
  const [opening, closing] = ['{', '}'].map((brace) => code.split(brace).length - 1);
  return opening === closing
    ? undefined
    : `${name} has ${opening} of { and ${closing} of }. Look above this line for the one without its partner.`;
}
