import type { Place } from '../../../languages/source.ts';
import { Maze } from '../../../maze/maze.ts';
import type { EventLog } from '../../../replay/event-log.ts';
import { unpackLog } from '../../../replay/packed-log.ts';
import { Replayer } from '../../../replay/replayer.ts';
import { formatNumber, someOf } from '../../../text/plain.ts';
import type { ReversibleSimulation } from '../../../timeline/simulation.ts';
import { type Event, eventsOf, formatEvent } from './events.ts';
import type { SearchRecording } from './search-recording.ts';

const EVENTS_IN_A_SENTENCE = 5;

/** Plays a student's search. A line of a tick is one of its calls, or the crash that ends it. */
export class SearchReplayer implements ReversibleSimulation {
  readonly replayer: Replayer;
  private known: { readonly tick: number; readonly events: readonly Event[] } | undefined;

  constructor(
    readonly recording: SearchRecording,
    log: EventLog = unpackLog(new Maze(recording.maze), recording.log),
  ) {
    this.replayer = new Replayer(log);
  }

  get tick(): number {
    return this.replayer.tick;
  }

  get isOver(): boolean {
    return this.replayer.isAtEnd && this.replayer.position === this.replayer.tickEnd;
  }

  get phase(): string {
    return this.crashesNow ? 'crash' : this.replayer.state;
  }

  /** In the submission's own word. */
  get stateName(): string {
    return this.recording.stateNames[this.replayer.state];
  }

  /** Whether the latest tick is the one that the crash cuts short. */
  get crashesNow(): boolean {
    return this.recording.crash !== undefined && this.replayer.isAtEnd;
  }

  /** Another, at tick 0. */
  freshCopy(): SearchReplayer {
    return new SearchReplayer(this.recording, this.replayer.log);
  }

  step(): boolean {
    return this.replayer.step();
  }

  stepBack(): boolean {
    return this.replayer.stepBack();
  }

  countLines(): number {
    return this.tick === 0 ? 0 : this.events.length + Number(this.crashesNow);
  }

  showLine(line: number): void {
    const { replayer } = this;
    replayer.goTo(Math.min(replayer.tickStart + line + 1, replayer.tickEnd));
  }

  /** The lines that made the latest tick's calls, or just one of them. */
  placesAt(line: number | undefined): Place[] {
    const events = line === undefined ? this.events : this.events.slice(line, line + 1);
    return events.flatMap(({ place }) => place ?? []);
  }

  /** Whether what is on show is the crash. */
  showsCrash(line: number | undefined): boolean {
    return this.crashesNow && (line ?? this.events.length) >= this.events.length;
  }

  sentence(line: number | undefined): string {
    const { recording, tick, events } = this;
    const format = (event: Event): string => formatEvent(event, recording.stateNames);
    const event = events[line ?? -1];
    if (event) return `${event.place ? `Line ${event.place.line}` : 'update()'}: ${format(event)}.`;
    if (this.crashesNow) return recording.crash?.message ?? '';
    const found = recording.diagnoses.find(
      (one) => one.tick !== undefined && Math.min(one.tick, this.lastTick) === tick,
    );
    if (found && found !== recording.crash) return found.message;
    const changes = events.filter(({ kind }) => kind !== 'peek').map(format);
    if (tick === 0) return changes.length > 0 ? `The constructor: ${someOf(changes)}.` : 'The maze has been read.';
    if (changes.length === 0) return `Nothing changes in tick ${formatNumber(tick)}.`;
    return `update(): ${someOf(changes, EVENTS_IN_A_SENTENCE)}.`;
  }

  get lastTick(): number {
    return this.recording.log.tickEnds.length - 1;
  }

  private get events(): readonly Event[] {
    if (this.known?.tick !== this.tick)
      this.known = { tick: this.tick, events: [...eventsOf(this.replayer, this.recording.containers)] };
    return this.known.events;
  }
}
