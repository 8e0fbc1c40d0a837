import { InputError } from '../../text/problem.ts';
import { damaged } from './fields.ts';

/** @throws InputError unless the version is from 1 to the latest that this release can read. */
export function requireKnownVersion(version: number, latest: number): void {
  if (version > latest) throw new InputError('It was made by a later version of Stacked Nemo, and needs that version.');
  if (version < 1) throw damaged('version');
}
