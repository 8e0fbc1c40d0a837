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

const LINE = /^(?:(In file included from )?(?:\.?\/)?(.+?):(\d+):(?:\d+: )?)?(?:(?:fatal )?(error|note): (.*))?$/;
const ASKED_FOR = /requested here|required here|while (substituting|checking)|^in (call|implicit|defaulted)/;

export function parseDiagnostics(stderr: string): Diagnostic[] {
  const diagnostics: (Diagnostic & { places: Place[]; notes: string[] })[] = [];
  let includes: Place[] = [];
  for (const text of stderr.split('\n')) {
    const [, isInclude, file, line, level, message = ''] = LINE.exec(text) ?? [];
    const places = file ? [{ file, line: Number(line) }] : [];
    if (level === 'error') diagnostics.push({ message, places, includedFrom: includes[0], notes: [] });
    if (level === 'note') diagnostics.at(-1)?.notes.push(message);
    if (level === 'note' && ASKED_FOR.test(message)) diagnostics.at(-1)?.places.push(...places);
    includes = isInclude ? [...includes, ...places] : [];
  }
  return diagnostics;
}
