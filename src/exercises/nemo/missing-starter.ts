import { isStudentWork, stemOf } from '../../files/student-files.ts';
import type { Program } from '../../languages/program.ts';
import type { SourceFile } from '../../languages/source.ts';
import { InputError } from '../../text/problem.ts';
import { isPoint } from '../bindings.ts';
import { findWorld } from './detect-api.ts';

/** Its message says what to do on the command line, and `what` only says what is missing. */
export class MissingStarter extends InputError {
  constructor(readonly what: string) {
    super(`${what} Add --starter and the folder that has them.`);
  }
}

/** @throws MissingStarter if the player lacks the files that it was written for. */
export function requireStarter(program: Program, files: readonly SourceFile[]): void {
  const has = (name: string): boolean => files.some((file) => file.name.toLowerCase() === name.toLowerCase());
  const player = program.classes.find(({ name }) => name === 'Player');
  const world = findWorld(program);
  // A missing list, stack or queue is the student's own, and so is a header that only their player.cpp asks for.
  const askers = [...program.missingFiles.keys()].filter((name) =>
    has('player.h') ? program.leftOut.has(name) && /\.h/i.test(name) : stemOf(name) === 'player',
  );
  const ofPlayer = has('player.h') && !world ? ['player.cpp'] : [];
  const headers = [...askers, ...ofPlayer]
    .flatMap((name) => program.missingFiles.get(name) ?? [])
    .filter((name) => !isStudentWork(name) || stemOf(name) === 'player');
  const given = [
    world,
    ...(player?.bases ?? []),
    ...program.classes.filter(
      (type) => isPoint(type) && player?.fields.some((field) => field.type.name.includes(`<${type.name}>`)),
    ),
  ];
  const bodies = given.flatMap((type) =>
    type?.methods.some(({ kind, hasBody }) => kind === 'constructor' && !hasBody)
      ? type.place.file.replace(/\.\w+$/, '.cpp')
      : [],
  );
  const missing = new Set([...headers, ...bodies.filter((name) => !has(name))]);
  if (missing.size > 0) throw new MissingStarter(`The starter's files are missing: ${[...missing].join(', ')}.`);
}
