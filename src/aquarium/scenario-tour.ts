import type { Maze, MazeDraft } from '../maze/maze.ts';
import { type MapScenario, requireScenariosFit, scenarioMazes } from '../maze/scenarios.ts';
import { SEARCHES } from '../searches/catalogue.ts';
import { usersOrigin } from '../timeline/origin.ts';
import type { AquariumSession } from './session.ts';

/** It teleports, since swimming to each cell of a benchmark map would take millions of ticks. */
const STAND_IN = { algorithm: 'astar', teleport: true } as const;

/** A maze that scenarios can be put on. It needs no ends of its own. */
export interface NamedMap {
  readonly name: string;
  readonly draft: MazeDraft;
}

/** A `.scen` file. Its text is what gets stored. */
export interface ScenarioList {
  readonly text: string;
  readonly scenarios: readonly MapScenario[];
}

/** The scenarios of one map, shown one at a time. They are one document, until one of them has answers or breakpoints. */
export class ScenarioTour {
  readonly text: string;
  readonly scenarios: readonly MapScenario[];
  index = 0;
  /** The maze of the scenario that was last shown. */
  shown: MazeDraft | undefined;
  private readonly session: AquariumSession;
  private readonly map: NamedMap;
  private readonly mazeOf: (scenario: MapScenario) => Maze;

  /** @throws InputError if they are not for this map. */
  constructor(session: AquariumSession, map: NamedMap, { text, scenarios }: ScenarioList) {
    requireScenariosFit(map.draft, scenarios);
    this.session = session;
    this.map = map;
    this.text = text;
    this.mazeOf = scenarioMazes(map.draft);
    this.scenarios = scenarios;
  }

  get scenario(): MapScenario {
    return this.scenarios[this.index] as MapScenario;
  }

  get isOnShow(): boolean {
    return this.session.maze === this.shown;
  }

  /** The published costs are for diagonal moves, so a search that has none gives way. */
  show(index: number): void {
    const { session, map } = this;
    const search = SEARCHES[session.settings.algorithm].diagonals === 'never' ? STAND_IN : {};
    const name = this.isOnShow ? session.name : map.name;
    const hasWork = session.quiz.records.length > 0 || session.breakpoints.cells.size > 0;
    const origin = this.isOnShow && !hasWork ? session.origin : usersOrigin();
    this.index = index;
    const maze = this.mazeOf(this.scenario);
    this.shown = maze;
    session.open(maze, name, { ...search, diagonal: true }, origin);
  }
}
