import type { Maze } from '../maze/maze.ts';
import { costOfRoute } from '../maze/moves.ts';
import type { Scenario } from '../maze/scenarios.ts';
import type { SearchSettings } from '../searches/catalog.ts';
import { SearchRun } from '../searches/search-run.ts';
import { settingsFor } from './settings.ts';

export interface ScenarioResult {
  /** Null if no route was found. */
  readonly cost: number | null;
  readonly pops: number;
  /** Whether that is the published cost. */
  readonly agrees: boolean;
}

/**
 * Searches the scenario's maze with diagonals, teleporting and without sharks.
 * @throws InputError if the search cannot do that on this map.
 */
export function runScenario(
  maze: Maze,
  scenario: Scenario,
  { algorithm, order }: Partial<SearchSettings>,
): ScenarioResult {
  const run = new SearchRun(maze, settingsFor(maze, { algorithm, order, teleport: true, diagonal: true }));
  while (run.step());
  const route = run.route();
  const cost = route && costOfRoute(maze, route);
  return {
    cost,
    pops: run.pops,
    agrees: cost !== null && agreesWith(scenario, cost),
  };
}

export function agreesWith({ cost: published, tolerance }: Scenario, cost: number): boolean {
  return Math.abs(cost - published) <= tolerance;
}
