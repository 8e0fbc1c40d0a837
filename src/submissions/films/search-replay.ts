import { Maze } from '../../maze/maze.ts';
import type { EventLog } from '../../replay/event-log.ts';
import { unpackLog } from '../../replay/packed-log.ts';
import { Player } from '../../replay/player.ts';
import { formatNumber, someOf } from '../../text/plain.ts';
import type { ReversibleSimulation } from '../../timeline/simulation.ts';
import type { Place } from '../contract/report.ts';
import { type Act, actsOf, formatAct, nameState } from '../search/act.ts';
import type { SearchFilm } from './search-film.ts';

const ACTS_IN_A_SENTENCE = 5;

/** Plays a student's search. A line of a tick is one of its calls, or the crash that ends it. */
export class SearchReplay implements ReversibleSimulation {
  readonly player: Player;
  private known: { readonly tick: number; readonly acts: readonly Act[] } | undefined;

  constructor(
    readonly film: SearchFilm,
    log: EventLog = unpackLog(new Maze(film.maze), film.log),
  ) {
    this.player = new Player(log);
  }

  get tick(): number {
    return this.player.tick;
  }

  get isOver(): boolean {
    return this.player.isAtEnd && this.player.position === this.player.tickEnd;
  }

  get phase(): string {
    return this.crashesNow ? 'crash' : this.player.state;
  }

  /** In the submission's own word. */
  get stateName(): string {
    return nameState(this.player.state, this.film.stateNames);
  }

  /** Whether the latest tick is the one that the crash cuts short. */
  get crashesNow(): boolean {
    return this.film.crash !== undefined && this.player.isAtEnd;
  }

  /** Another, at tick 0. */
  freshCopy(): SearchReplay {
    return new SearchReplay(this.film, this.player.log);
  }

  step(): boolean {
    return this.player.step();
  }

  stepBack(): boolean {
    return this.player.stepBack();
  }

  countLines(): number {
    return this.tick === 0 ? 0 : this.acts.length + Number(this.crashesNow);
  }

  showLine(line: number): void {
    const { player } = this;
    player.goTo(Math.min(player.tickStart + line + 1, player.tickEnd));
  }

  /** The lines that made the latest tick's calls, or just one of them. */
  placesAt(line: number | undefined): Place[] {
    const acts = line === undefined ? this.acts : this.acts.slice(line, line + 1);
    return acts.flatMap(({ place }) => place ?? []);
  }

  /** Whether what is on show is the crash. */
  showsCrash(line: number | undefined): boolean {
    return this.crashesNow && (line ?? this.acts.length) >= this.acts.length;
  }

  sentence(line: number | undefined): string {
    const { film, tick, acts } = this;
    const format = (act: Act): string => formatAct(act, film.stateNames);
    const act = acts[line ?? -1];
    if (act) return `${act.place ? `Line ${act.place.line}` : 'update()'}: ${format(act)}.`;
    if (this.crashesNow) return film.crash?.message ?? '';
    const found = film.diagnoses.find((one) => one.tick !== undefined && Math.min(one.tick, this.lastTick) === tick);
    if (found && found !== film.crash) return found.message;
    const deeds = acts.filter(({ kind }) => kind !== 'peek').map(format);
    if (tick === 0) return deeds.length > 0 ? `The constructor: ${someOf(deeds)}.` : 'The maze has been read.';
    if (deeds.length === 0) return `Nothing changes in tick ${formatNumber(tick)}.`;
    return `update(): ${someOf(deeds, ACTS_IN_A_SENTENCE)}.`;
  }

  get lastTick(): number {
    return this.film.log.tickEnds.length - 1;
  }

  private get acts(): readonly Act[] {
    if (this.known?.tick !== this.tick)
      this.known = { tick: this.tick, acts: [...actsOf(this.player, this.film.holders)] };
    return this.known.acts;
  }
}
