import { nameOfPart, type Submission } from '../exercises/nemo/rules.ts';
import { type Exhibit, type Failure, type Report, TO_DO } from '../exercises/report.ts';
import { formatNumber, plain, shorten, wrap } from '../text/plain.ts';

export interface CodeLine {
  readonly number: number;
  readonly text: string;
  readonly isAtFault: boolean;
}

const LINES_AROUND = 2;
const LONGEST_LINE = 160;

/** The words for each `fault` whose own name would not tell a student what went wrong. */
const FAULT_WORDS: Readonly<Record<string, string>> = {
  leak: 'memory leak',
  endless: 'the code runs too long',
  'exit-status': 'wrong exit status',
  'stops-early': 'Nemo stops too early',
  'runs-on': 'Nemo keeps going after the search should end',
  wall: 'Nemo swims into a wall',
  idle: 'Nemo does not move',
  jump: 'Nemo jumps to a cell that is not next to him',
  'wrong-cell': 'Nemo moves to the wrong cell',
  'final-state': 'Nemo ends in the wrong state',
  'neighbour-order': 'Nemo tries the neighbors in the wrong order',
  queue: 'Nemo visits cells in a queue’s order, not a stack’s',
};

/** What kind of thing went wrong, as in `wrong result` or `Nemo stops too early`. */
export function describeFault({ part, fault }: Pick<Failure, 'part' | 'fault'>): string {
  if (fault !== 'mode') return FAULT_WORDS[fault] ?? fault.replaceAll('-', ' ');
  return part === 'teleport' ? 'Nemo swims back, but should teleport' : 'Nemo teleports, but should swim back';
}

/** As in `List: crash (list.h, line 71)`. */
export function headlineOf({ part, fault, message, place, tick }: Failure): string {
  const details = [
    ...(place ? [`${plain(place.file)}, line ${place.line}`] : []),
    ...(tick === undefined ? [] : [`tick ${formatNumber(tick)}`]),
  ];
  const where = details.length > 0 ? ` (${details.join(', ')})` : '';
  // A method that cannot be recognized has this fault too, and no line.
  if (fault === 'compile' && /^No .* was found\.$/.test(message)) return `${nameOfPart(part)}: something is missing`;
  if (fault === 'compile' && place === undefined) return 'The tests cannot be built';
  const toDo = TO_DO.exec(message)?.[1];
  if (toDo !== undefined) return toDo + where;
  if (fault === 'compile') return `Compile error${where}`;
  // These words already say which of the two searches it is.
  return (fault === 'mode' ? '' : `${nameOfPart(part)}: `) + describeFault({ part, fault }) + where;
}

/** A compile error fails each part that it stops, and is shown once. */
export function failuresToShow({ failures }: Report): Failure[] {
  const wordsOf = (failure: Failure): string => headlineOf(failure) + failure.message;
  return failures.filter((failure, i) => failures.findIndex((other) => wordsOf(other) === wordsOf(failure)) === i);
}

/** The student's line with those around it, made plain and without the indent that they share. */
export function codeAround({ place }: Pick<Failure, 'place'>, { files }: Submission): CodeLine[] {
  const lines = files.find(({ name }) => name.toLowerCase() === place?.file.toLowerCase())?.text.split('\n');
  if (place === undefined || lines?.[place.line - 1] === undefined) return [];
  const first = Math.max(1, place.line - LINES_AROUND);
  const shown = lines
    .slice(first - 1, place.line + LINES_AROUND)
    .map((text, i) => ({ number: first + i, text: text.replaceAll('\t', '    '), isAtFault: first + i === place.line }))
    .filter(({ text, isAtFault }) => isAtFault || text.trim() !== '');
  const indent = Math.min(...shown.map(({ text }) => text.search(/\S|$/)));
  return shown.map((line) => ({ ...line, text: plain(shorten(line.text.slice(indent).trimEnd(), LONGEST_LINE)) }));
}

export function exhibitLines({ title, lines }: Exhibit): string[] {
  return [...wrap(title), ...lines.map((line) => `    ${plain(line)}`)];
}

/** All about a failure but its headline, as plain lines. `stress` may color the line at fault. */
export function explainFailure(
  failure: Failure,
  submission: Submission,
  stress = (line: string): string => line,
): string[] {
  const code = codeAround(failure, submission);
  const { related } = failure;
  const width = String(code.at(-1)?.number).length;
  return joinBlocks([
    wrap(failure.message),
    code.map(({ number, text, isAtFault }) => {
      const line = `${String(number).padStart(width)} | ${text}`;
      return isAtFault ? stress(`> ${line}`) : `  ${line}`;
    }),
    wrap(failure.cause ?? ''),
    wrap(related ? `See also ${related.place.file}:${related.place.line}, ${related.label}.` : ''),
    ...failure.exhibits.map(exhibitLines),
  ]);
}

/** With a blank line between each two. */
export const joinBlocks = (blocks: readonly (readonly string[])[]): string[] =>
  blocks.filter((block) => block.length > 0).flatMap((block, i) => (i === 0 ? block : ['', ...block]));
