// What a student reads beside the code: the project's README, and the points of its assignment.
import { nameOfPart, PARTS } from '../exercises/nemo/rules.ts';
import { COURSE } from '../exercises/program/course-tests.ts';
import { baseName } from '../files/paths.ts';
import { decodeSource } from '../files/read-sources.ts';
import { pointsOfTests, sumOfPoints } from '../grading/marks.ts';
import type { PointsTable } from '../grading/own-grade.ts';
import type { SourceFile } from '../languages/source.ts';
import type { Handout } from './handout.ts';
import { bytesOf, type Original } from './originals.ts';
import type { Project } from './project.ts';

const isReadme = (path: string): boolean => /^readme(\.(md|markdown|txt))?$/i.test(baseName(path));

/** A README may be long, and is asked for after every edit. */
const decoded = new WeakMap<Original, SourceFile>();

/** The one that can be edited, or else the one nearest the top of the folder, or else the assignment's. */
export function readmeOf({ files, originals, handout }: Project): SourceFile | undefined {
  const among = (some: readonly SourceFile[] = []): SourceFile | undefined => some.find(({ name }) => isReadme(name));
  const [kept] = originals.filter(({ path }) => isReadme(path)).sort((a, b) => a.path.length - b.path.length);
  if (kept && !decoded.has(kept)) decoded.set(kept, { name: baseName(kept.path), text: decodeSource(bytesOf(kept)) });
  return among(files) ?? (kept && decoded.get(kept)) ?? among(handout?.starter);
}

/**
 * What each part is worth, and last the total.
 * Undefined if the course file sets no points, since they then depend on what the tests find in the starter.
 */
export function pointsOnOffer({ course, rules, hidden }: Handout): PointsTable['rows'] | undefined {
  if (course?.points === undefined) return undefined;
  const all = Object.entries({ ...course.points, ...pointsOfTests([...(rules.tests ?? []), ...hidden]) });
  const rowOf = (title: string, entries: typeof all): PointsTable['rows'] => {
    const worth = sumOfPoints(entries.map(([, points]) => points));
    return worth > 0 ? [{ title, points: String(worth) }] : [];
  };
  const titleOf = (part: string): string =>
    part === COURSE && hidden.length > 0 ? `${nameOfPart(part)}, ${hidden.length} of them hidden` : nameOfPart(part);
  const parts = PARTS.flatMap((part) =>
    rowOf(
      titleOf(part),
      all.filter(([key]) => key.split('.')[0] === part),
    ),
  );
  return [...parts, ...rowOf('Total', all)];
}
