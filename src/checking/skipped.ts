import { countOf, quote } from '../text/plain.ts';
import type { Problem } from '../text/problem.ts';
import type { SourceLine } from './trace.ts';

const CRASH =
  /\b(crash|segmentation|segfault|sigsegv|sigabrt|abort|assert|core dumped|terminate|exception|double free|bus error|access violation|exc_bad|addresssanitizer|exited with code -?[1-9])/i;

/** The lines that are no ticks. There may be millions, so only what the notes need is kept. */
export class Skipped {
  /** The first line since the last tick that reads like a crash. */
  crash: SourceLine | undefined;
  /** Two, since one of them may turn out to be the crash. */
  private readonly examples: SourceLine[] = [];
  private count = 0;

  add(line: SourceLine): void {
    if (this.count++ < 2) this.examples.push(line);
    if (this.crash === undefined && CRASH.test(line.text)) this.crash = line;
  }

  /** A program that goes on has not crashed. */
  passTick(): void {
    this.crash = undefined;
  }

  /** One for all the skipped lines, and one for a crash. */
  notes(): Problem[] {
    const { crash } = this;
    const first = this.examples.find((line) => line !== crash);
    const notes: Problem[] = [];
    if (first) {
      const others = this.count - (crash ? 1 : 0);
      const count = countOf(others, 'line that is not a tick', 'lines that are not ticks');
      const example = `${others > 1 ? ', such as' : ':'} ${quote(first.text.trim())}`;
      notes.push({ line: first.line, message: `Skipped ${count}${example}.` });
    }
    if (crash) {
      notes.push({ line: crash.line, message: `Skipped what looks like a crash: ${quote(crash.text.trim())}.` });
    }
    return notes;
  }
}
