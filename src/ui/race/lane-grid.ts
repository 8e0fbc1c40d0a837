import { captionOf, statusOfCell } from '../../aquarium/cell-caption.ts';
import { type Lane, MAX_LANES, type Race } from '../../aquarium/race.ts';
import { letterOf } from '../../aquarium/race-summary.ts';
import type { Point } from '../../grid/point.ts';
import type { Stage } from '../../stage/stage.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { specialLegend } from '../aquarium/search-legend.ts';
import { h } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import { StageView } from '../frame/stage-view.ts';
import type { Moment, Shortcut } from '../frame/tab.ts';
import { giveWay } from '../frame/tasks.ts';
import { kelpLegend } from '../mazes/kelp-legend.ts';
import { legend } from '../widgets/legend.ts';
import { BOTTOM_MARGIN, LaneView } from './lane-view.ts';

/** About what a lane's title and rulers take from its maze, in pixels. */
const TRIM = { across: 50, down: 62 + BOTTOM_MARGIN };

/** In a narrower lane the title would be cut. */
const NARROWEST_LANE = 170;

const LEGEND = [
  ['target', 'target'],
  ['waiting', 'waiting'],
  ['visited', 'visited'],
  ['path', 'way back'],
] as const;

/** The lanes side by side, with cameras that move together. */
export class LaneGrid {
  readonly element = h('div', { class: 'stack' });
  shortcuts: readonly Shortcut[] = [];
  private readonly grid = h('div', { class: 'lanes' });
  private readonly laneViews: LaneView[] = [];
  private legend = legend(LEGEND);
  private race: Race | undefined;
  private nextToDraw = 0;

  static async create(page: Page): Promise<LaneGrid> {
    const laneGrid = new LaneGrid();
    const describe = (cell: Point): string => laneGrid.describe(cell);
    for (let index = 0; index < MAX_LANES; index++) {
      const options = { bottomMargin: BOTTOM_MARGIN, name: `Lane ${letterOf(index)}`, describe, isOneOfSeveral: true };
      laneGrid.add(new LaneView(index, await StageView.create(page, options)));
      // Starting a renderer can be slow, so each gets a task of its own.
      await giveWay();
    }
    return laneGrid;
  }

  private constructor() {
    new ResizeObserver(() => this.arrange()).observe(this.grid);
  }

  get stages(): Stage[] {
    return this.laneViews.slice(0, this.race?.lanes.length ?? 0).map(({ view }) => view.stage);
  }

  load(race: Race, timeline: Timeline): void {
    const isNewMaze = race.maze !== this.race?.maze;
    this.race = race;
    for (const [index, laneView] of this.laneViews.entries()) laneView.load(race.lanes[index], timeline);
    const special = new Map(race.lanes.flatMap(({ aquarium }) => specialLegend(aquarium)));
    const before = this.legend;
    this.legend = legend([...LEGEND, ...special, ...kelpLegend(race.maze)]);
    before.replaceWith(this.legend);
    if (isNewMaze) this.stages[0]?.camera.fit();
    this.arrange();
  }

  showResults(race: Race): void {
    for (const [index, lane] of race.lanes.entries()) this.laneViews[index]?.showResult(lane, race);
  }

  /** Once the budget is spent, the lanes that are left wait for the next frame. */
  draw({ lanes }: Race, moment: Moment, budgetMs: number): boolean {
    const deadline = performance.now() + budgetMs;
    let wantsMore = false;
    for (let drawn = 0; drawn < lanes.length; drawn++) {
      if (drawn > 0 && performance.now() >= deadline) return true;
      const index = this.nextToDraw++ % lanes.length;
      if (this.laneViews[index]?.draw(lanes[index] as Lane, moment)) wantsMore = true;
    }
    return wantsMore;
  }

  private add(laneView: LaneView): void {
    const { stage, tools, shortcuts } = laneView.view;
    tools.remove();
    // The other cameras follow, so the first lane's buttons and keys serve for all.
    if (this.laneViews.push(laneView) === 1) {
      this.shortcuts = shortcuts;
      this.element.append(this.grid, h('div', { class: 'race-footer' }, this.legend, tools));
    }
    this.grid.append(laneView.element);
    stage.changed.listen(() => {
      for (const { view } of this.laneViews) view.stage.camera.match(stage.camera);
    });
  }

  /** Picks the number of columns that makes a cell largest. */
  private arrange(): void {
    if (this.race === undefined || this.race.lanes.length === 0) return;
    const { maze, lanes } = this.race;
    const { clientWidth, clientHeight } = this.grid;
    const cellSizeWith = (columns: number): number =>
      Math.min(
        (clientWidth / columns - TRIM.across) / maze.width,
        (clientHeight / Math.ceil(lanes.length / columns) - TRIM.down) / maze.height,
      );
    const mostColumns = Math.max(1, Math.floor(clientWidth / NARROWEST_LANE));
    const sizes = lanes.slice(0, mostColumns).map((_, index) => cellSizeWith(index + 1));
    this.grid.style.setProperty('--columns', String(sizes.indexOf(Math.max(...sizes)) + 1));
  }

  /** What each lane has made of a cell. */
  private describe(point: Point): string {
    if (this.race === undefined) return '';
    const { maze, lanes } = this.race;
    const cell = maze.cellAt(point);
    const statuses = lanes.map(({ replayer }, index) => `${letterOf(index)}: ${statusOfCell(replayer, cell)}`);
    return captionOf(maze, cell, statuses);
  }
}
