import { formatPoint, type Point } from '../../grid/point.ts';
import type { MazeEditor } from '../../maze/editing/maze-editor.ts';
import type { Tool } from '../../maze/editing/stroke.ts';
import { type Reachability, verdictOf } from '../../maze/editing/verdict.ts';
import { Flood } from '../../maze/flood.ts';
import { EXIT, type MazeDraft, WALL, WATER_COST } from '../../maze/maze.ts';
import { EditorScene } from '../../stage/editor/editor-scene.ts';
import type { Page } from '../frame/page.ts';
import { StageView } from '../frame/stage-view.ts';
import type { Moment } from '../frame/tab.ts';
import { kelpLegend } from '../mazes/kelp-legend.ts';

/** A few milliseconds' work. Most mazes are flooded in the first slice, before anything is drawn. */
const CELLS_A_SLICE = 250_000;

/** The editor's picture: it paints by dragging, and keeps finding out whether the exit can be reached. */
export class PaintView {
  verdict: Reachability;
  private flood: Flood;

  static async create(page: Page, editor: MazeEditor): Promise<PaintView> {
    const describe = (point: Point): string => describeCell(editor.draft, point);
    return new PaintView(page, editor, await StageView.create(page, { name: 'Maze editor', describe }));
  }

  private constructor(
    private readonly page: Page,
    private readonly editor: MazeEditor,
    readonly view: StageView,
  ) {
    this.flood = new Flood(editor.draft);
    this.verdict = this.spread();
    view.stage.show(new EditorScene(() => this.flood));
    view.showLegend(legendOf(editor.draft));
  }

  /** Without a tool, dragging pans. */
  use(tool: Tool | undefined): void {
    const { editor, page } = this;
    const { stage } = this.view;
    const end = (): void => {
      editor.endStroke();
      if (stage.input.hasCursor && stage.input.cell) page.announce(describeCell(editor.draft, stage.input.cell));
    };
    editor.endStroke();
    this.view.element.classList.toggle('painting', tool !== undefined);
    stage.setTool(
      tool === undefined
        ? undefined
        : {
            begin: (point) => editor.beginStroke(tool, point),
            move: (point) => editor.moveStroke(point),
            end,
            cancel: () => editor.cancelStroke(),
          },
    );
  }

  refresh(): void {
    const [before, draft] = [this.flood.draft, this.editor.draft];
    if (draft === before) return;
    this.flood = new Flood(draft, this.flood);
    this.verdict = this.spread();
    if ((draft.costs === undefined) !== (before.costs === undefined)) this.view.showLegend(legendOf(draft));
    if (draft.width !== before.width || draft.height !== before.height) {
      this.view.stage.show(new EditorScene(() => this.flood));
    }
  }

  draw(moment: Moment): boolean {
    const isMoving = this.view.draw(moment);
    if (this.flood.isDone) return isMoving;
    // Painting a change and flooding each get frames of their own.
    if (moment.hasChanged) return true;
    this.verdict = this.spread();
    if (this.flood.isDone) this.page.refresh();
    return true;
  }

  private spread(): Reachability {
    this.flood.advance(CELLS_A_SLICE);
    return verdictOf(this.flood);
  }
}

function legendOf(draft: MazeDraft): [string, string][] {
  const route = draft.costs ? 'cheapest route' : 'shortest route';
  return [['route', route], ['visited', 'reachable water'], ...kelpLegend(draft)];
}

function describeCell({ width, tiles, start, costs }: MazeDraft, point: Point): string {
  const cell = point.y * width + point.x;
  const cost = costs?.[cell] ?? WATER_COST;
  const water = cost === WATER_COST ? 'water' : `kelp, cost ${cost}`;
  const tile = { [WALL]: 'wall', [EXIT]: 'exit' }[tiles[cell] as number] ?? water;
  return `${formatPoint(point)} ${cell === start ? 'start' : tile}`;
}
