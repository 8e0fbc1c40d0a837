import { InputError } from '../../text/problem.ts';
import { missingIncludes, withIncluded } from '../building/includes.ts';
import { definesMethodOf, playerFileOf } from '../building/units.ts';
import type { SourceFile } from '../contract/submission.ts';
import { type Edition, isHeader, stemOf } from '../roles/edition.ts';
import { isStudentWritten } from '../roles/student-files.ts';

/** @throws InputError if there is nothing to test, or if the player lacks the files that it was written for. */
export function requireStarter(files: readonly SourceFile[], { classes, structures, search }: Edition): void {
  const player = playerFileOf(files);
  if (!player && !search) {
    if (structures.length > 0) return;
    throw new InputError('There is no submission here: no player.cpp, and no list, stack or queue.');
  }
  const world = files.filter(({ name }) => search && stemOf(name) === stemOf(search.world.declaration.place.file));
  const used = withIncluded([...(player ? [player] : []), ...world], files);
  // A student's own file that is missing is their fault, and the compiler says so. The player's header is given.
  const isGiven = (name: string): boolean => !isStudentWritten(name) || (stemOf(name) === 'player' && isHeader(name));
  const headers = used.flatMap((file) => missingIncludes(file, files)).filter(isGiven);
  const bodies = [
    search?.world.declaration,
    search?.actor.declaration,
    ...classes.filter((one) => search && isPointOf(search, one.name)),
  ]
    .filter((one) => one !== undefined)
    .filter(
      ({ name, methods }) =>
        name !== 'Player' &&
        methods.some(({ hasBody }) => !hasBody) &&
        !files.some((file) => definesMethodOf(name, file)),
    )
    .map(({ place }) => place.file.replace(/\.\w+$/, '.cpp'));

  // With the player and the world both here, a header that is missing is only a wrong include.
  const missing = [
    ...new Set([
      ...(search && bodies.length === 0 && search.actor.declaration !== search.player ? [] : headers),
      ...bodies,
    ]),
  ];
  if (missing.length > 0) {
    throw new InputError(
      `The starter's files are missing: ${missing.join(', ')}. Give the folder that has them with --starter.`,
    );
  }
}

function isPointOf({ actor }: NonNullable<Edition['search']>, className: string): boolean {
  return actor.methods.position?.result === className;
}
