import type { Place } from '../../source.ts';

/** One error of Clang's, with its notes. */
export interface Diagnostic {
  readonly message: string;
  /** Its own line, and then the lines that asked for the template that it is in, the nearest first. */
  readonly places: readonly Place[];
  /** The line of the outermost file that included its file. */
  readonly includedFrom: Place | undefined;
  readonly notes: readonly string[];
}

const LINE =
  /^(?:(In file included from )?(?:\.?\/)?(.+?):(\d+):(?:\d+: )?)?(?:(?:fatal )?(error|warning|note): (.*))?$/;
const ASKED_FOR = /requested here|required here|while (substituting|checking)|^in (call|implicit|defaulted)/;

/** Of the warnings that `WARNINGS` turns on, only this one counts as an error. With g++, such a number would fit. */
export const TOO_LARGE_FOR_LONG =
  /^implicit conversion .* to (?:'[^']*' \(aka )?'(?:const )?long'\)? (?:changes value from -?\d{10,} to|is undefined)/;
export const WARNINGS = ['constant', 'literal'].map(
  (kind) => `#pragma clang diagnostic warning "-W${kind}-conversion"`,
);

export function parseDiagnostics(stderr: string): Diagnostic[] {
  const diagnostics: (Diagnostic & { places: Place[]; notes: string[] })[] = [];
  let includes: Place[] = [];
  let latest: (typeof diagnostics)[number] | undefined;
  for (const text of stderr.split('\n')) {
    const [, isInclude, file, line, level, message = ''] = LINE.exec(text) ?? [];
    const places = file ? [{ file, line: Number(line) }] : [];
    if (level === 'error' || level === 'warning') {
      latest = { message, places, includedFrom: includes[0], notes: [] };
      if (level === 'error' || TOO_LARGE_FOR_LONG.test(message)) diagnostics.push(latest);
    }
    if (level === 'note') latest?.notes.push(message);
    if (level === 'note' && ASKED_FOR.test(message)) latest?.places.push(...places);
    includes = isInclude ? [...includes, ...places] : [];
  }
  return diagnostics;
}
