import type { Aquarium } from '../../aquarium/aquarium.ts';
import type { MazeStep } from '../../lessons/lesson.ts';
import { aquariumOf } from '../../lessons/maze-questions.ts';
import type { Place, QuestionActivity } from '../../lessons/question.ts';
import { SearchRun } from '../../searches/search-run.ts';
import { AquariumScene, type Marker } from '../../stage/aquarium/aquarium-scene.ts';
import { badge } from '../../stage/markers.ts';
import { Timeline } from '../../timeline/timeline.ts';
import { chainOf } from '../aquarium/chains.ts';
import { h } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import type { StageView } from '../frame/stage-view.ts';
import { Chain } from '../widgets/chain.ts';

/** Ticks a second, on the way to the next question. */
const SPEED = 3;
const NODES_SHOWN = 10;

/** One step's run: on the stage, and as the structures that the step shows. */
export class MazeView {
  readonly structures: HTMLElement;
  readonly aquarium: Aquarium;
  private readonly timeline: Timeline;
  private readonly chains: ReadonlyMap<string, Chain>;
  private place: Place | undefined;
  private drawnAt: number | undefined;

  constructor(
    private readonly page: Page,
    { stage }: StageView,
    { run, from }: MazeStep,
    readonly activity: QuestionActivity,
  ) {
    this.aquarium = aquariumOf(run, from);
    this.timeline = new Timeline(this.aquarium, new SearchRun(this.aquarium.maze, this.aquarium.settings));
    this.timeline.setSpeed(SPEED);
    this.timeline.pauseRules.push(() => this.timeline.tick === this.place?.tick);
    this.timeline.changed.listen(() => page.refresh());
    this.chains = new Map(run.structures.map((name) => [name, new Chain(name)]));
    this.structures = h('div', { class: 'chains' }, ...Array.from(this.chains.values(), ({ element }) => element));
    // The numbers on the waiting cells would give the answers away.
    const overlay = { markers: () => this.markers(), ghostAt: () => undefined, hidesOrder: () => true };
    stage.show(new AquariumScene(this.aquarium, this.timeline, overlay));
    stage.camera.fit();
  }

  refresh(): void {
    const { timeline, aquarium } = this;
    const place = this.activity.picture as Place;
    if (place !== this.place) {
      this.place = place;
      if (place.tick > timeline.tick + 1 && !this.page.isStill) timeline.play(false);
      else timeline.seek(place.tick, place.line);
    }
    for (const structure of aquarium.replayer.structures) {
      const { name } = structure.info;
      this.chains.get(name)?.show(name, chainOf(aquarium.replayer, structure), NODES_SHOWN);
    }
  }

  /** Returns true while the run is playing. */
  advance(now: number): boolean {
    this.timeline.advance(Math.min(now - (this.drawnAt ?? now), 1000 / SPEED));
    this.drawnAt = now;
    return this.timeline.isBusy;
  }

  private markers(): Marker[] {
    const { question, misses } = this.activity;
    return (question?.choices ?? []).flatMap((choice) => {
      const { cell } = choice;
      if (cell === undefined || cell === this.aquarium.replayer.nemo) return [];
      return { cell, art: misses.has(choice) ? badge('×', 'danger', true) : badge('?', 'brain', true) };
    });
  }
}
