import type { Maze, MazeDraft } from '../maze/maze.ts';
import { requireScenariosFit, type Scenario, scenarioMazes } from '../maze/scenarios.ts';
import { SEARCHES } from '../searches/catalog.ts';
import { usersOrigin } from '../timeline/origin.ts';
import type { AquariumSession } from './session.ts';

/**
 * The search for a scenario. It teleports, since swimming to each cell of a benchmark map would take millions of ticks.
 */
const FALLBACK = { algorithm: 'astar', teleport: true } as const;

/** A maze that scenarios can be put on. It needs no ends of its own. */
export interface NamedMap {
  readonly name: string;
  readonly draft: MazeDraft;
}

/** A `.scen` file. Its text is what gets stored. */
export interface ScenarioList {
  readonly text: string;
  readonly scenarios: readonly Scenario[];
}

/**
 * The scenarios of one map, shown one at a time. They are one document, until one of them has answers or breakpoints.
 */
export class ScenarioSet {
  readonly text: string;
  readonly scenarios: readonly Scenario[];
  index = 0;
  /** The maze of the scenario that was last shown. */
  shown: MazeDraft | undefined;
  private readonly session: AquariumSession;
  private readonly map: NamedMap;
  private readonly mazeOf: (scenario: Scenario) => Maze;

  /** @throws InputError if they are not for this map. */
  constructor(session: AquariumSession, map: NamedMap, { text, scenarios }: ScenarioList) {
    requireScenariosFit(map.draft, scenarios);
    this.session = session;
    this.map = map;
    this.text = text;
    this.mazeOf = scenarioMazes(map.draft);
    this.scenarios = scenarios;
  }

  get scenario(): Scenario {
    return this.scenarios[this.index] as Scenario;
  }

  get isShown(): boolean {
    return this.session.maze === this.shown;
  }

  /** The published costs are for diagonal moves, so a search without them is replaced by A*. */
  show(index: number): void {
    const { session, map } = this;
    const search = SEARCHES[session.settings.algorithm].diagonals === 'never' ? FALLBACK : {};
    const name = this.isShown ? session.name : map.name;
    const hasWork = session.quiz.records.length > 0 || session.breakpoints.cells.size > 0;
    const origin = this.isShown && !hasWork ? session.origin : usersOrigin();
    this.index = index;
    const maze = this.mazeOf(this.scenario);
    this.shown = maze;
    session.open(maze, name, { ...search, diagonal: true }, origin);
  }
}
