import type { Type } from '../../../languages/types.ts';
import { isPoint } from '../../bindings.ts';
import type { Subject } from '../../structure/contract.ts';

/** A list, stack or queue of points that is a member of the player. */
export interface Container extends Pick<Subject, 'structure' | 'methods'> {
  readonly name: string;
}

/** @param fields the player's, each of which may be a container or point to one */
export function containersAmong(
  fields: readonly { name: string; type: Type }[],
  structures: readonly Subject[],
): Container[] {
  return fields.flatMap(({ name, type: declared }) => {
    const type = declared.kind === 'pointer' ? declared.target : declared;
    const subject =
      type.kind === 'class' &&
      (isPoint(type.typeArguments[0]) || type.typeArguments[0]?.kind === 'unknown') &&
      structures.find(({ className }) => className === type.className);
    if (!subject) return [];
    // A recording carries these to the page, so they are plain data.
    const methods = Object.entries(subject.methods).map(([role, { name, takes, returns }]) => [
      role,
      { name, takes, returns },
    ]);
    return { name, structure: subject.structure, methods: Object.fromEntries(methods) };
  });
}

/**
 * The frontier is the stack or queue that the constructor puts the start in. Among several, or none, the names decide.
 * @param given its name in the course file.
 */
export function findFrontier(
  containers: readonly Container[],
  seeded: readonly Container[],
  given?: string,
): Container | undefined {
  const merit = (container: Container): number =>
    4 * Number(seeded.includes(container)) +
    2 * Number(/look|brain|front|paper|todo|pending|explor/i.test(container.name)) +
    Number(!/bt|back|trail|path/i.test(container.name));
  const candidates = containers.filter(({ structure, name }) => structure !== 'list' && name === (given ?? name));
  return candidates.toSorted((a, b) => merit(b) - merit(a))[0];
}

export const algorithmOf = (frontier: Container): 'bfs' | 'dfs' => (frontier.structure === 'queue' ? 'bfs' : 'dfs');

/** The stack of the way back, in a depth-first search that has just one besides its frontier. */
export function findWay(containers: readonly Container[], frontier: Container | undefined): Container | undefined {
  const others = containers.filter((container) => container.structure === 'stack' && container !== frontier);
  return frontier?.structure === 'stack' && others.length === 1 ? others[0] : undefined;
}
