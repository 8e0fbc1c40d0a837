import type { Lane, Race } from '../../aquarium/race.ts';
import { modeOf, statusOfLane } from '../../aquarium/race-summary.ts';
import { AquariumScene } from '../../stage/aquarium/aquarium-scene.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { fill, h, setText } from '../dom.ts';
import type { StageView } from '../frame/stage-view.ts';
import type { Moment } from '../frame/tab.ts';
import { laneBadge } from './lane-key.ts';

/** The legend is under all the lanes, so a lane needs little room below its maze. In pixels. */
export const BOTTOM_MARGIN = 16;

/** One lane's stage, under its title and its result so far. */
export class LaneView {
  readonly element: HTMLElement;
  readonly view: StageView;
  private drawnTick = 0;
  private readonly name = h('span');
  private readonly details = h('span', { class: 'lane-details' });
  private readonly result = h('span', { class: 'lane-result' });

  constructor(index: number, view: StageView) {
    this.view = view;
    const title = h('h2', {}, laneBadge(index), this.name);
    const head = h('div', { class: 'lane-head' }, title, this.details, this.result);
    this.element = h('div', { class: 'lane' }, head, view.element);
  }

  /** Without a lane it is hidden, and holds no run. */
  load(lane: Lane | undefined, timeline: Timeline): void {
    this.element.hidden = lane === undefined;
    if (lane === undefined) this.view.stage.clear();
    else {
      const { settings, playback, replayer } = lane.aquarium;
      this.view.stage.show(new AquariumScene(lane.aquarium, timeline));
      setText(this.name, playback.guide.name);
      fill(
        this.details,
        h(
          'span',
          {},
          `${replayer.frontier?.info.own?.kind.toLowerCase() ?? replayer.frontier?.info.kind ?? replayer.backtrack?.info.name ?? 'no frontier'}, `,
        ),
        modeOf(settings),
      );
    }
  }

  showResult(lane: Lane, race: Race): void {
    setText(this.result, statusOfLane(lane, race));
    this.result.dataset.state = lane.phase;
  }

  /** It may have been passed over in the frame in which its tick changed. */
  draw({ tick }: Lane, moment: Moment): boolean {
    const hasChanged = moment.hasChanged || tick !== this.drawnTick;
    this.drawnTick = tick;
    return this.view.draw({ ...moment, hasChanged });
  }
}
