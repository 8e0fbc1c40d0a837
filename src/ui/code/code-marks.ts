import { DOES_NOT_COMPILE } from '../../exercises/report.ts';
import { type Place, samePlace } from '../../languages/source.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { PlacedMark } from './editor/code-panel.ts';
import { testOf } from './running/choice.ts';
import type { Runner } from './running/runner.ts';
import type { Watch } from './watching/watch.ts';

/** The lines to mark in the editor for what is on show, and those to bring into view. */
export function marksOf(
  { outcome, choice, showing, runsProgram }: Runner,
  watch: Watch | undefined,
  { tick, line }: Timeline,
): { marks: PlacedMark[]; follows: readonly Place[] } {
  const report = runsProgram ? undefined : outcome?.findings.report;
  const [failure] = (report && testOf(report, choice)?.failures) ?? [];
  const errors = report?.failures.filter(({ fault }) => fault === 'compile') ?? [showing?.compileError ?? []].flat();
  const [next, crash] = [watch?.nextPlace?.(), watch?.crashPlace(line)];
  const lit = watch?.litPlaces(line) ?? [];
  const isAtFlag = line === undefined && watch?.flags.some((flag) => flag.tick === tick);
  const blamed = crash ?? (isAtFlag || !watch ? (failure ?? showing?.compileError)?.place : undefined);

  const marks: PlacedMark[] = [
    ...errors.flatMap(({ place, message }) =>
      place ? { place, kind: 'faulty' as const, message: message.replace(DOES_NOT_COMPILE, '') } : [],
    ),
    ...(blamed ? [{ place: blamed, kind: 'faulty' as const }] : []),
    // As a function ends, its last line is the place of two steps, and does not run again.
    ...lit.map((place) => ({ place, kind: 'lit' as const, label: watch?.nextPlace && 'just ran' })),
    ...(next ? [{ place: next, kind: 'next' as const, label: 'next' }] : []),
  ];
  // A leak's line is its `new`, but the mistake is where the node is lost.
  const follows = blamed && (crash || failure?.fault !== 'leak') ? [blamed] : next ? [next] : lit;
  return {
    marks: marks.filter(({ place }, i) => marks.findIndex((first) => samePlace(first.place, place)) === i),
    follows,
  };
}
