import type { Point } from '../../grid/point.ts';
import { Stage } from '../../stage/stage.ts';
import { button, h, setText } from '../dom.ts';
import { type IconName, icon } from '../widgets/icons.ts';
import { legend } from '../widgets/legend.ts';
import type { Page } from './page.ts';
import type { Moment, Shortcut } from './tab.ts';

const ZOOM_STEP = 1.5;
/** When only the water moves, half the frame rate will do. */
const IDLE_FRAME_MS = 30;
/** In CSS pixels, below a fitted world: for the camera's buttons, and around them and the legend where those are taller. */
const BOTTOM_MARGIN = 52;
const AROUND_LEGEND = 14;

export interface StageViewOptions {
  /** The stage's accessible name. */
  readonly name: string;
  /** What the camera can follow, as in `Nemo`. */
  readonly follows?: string;
  /** The pixels to leave below a fitted world, if it has neither buttons nor a legend there. */
  readonly bottomMargin?: number;
  /** Whether other stages are on screen beside it. */
  readonly isOneOfSeveral?: boolean;
  /** A line about the cell that is pointed at. */
  describe?(cell: Point): string;
}

/** A stage in the page, with its camera buttons and a caption for the cell that is pointed at. */
export class StageView {
  readonly element: HTMLElement;
  readonly stage: Stage;
  /** The camera's buttons. */
  readonly tools = h('div', { class: 'stage-tools' });
  readonly shortcuts: readonly Shortcut[];
  private readonly caption = h('p', { class: 'stage-caption' });
  private readonly follow: HTMLButtonElement | undefined;
  private readonly options: StageViewOptions;
  private isDirty = true;
  private drawnAt = 0;

  static async create(page: Page, options: StageViewOptions): Promise<StageView> {
    const name = `${options.name}. The arrow keys move a cursor and Enter picks its cell.`;
    const host = h('div', { class: 'stage-host', role: 'application', tabindex: 0, 'aria-label': name });
    return new StageView(page, options, host, await Stage.create(host, options.isOneOfSeveral));
  }

  private constructor(page: Page, options: StageViewOptions, host: HTMLElement, stage: Stage) {
    this.stage = stage;
    this.options = options;
    const commands: [IconName, string[], string, () => void][] = [
      ['plus', ['+', '='], 'Zoom in', () => stage.camera.zoomBy(ZOOM_STEP)],
      ['minus', ['-'], 'Zoom out', () => stage.camera.zoomBy(1 / ZOOM_STEP)],
      ['fit', ['0'], 'Fit', () => stage.camera.fit()],
    ];
    if (options.follows) {
      commands.push([
        'follow',
        ['f'],
        `Follow ${options.follows}`,
        () => stage.camera.setFollowing(!stage.camera.isFollowing),
      ]);
    }
    this.shortcuts = commands.map(([, keys, does, run]) => ({ keys, does, run }));
    const buttons = commands.map(([name, keys, does, run]) =>
      button(icon(name), run, { 'aria-label': does, title: `${does} (${keys[0]?.toUpperCase()})` }),
    );
    this.follow = options.follows ? buttons.at(-1) : undefined;
    this.tools.append(...buttons);
    this.element = h('div', { class: 'stage' }, host, this.tools, this.caption);

    stage.changed.listen(() => {
      this.isDirty = true;
      page.requestFrame();
    });
    stage.input.pointed.listen(() => stage.input.hasCursor && page.announce(this.describePointed()));
    page.preferences.changed.listen(() => stage.restyle());
  }

  showLegend(entries: Parameters<typeof legend>[0]): void {
    this.element.querySelector('.legend')?.remove();
    this.element.append(legend(entries));
  }

  /** For a tab's `draw`. */
  draw({ now, isStill, hasChanged }: Moment): boolean {
    if (this.isDirty || hasChanged || (!isStill && now - this.drawnAt > IDLE_FRAME_MS)) {
      this.drawnAt = now;
      this.stage.camera.leaveBelow(this.options.bottomMargin ?? this.measureBottomMargin());
      this.isDirty = this.stage.draw(now, isStill);
      this.follow?.setAttribute('aria-pressed', String(this.stage.camera.isFollowing));
      setText(this.caption, this.describePointed());
    }
    return this.isDirty || !isStill;
  }

  private measureBottomMargin(): number {
    const legendHeight = this.element.querySelector('.legend')?.clientHeight ?? 0;
    // A small stage shows neither.
    const tallest = Math.max(legendHeight, this.tools.clientHeight);
    return Math.max(tallest > 0 ? BOTTOM_MARGIN : 0, tallest + AROUND_LEGEND);
  }

  private describePointed(): string {
    const { cell } = this.stage.input;
    return (cell && this.options.describe?.(this.stage.clamp(cell))) ?? '';
  }
}
