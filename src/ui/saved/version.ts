import { InputError } from '../../text/problem.ts';
import { damaged, recordOf, wholeNumberOf } from './fields.ts';

/** @throws InputError unless the version is from 1 to the latest that this release can read. */
export function requireKnownVersion(version: number, latest: number): void {
  if (version > latest) throw new InputError('It was made by a later version of Stacked Nemo, and needs that version.');
  if (version < 1) throw damaged('version');
}

/**
 * The fields of a stored format that carries its own `version`.
 * @throws InputError if it is damaged, or comes from a later release.
 */
export function versionedRecordOf(saved: unknown, what: string, latest: number): Readonly<Record<string, unknown>> {
  const fields = recordOf(saved, what);
  requireKnownVersion(wholeNumberOf(fields.version, 'version'), latest);
  return fields;
}
