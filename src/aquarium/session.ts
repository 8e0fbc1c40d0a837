import { EXAMPLES, exampleNamed } from '../maze/examples.ts';
import { readMaze } from '../maze/formats/read-maze.ts';
import { isSameMaze, type Maze } from '../maze/maze.ts';
import { SearchRun } from '../searches/search-run.ts';
import { Signal } from '../timeline/signal.ts';
import { Timeline } from '../timeline/timeline.ts';
import { Aquarium } from './aquarium.ts';
import { DEFAULT_SETTINGS, type RunSettings, settingsFor } from './settings.ts';
import { mostSharks } from './sharks.ts';

const FIRST_EXAMPLE = 'reef.txt';

/** The maze on screen, the settings, and the run that they make. */
export class AquariumSession {
  readonly mazeChanged = new Signal();
  /** Fires for a new maze and for new settings alike. */
  readonly runChanged = new Signal();
  readonly timeline: Timeline;
  aquarium: Aquarium;
  /** The name of the maze's file. */
  name = FIRST_EXAMPLE;
  isExample = true;
  /** A small maze takes fewer sharks than this, and the next large one gets them back. */
  private sharksWanted = DEFAULT_SETTINGS.sharks;
  /** The goal of the latest change of mode. A second change on the way there keeps it. */
  private isAtSamePop: (() => boolean) | undefined;

  constructor() {
    const { maze } = readMaze(exampleNamed(FIRST_EXAMPLE).text);
    this.aquarium = new Aquarium(maze, DEFAULT_SETTINGS);
    this.timeline = new Timeline(this.aquarium, new SearchRun(maze, DEFAULT_SETTINGS));
  }

  get maze(): Maze {
    return this.aquarium.maze;
  }

  get settings(): RunSettings {
    return this.aquarium.settings;
  }

  /**
   * Shows this maze, waiting at tick 0.
   * @throws InputError, having changed nothing, if a setting is not allowed.
   */
  open(maze: Maze, name: string, changes: Partial<RunSettings> = {}): void {
    const sharksWanted = changes.sharks ?? this.sharksWanted;
    const settings = settingsFor(maze, {
      ...this.settings,
      ...changes,
      sharks: Math.min(sharksWanted, mostSharks(maze)),
    });
    this.sharksWanted = sharksWanted;
    this.name = name;
    this.isExample = EXAMPLES.some((example) => example.name === name && isSameMaze(maze, readMaze(example.text).maze));
    this.timeline.pause();
    this.rebuild(maze, settings);
    this.mazeChanged.emit();
  }

  openExample(name: string, changes: Partial<RunSettings> = {}): void {
    this.open(readMaze(exampleNamed(name).text).maze, name, changes);
  }

  /**
   * Makes the run anew. Another mode goes on from the same pop, other sharks from the same tick, and another search
   * starts over.
   * @throws InputError, having changed nothing, if a setting is not allowed.
   */
  change(changes: Partial<RunSettings>): void {
    const before = this.settings;
    const settings = settingsFor(this.maze, { ...before, ...changes });
    const { isOver, player } = this.aquarium;
    const { pops } = player;
    const isCatchingUp = this.timeline.isTravellingTo(this.isAtSamePop);
    const tick = this.timeline.destination;
    this.sharksWanted = changes.sharks ?? this.sharksWanted;
    this.rebuild(this.maze, settings);

    if (settings.algorithm !== before.algorithm || settings.order !== before.order) return;
    if (!isCatchingUp) {
      const isOtherMode = settings.teleport !== before.teleport;
      this.isAtSamePop = isOtherMode ? () => !isOver && this.aquarium.player.pops >= pops : undefined;
    }
    this.timeline.travel(this.isAtSamePop ?? tick);
  }

  private rebuild(maze: Maze, settings: RunSettings): void {
    this.aquarium = new Aquarium(maze, settings);
    this.timeline.load(this.aquarium, new SearchRun(maze, settings));
    this.runChanged.emit();
  }
}
