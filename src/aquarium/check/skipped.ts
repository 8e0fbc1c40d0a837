import { countOf, quote } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import type { SourceLine } from './trace.ts';

const CRASH =
  /\b(crash|segmentation|segfault|sigsegv|sigabrt|abort|assert|core dumped|terminate|exception|double free|bus error|access violation|exc_bad|addresssanitizer|exited with code -?[1-9])/i;

/** The first of these lines that reads like a crash. */
export function findCrash(lines: readonly SourceLine[]): SourceLine | undefined {
  return lines.find(({ text }) => CRASH.test(text));
}

/** One note for all the skipped lines, and one for a crash. */
export function notesOnSkipped(skipped: readonly SourceLine[], crash?: SourceLine): Problem[] {
  const others = skipped.filter((line) => line !== crash);
  const [first] = others;
  const notes: Problem[] = [];
  if (first) {
    const count = countOf(others.length, 'line that is not a tick', 'lines that are not ticks');
    const example = `${others.length > 1 ? ', such as' : ':'} ${quote(first.text.trim())}`;
    notes.push({ line: first.line, message: `Skipped ${count}${example}.` });
  }
  if (crash) notes.push({ line: crash.line, message: `Skipped what looks like a crash: ${quote(crash.text.trim())}.` });
  return notes;
}
