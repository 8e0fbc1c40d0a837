import type { Maze } from '../maze/maze.ts';
import { EventLog } from '../replay/event-log.ts';
import type { CodeLocation } from '../replay/events.ts';
import { LogRecorder } from '../replay/log-recorder.ts';
import { Replayer } from '../replay/replayer.ts';
import { guideFor, type SearchSettings } from './catalog.ts';
import type { Annotations, ExplainedLine, PseudocodeLine, SearchGuide } from './guide.ts';
import { isAtLimit, LIMIT_MESSAGE, SearchRun } from './search-run.ts';

/** A line of the latest tick, with the place in the log where it has run. */
export interface LineStep extends ExplainedLine {
  readonly end: number;
}

/** Recording many ticks at once is faster than switching between recording and replaying at every tick. */
const TICKS_RECORDED_AT_ONCE = 128;

/** One of our searches with its log. The log is recorded on demand, and is always ahead of the tick on screen. */
export class Playback {
  readonly settings: SearchSettings;
  readonly guide: SearchGuide;
  readonly pseudocode: readonly PseudocodeLine[];
  readonly replayer: Replayer;
  private readonly run: SearchRun;

  constructor(maze: Maze, settings: SearchSettings) {
    this.settings = settings;
    const guide = guideFor(settings);
    const isDiagonal = settings.diagonal === true || guide.diagonals === 'always';
    this.guide = ((isDiagonal || maze.hasKelp) && guide.withCosts) || guide;
    this.pseudocode = this.guide.pseudocode(settings);
    const log = new EventLog(maze, isDiagonal);
    this.run = new SearchRun(maze, settings, new LogRecorder(log, this.guide.structures, (call) => this.placeOf(call)));
    this.replayer = new Replayer(log);
    this.recordAhead();
  }

  step(): boolean {
    if (!this.replayer.step()) return false;
    if (this.replayer.isAtEnd) this.recordAhead();
    return true;
  }

  /** Why the latest tick went as it did. The replayer must be at its end. */
  explainTick(): string {
    return isAtLimit(this.replayer) ? LIMIT_MESSAGE : this.guide.explainTick(this.replayer);
  }

  /** The lines that the latest tick ran, each with the events that name it. The replayer must be at its end. */
  lineSteps(): LineStep[] {
    const { replayer, pseudocode } = this;
    const { log, tickEnd } = replayer;
    if (replayer.tick === 0) return [];
    const isMadeBy = ({ id, cell }: ExplainedLine, at: number): boolean => {
      const { kind, place } = log.operationAt(at);
      // The state changes only as the tick ends.
      if (kind === 'state' || pseudocode[(place?.line ?? 0) - 1]?.id !== id) return false;
      // A link names the parent, and belongs with the discovery before it.
      return cell === undefined || kind === 'link' || cell === log.valueAt(at);
    };
    const lines = this.guide.explainLines(replayer, this.settings);
    let end = replayer.tickStart;
    return lines
      .filter(({ id }) => pseudocode.some((line) => line.id === id))
      .map((line, i, { length }) => {
        if (line.end !== undefined) end = line.end;
        else while (end < tickEnd && (i === length - 1 || isMadeBy(line, end))) end++;
        return { ...line, end };
      });
  }

  /** In the middle of a tick, pass the lines that have run so far. */
  annotations(linesRun?: readonly ExplainedLine[]): Annotations | undefined {
    return this.guide.annotations?.(this.replayer, this.settings, linesRun);
  }

  private recordAhead(): void {
    for (let left = TICKS_RECORDED_AT_ONCE; left > 0 && this.run.step(); ) left--;
  }

  private placeOf(call: string): CodeLocation | undefined {
    const index = this.pseudocode.findIndex(({ calls }) => calls?.includes(call));
    return index < 0 ? undefined : { file: 'pseudocode', line: index + 1 };
  }
}
