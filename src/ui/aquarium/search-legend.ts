import type { Aquarium } from '../../aquarium/aquarium.ts';
import { nameOfWay } from './chains.ts';

/** What the stage draws of this search. The path has the name that the panel gives it. */
export function searchLegend(aquarium: Aquarium): [string, string][] {
  const { replayer } = aquarium;
  const waiting: [string, string][] = [
    ['target', 'target'],
    ['waiting', 'discovered, waiting'],
  ];
  return [
    ...(replayer.frontier ? waiting : []),
    ['visited', replayer.frontier ? 'discovered, visited' : 'visited'],
    ['path', nameOfWay(replayer)],
    ...specialLegend(aquarium),
    ['ghost', 'your Nemo'],
  ];
}

/** What only some searches draw. */
export function specialLegend({ playback }: Aquarium): [string, string][] {
  return Object.entries(playback.guide.legend ?? {});
}
