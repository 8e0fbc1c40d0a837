import type { Place } from '../contract/report.ts';

/** The first thing that the compiler refused. */
export interface CompileError {
  readonly message: string;
  /** The nearest line that is the student's. */
  readonly place: Place | undefined;
}

const ERROR = /^(?:.*?:\d+:\d+: |wasm-ld: )?(?:fatal )?error: (.*)$/m;
const PLACE = /^(?:In file included from )?(?:\.?\/)?(.+?):(\d+):/gm;

/** Every line that the first error names: how its file was included, then its own, then what asked for it. */
export function placesIn(stderr: string): Place[] {
  return [...stderr.matchAll(PLACE)].map(([, file = '', line]) => ({ file, line: Number(line) }));
}

export function firstError(stderr: string, isStudents: (file: string) => boolean): CompileError {
  const error = ERROR.exec(stderr);
  if (error === null)
    return { message: 'the code is too large or too deeply nested for the compiler', place: undefined };
  const message = (error[1] ?? '').replaceAll('nemo_tests::', '').replace(/^\d+\.o: /, '');
  const places = [...placesIn(stderr.slice(error.index)), ...placesIn(stderr.slice(0, error.index)).reverse()];
  return { message, place: places.find(({ file }) => isStudents(file)) };
}
