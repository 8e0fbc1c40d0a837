import { describeStep } from '../../../diagram/words.ts';
import { nullIn } from '../../../languages/choose.ts';
import { MemoryReplayer } from '../../../languages/memory-replayer.ts';
import type { Recording, SlotId } from '../../../languages/recording.ts';
import type { Place } from '../../../languages/source.ts';
import { plain } from '../../../text/plain.ts';
import type { Simulation } from '../../../timeline/simulation.ts';
import type { Timeline } from '../../../timeline/timeline.ts';
import { h, setText } from '../../dom.ts';
import { MemoryView } from '../../memory/memory-view.ts';
import type { Renumber } from './renumber.ts';

/** In steps a second. Any faster, and a step's animation would not end before the next began. */
const READING_SPEED = 2;

/** What a program and a structure's test have in common: memory that is shown a line at a time. */
export class MemoryWatch {
  readonly simulation: MemoryReplayer;
  readonly speed = READING_SPEED;
  readonly picture: MemoryView;
  protected readonly words = h('p', { class: 'sentence' });

  constructor(
    recording: Recording,
    protected readonly timeline: Timeline,
    protected readonly renumber: Renumber,
  ) {
    this.simulation = new MemoryReplayer(recording);
    this.picture = new MemoryView({ nullText: nullIn(recording.places[0]?.file ?? '') });
    this.picture.chosen.listen((slot) => this.goToLastWrite(slot));
  }

  freshCopy(): Simulation {
    return this.simulation.phases();
  }

  sentence(): string {
    const { simulation } = this;
    const place = simulation.remark ? simulation.placeAt() : simulation.previousPlace();
    return this.renumber(this.recordedSentence(), place?.file);
  }

  /** With the line numbers of the code as it was run. */
  recordedSentence(): string {
    return plain(describeStep(this.simulation, this.picture.options.nullText));
  }

  litPlaces(): readonly Place[] {
    const place = this.simulation.previousPlace();
    return place ? [place] : [];
  }

  nextPlace(): Place | undefined {
    return this.crashPlace() ? undefined : this.simulation.placeAt();
  }

  crashPlace(): Place | undefined {
    const { simulation } = this;
    return simulation.remark?.isError ? simulation.placeAt() : undefined;
  }

  refresh(): void {
    const { simulation, timeline } = this;
    this.picture.show(simulation, !timeline.isPlaying || timeline.speed <= READING_SPEED);
    setText(this.words, this.sentence());
    this.words.classList.toggle('wrong', simulation.remark?.isError === true);
  }

  /** A second click, on what this very step has written, goes to the write before. */
  private goToLastWrite(slot: SlotId): void {
    const { simulation, timeline } = this;
    const { tick } = simulation;
    if (simulation.tickOfLastWrite(slot) === tick) timeline.seek(tick - 1);
    timeline.seek(simulation.tickOfLastWrite(slot) ?? tick);
  }
}
