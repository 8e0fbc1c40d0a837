import type { Executable } from '../building/build.ts';
import type { StructureName } from '../contract/roles.ts';
import type { Cast } from '../roles/cast.ts';
import type { Edition, SearchRoles } from '../roles/edition.ts';

/** A list, stack or queue of points that is a member of the player. */
export interface Holder {
  readonly name: string;
  readonly structure: StructureName;
  readonly cast: Cast;
  readonly offset: number;
}

export function holdersOf({ structures }: Edition, { player }: SearchRoles, { layouts }: Executable): Holder[] {
  const typesIn = (className: string): string[] => layouts.get(className)?.map(({ type }) => type) ?? [];
  return (layouts.get(player.fullName) ?? []).flatMap(({ name, type, offset }) => {
    const [, className, itemType = ''] = /^([\w:]+)<([\w:]+)>$/.exec(type) ?? [];
    const { structure, cast } = structures.find((one) => one.cast?.declaration.fullName === className) ?? {};
    return structure && cast && typesIn(itemType).join().startsWith('int,int')
      ? [{ name, structure, cast, offset }]
      : [];
  });
}

/**
 * The frontier is the stack or queue that the constructor puts the start in. Among several, or none, the names decide.
 * @param given its name in the course file.
 */
export function findFrontier(
  holders: readonly Holder[],
  seeded: readonly Holder[],
  given?: string,
): Holder | undefined {
  const merit = (holder: Holder): number =>
    4 * Number(seeded.includes(holder)) +
    2 * Number(/look|brain|front|paper|todo|pending|explor/i.test(holder.name)) +
    Number(!/bt|back|trail|path/i.test(holder.name));
  const candidates = holders.filter(({ structure, name }) => structure !== 'list' && name === (given ?? name));
  return candidates.toSorted((a, b) => merit(b) - merit(a))[0];
}

/** The stack of the way back, in a depth-first search that has just one besides its frontier. */
export function findWay(holders: readonly Holder[], frontier: Holder | undefined): Holder | undefined {
  const others = holders.filter((holder) => holder.structure === 'stack' && holder !== frontier);
  return frontier?.structure === 'stack' && others.length === 1 ? others[0] : undefined;
}
