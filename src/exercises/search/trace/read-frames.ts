import { FRAME_RULE } from '../../../aquarium/frame.ts';
import type { Maze } from '../../../maze/maze.ts';
import { countOf } from '../../../text/plain.ts';
import type { Problem } from '../../../text/problem.ts';
import type { Entry, Reading, SourceLine } from '../judge/trace.ts';
import { findNemo, findRows, looksLikeRow } from './frame-rows.ts';
import { SkippedLines } from './skipped-lines.ts';

/** The count that some editions, and `nemo play`, print above a frame. */
const COUNTER = /\bStep: (\d+), Total|^Tick (\d+) ·/;
const BEEP = '\x07';
/** Of the lines above a `===`, this many are kept: room for the tallest maze, double-spaced. */
const LONGEST_BLOCK = 50_000;

interface Frame extends Entry {
  readonly count: number | undefined;
}

/** Reads the console output of the course's game: a frame is the rows above a line of `===`. */
export function readFrames(lines: Iterable<SourceLine>, maze: Maze, isCut: boolean): Reading {
  const reader = new FrameReader(maze);
  const block: SourceLine[] = [];
  for (const line of lines) {
    if (line.text.trim() === FRAME_RULE) reader.readBlock(block.splice(0));
    else if (block.push(line) === 2 * LONGEST_BLOCK) reader.skip(block.splice(0, LONGEST_BLOCK));
  }
  return reader.finish(isCut ? [] : block);
}

class FrameReader {
  private readonly frames: Frame[] = [];
  private readonly skipped = new SkippedLines();
  /** Frames that are not the maze's are cut short, or of another maze. */
  private misfits = 0;
  private firstMisfit: readonly SourceLine[] | undefined;
  private firstWholeMisfit: readonly SourceLine[] | undefined;
  /** Where the first frame was left out and how many were, by the reason. */
  private readonly leftOut = new Map<string, { line: number; count: number }>();
  private previousPicture = '';
  private fitting = 0;

  constructor(private readonly maze: Maze) {}

  /** Takes the lines between one `===` and the next. */
  readBlock(block: readonly SourceLine[]): void {
    const rows = findRows(block, this.maze);
    if (rows) {
      const used = new Set(rows.map(({ line }) => line));
      this.skip(block.filter(({ line }) => !used.has(line)));
      this.skipped.afterPrompt(block.find(({ line }) => line === rows[0]?.line)?.text ?? '');
      this.addFrame(rows, block);
      this.skipped.passTick();
    } else {
      this.addMisfit(block.filter(looksLikeRow));
      this.skip(block);
    }
  }

  /** Takes the lines after the last `===`. */
  finish(tail: readonly SourceLine[]): Reading {
    const foreignFrame = this.findForeignFrame();
    if (foreignFrame) return { form: 'console', entries: [], notes: [], foreignFrame };
    this.skip(tail);
    const frameNotes = Array.from(this.leftOut, ([reason, { line, count }]): Problem => {
      return { line, message: `Skipped ${countOf(count, 'frame')} ${reason}.` };
    });
    return this.skipped.conclude('console', this.frames, frameNotes);
  }

  /** Takes lines that are in no frame. */
  skip(lines: readonly SourceLine[]): void {
    const row = lines.find(looksLikeRow);
    if (row) this.leaveOut('with missing rows', row.line);
    for (const line of lines) if (!looksLikeRow(line)) this.skipped.add(line);
  }

  private addMisfit(rows: readonly SourceLine[]): void {
    if (rows.length < 2) return;
    this.misfits++;
    this.firstMisfit ??= rows;
    if (rows.length >= this.maze.height) this.firstWholeMisfit ??= rows;
  }

  private addFrame(rows: readonly SourceLine[], block: readonly SourceLine[]): void {
    const { frames } = this;
    const { line } = rows[0] as SourceLine;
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
      frames.push({ x: nemo.x, y: nemo.y, line, count });
    }
  }

  private rewindTo(count: number): void {
    while ((this.frames.at(-1)?.count ?? -1) >= count) {
      this.leaveOut('that a step back or a new run replaced', (this.frames.pop() as Frame).line);
    }
  }

  private findForeignFrame(): Reading['foreignFrame'] {
    const rows = this.misfits > this.fitting ? this.firstMisfit : this.firstWholeMisfit;
    if (rows === undefined) return undefined;
    return {
      line: (rows[0] as SourceLine).line,
      width: (rows.at(-1) as SourceLine).text.trim().length,
      count: this.misfits,
    };
  }

  private leaveOut(reason: string, line: number): void {
    const { line: first = line, count = 0 } = this.leftOut.get(reason) ?? {};
    this.leftOut.set(reason, { line: first, count: count + 1 });
  }
}
