import { InputError } from '../../text/problem.ts';
import { definesMethodOf, playerFileOf } from '../building/units.ts';
import type { SourceFile } from '../contract/submission.ts';
import { type Edition, type SearchRoles, stemOf } from '../roles/edition.ts';
import { missingIncludes, withIncluded } from '../roles/includes.ts';
import { isStudentWritten } from '../roles/student-files.ts';

/** Its message says what to do on the command line, and `what` only says what is missing. */
export class MissingStarter extends InputError {
  constructor(readonly what: string) {
    super(`${what} Give the folder that has them with --starter.`);
  }
}

/** @throws InputError if there is nothing to test, or if the player lacks the files that it was written for. */
export function requireStarter(files: readonly SourceFile[], { classes, structures, search }: Edition): void {
  const player = playerFileOf(files);
  if (!player && !search) {
    if (structures.length > 0) return;
    throw new InputError('There is no submission here: no player.cpp, and no list, stack or queue.');
  }
  const missing = search ? missingParts(files, search, classes) : missingHeaders(player ? [player] : [], files);
  if (missing.length > 0) throw new MissingStarter(`The starter's files are missing: ${missing.join(', ')}.`);
}

/** A missing list, stack or queue is the student's own, and is left for the compiler to report. */
function missingHeaders(roots: readonly SourceFile[], files: readonly SourceFile[]): string[] {
  const names = withIncluded(roots, files).flatMap((file) => missingIncludes(file, files));
  return [...new Set(names)].filter((name) => !isStudentWritten(name) || stemOf(name) === 'player');
}

/** With the player and the world both here: what the starter's files include, and the bodies of their classes. */
function missingParts(
  files: readonly SourceFile[],
  { actor, world }: SearchRoles,
  classes: Edition['classes'],
): string[] {
  const given = files.filter(
    ({ name }) => stemOf(name) === stemOf(world.declaration.place.file) || /^player\.h/i.test(name),
  );
  const point = classes.filter(({ name }) => name === actor.methods.position?.result);
  const bodiless = [world.declaration, actor.declaration, ...point].filter(
    ({ name, methods }) =>
      name !== 'Player' &&
      methods.some(({ hasBody }) => !hasBody) &&
      !files.some((file) => definesMethodOf(name, file)),
  );
  return [...missingHeaders(given, files), ...bodiless.map(({ place }) => place.file.replace(/\.\w+$/, '.cpp'))];
}
