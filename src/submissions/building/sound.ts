import type { SourceFile } from '../contract/submission.ts';
import { withoutComments } from '../roles/declarations.ts';
import type { StructureRoles } from '../roles/edition.ts';
import SOUND from './cpp/sound.h?raw';
import { withMacros } from './units.ts';

/**
 * The text to compile in place of a structure's header: a class with its names that is known to work.
 * @param miss what the list's find should give for an item that is not there.
 */
export function soundHeader({ structure, cast }: StructureRoles, { text }: SourceFile, miss: number): string {
  // Other files may lean on these lines.
  const shared =
    withoutComments(text).match(/^[ \t]*(#[ \t]*include.*(\.h|<\w+)[">]|using\s+(namespace\s+)?std\b.*;)/gm) ?? [];
  const names = Object.entries(cast?.methods ?? {}).map(([role, { name }]) => [`NEMO_${role}`, name]);
  const macros = {
    ...Object.fromEntries(names),
    NEMO_CLASS: cast?.declaration.name,
    NEMO_MISS: miss,
    NEMO_IS_STACK: Number(structure === 'stack'),
    NEMO_POP_GIVES_ITEM: Number(cast?.methods.pop?.gives === 'item'),
  };
  return [...shared, `#line 1 "${SOUND_FILE}"`, withMacros(macros, SOUND)].join('\n');
}

/** The file that a sound structure's code says it is in. */
export const SOUND_FILE = 'nemo-sound.h';
