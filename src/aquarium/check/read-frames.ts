import type { Maze } from '../../maze/maze.ts';
import { countOf } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import { FRAME_RULE } from '../frame.ts';
import { findNemo, findRows, looksLikeRow, type Row } from './frame-rows.ts';
import { findCrash, notesOnSkipped } from './skipped.ts';
import type { Entry, Recording, SourceLine } from './trace.ts';

/** What the game itself prints between frames. Anything else is the student's. */
const GAME_TEXT =
  /^\W*$|^\s*(Nemo:|Shark \d+:|Step: \d|Tick \d+ ·|command \(|Press enter|You.ve reached|Got stuck|Quitting)/i;
/** The count that some editions, and `nemo play`, print above a frame. */
const COUNTER = /\bStep: (\d+), Total|^Tick (\d+) ·/;
const BEEP = '\x07';

interface Frame extends Entry {
  readonly count: number | undefined;
}

/** Reads the console output of the course's game: a frame is the rows above a line of `===`. */
export function readFrames(lines: readonly SourceLine[], maze: Maze): Recording {
  const reader = new FrameReader(maze);
  let from = 0;
  for (const [i, { text }] of lines.entries()) {
    if (text.trim() !== FRAME_RULE) continue;
    reader.readBlock(lines.slice(from, i));
    from = i + 1;
  }
  return reader.finish(lines.slice(from));
}

class FrameReader {
  private readonly maze: Maze;
  private readonly frames: Frame[] = [];
  private readonly skipped: SourceLine[] = [];
  /** The rows of each frame that is not the maze's: it is cut short, or of another maze. */
  private readonly misfits: Row[][] = [];
  /** The lines at which frames were left out, by the reason. */
  private readonly leftOut = new Map<string, number[]>();
  private previousPicture = '';
  private fitting = 0;

  constructor(maze: Maze) {
    this.maze = maze;
  }

  /** Takes the lines between one `===` and the next. */
  readBlock(block: readonly SourceLine[]): void {
    const rows = findRows(block, this.maze);
    if (rows) {
      const used = new Set(rows.map(({ line }) => line));
      this.skip(block.filter(({ line }) => !used.has(line)));
      this.addFrame(rows, block);
    } else {
      const misfit = block.filter(looksLikeRow);
      if (misfit.length > 1) this.misfits.push(misfit);
      this.skip(block);
    }
  }

  /** Takes the lines after the last `===`. */
  finish(tail: readonly SourceLine[]): Recording {
    const foreignFrame = this.findForeignFrame();
    if (foreignFrame) return { form: 'console', entries: [], notes: [], foreignFrame };
    this.skip(tail);
    const crash = findCrash(tail);
    const frameNotes = Array.from(this.leftOut, ([reason, [line, ...more]]): Problem => {
      return { line, message: `Skipped ${countOf(more.length + 1, 'frame')} ${reason}.` };
    });
    const notes = [...notesOnSkipped(this.skipped, crash), ...frameNotes];
    return { form: 'console', entries: this.frames, crash, notes };
  }

  private addFrame(rows: readonly Row[], block: readonly SourceLine[]): void {
    const { frames } = this;
    const { line } = rows[0] as Row;
    const nemo = findNemo(rows);
    const counter = block.map(({ text }) => COUNTER.exec(text)).findLast((match) => match !== null);
    const count = counter ? Number(counter[1] ?? counter[2]) : undefined;
    const lastCount = frames.at(-1)?.count ?? -1;
    const picture = rows.map(({ text }) => text).join('\n');
    // After a key that it does not know, the game beeps and draws the same tick again.
    const isRedrawn =
      picture === this.previousPicture && (count === lastCount || block.some(({ text }) => text.includes(BEEP)));
    this.previousPicture = picture;
    this.fitting++;

    if (nemo === undefined) this.leaveOut('without Nemo', line);
    else if (isRedrawn) this.leaveOut('drawn twice for the same tick', line);
    else {
      if (count !== undefined && count < lastCount) this.rewindTo(count);
      frames.push({ ...nemo, line, count });
    }
  }

  private rewindTo(count: number): void {
    while ((this.frames.at(-1)?.count ?? -1) >= count) {
      this.leaveOut('that a step back or a new run replaced', (this.frames.pop() as Frame).line);
    }
  }

  private findForeignFrame(): Recording['foreignFrame'] {
    const { misfits, maze } = this;
    const rows = misfits.length > this.fitting ? misfits[0] : misfits.find(({ length }) => length >= maze.height);
    if (rows === undefined) return undefined;
    return { line: (rows[0] as Row).line, width: (rows.at(-1) as Row).text.trim().length, count: misfits.length };
  }

  private skip(lines: readonly SourceLine[]): void {
    const row = lines.find(looksLikeRow);
    if (row) this.leaveOut('cut short', row.line);
    for (const line of lines) if (!GAME_TEXT.test(line.text) && !looksLikeRow(line)) this.skipped.push(line);
  }

  private leaveOut(reason: string, line: number): void {
    const lines = this.leftOut.get(reason) ?? [];
    lines.push(line);
    this.leftOut.set(reason, lines);
  }
}
