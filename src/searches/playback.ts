import type { Maze } from '../maze/maze.ts';
import { EventLog } from '../replay/event-log.ts';
import type { CodePlace } from '../replay/events.ts';
import { LogRecorder } from '../replay/log-recorder.ts';
import { Player } from '../replay/player.ts';
import { SEARCHES, type SearchSettings } from './catalogue.ts';
import type { LineAccount, PseudocodeLine, SearchGuide, Sketch } from './guide.ts';
import { isAtLimit, LIMIT_MESSAGE, SearchRun } from './search-run.ts';

/** A line of the latest tick, with the place in the log where it has run. */
export interface LineStep extends LineAccount {
  readonly end: number;
}

/** Recording and playing are both faster in stretches than in turns. */
const TICKS_RECORDED_AT_ONCE = 128;

/** One of our searches, watched: it is recorded as far as it is needed, and always past the tick on show. */
export class Playback {
  readonly settings: SearchSettings;
  readonly guide: SearchGuide;
  readonly pseudocode: readonly PseudocodeLine[];
  readonly player: Player;
  private readonly run: SearchRun;

  constructor(maze: Maze, settings: SearchSettings) {
    this.settings = settings;
    const guide = SEARCHES[settings.algorithm];
    const isDiagonal = settings.diagonal === true || guide.diagonals === 'always';
    this.guide = ((isDiagonal || maze.hasKelp) && guide.withCosts) || guide;
    this.pseudocode = this.guide.pseudocode(settings);
    const log = new EventLog(maze, isDiagonal);
    this.run = new SearchRun(maze, settings, new LogRecorder(log, this.guide.structures, (call) => this.placeOf(call)));
    this.player = new Player(log);
    this.recordAhead();
  }

  step(): boolean {
    if (!this.player.step()) return false;
    if (this.player.isAtEnd) this.recordAhead();
    return true;
  }

  /** Why the latest tick went as it did. The player must be at its end. */
  explainTick(): string {
    return isAtLimit(this.player) ? LIMIT_MESSAGE : this.guide.explainTick(this.player);
  }

  /** The lines that the latest tick ran, each with the events that name it. The player must be at its end. */
  lineSteps(): LineStep[] {
    const { player, pseudocode } = this;
    const { log, tickEnd } = player;
    if (player.tick === 0) return [];
    const isMadeBy = ({ id, cell }: LineAccount, at: number): boolean => {
      const { kind, place } = log.operationAt(at);
      // The state changes only as the tick ends.
      if (kind === 'state' || pseudocode[(place?.line ?? 0) - 1]?.id !== id) return false;
      // A link names the parent, and belongs with the discovery before it.
      return cell === undefined || kind === 'link' || cell === log.valueAt(at);
    };
    const accounts = this.guide.explainLines(player, this.settings);
    let end = player.tickStart;
    return accounts
      .filter(({ id }) => pseudocode.some((line) => line.id === id))
      .map((account, i, { length }) => {
        while (end < tickEnd && (i === length - 1 || isMadeBy(account, end))) end++;
        return { ...account, end };
      });
  }

  sketch(): Sketch | undefined {
    return this.guide.sketch?.(this.player, this.settings);
  }

  private recordAhead(): void {
    for (let left = TICKS_RECORDED_AT_ONCE; left > 0 && this.run.step(); ) left--;
  }

  private placeOf(call: string): CodePlace | undefined {
    const index = this.pseudocode.findIndex(({ calls }) => calls?.includes(call));
    return index < 0 ? undefined : { file: 'pseudocode', line: index + 1 };
  }
}
