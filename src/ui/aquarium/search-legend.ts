import type { Aquarium } from '../../aquarium/aquarium.ts';
import { nameOfWay } from './chains.ts';

/** What the stage draws of this search. The rope has the name that the panel gives it. */
export function searchLegend(aquarium: Aquarium): [string, string][] {
  const { player } = aquarium;
  const waiting: [string, string][] = [
    ['target', 'target'],
    ['waiting', 'discovered, waiting'],
  ];
  return [
    ...(player.frontier ? waiting : []),
    ['visited', player.frontier ? 'discovered, visited' : 'visited'],
    ['rope', nameOfWay(player)],
    ...specialLegend(aquarium),
    ['ghost', 'your Nemo'],
  ];
}

/** What only some searches draw. */
export function specialLegend({ playback }: Aquarium): [string, string][] {
  return Object.entries(playback.guide.legend ?? {});
}
