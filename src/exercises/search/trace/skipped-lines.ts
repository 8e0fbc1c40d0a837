import type { State } from '../../../replay/state.ts';
import { countOf, quote } from '../../../text/plain.ts';
import type { Problem } from '../../../text/problem.ts';
import { type Entry, hasEnded, type Reading, type SourceLine, type StopReason } from '../judge/trace.ts';

/** These end no line, so in redirected output something else can follow them. */
const PROMPT = /^\s*(command \([^)]*\):|Press enter to \w+\.*)/i;
/** What the game itself prints between ticks, and a row that is cut short. Anything else is the student's. */
const GAME_TEXT = /^[^\p{L}\p{N}]*$|^\s*(X[X @!TSE2-9]*$|Nemo:|Shark \d+:|Step: \d|Tick [\d,]+ ·|command \()/iu;

/** How the course's game ends, what its Nemo says, and the last line of `nemo play`. */
const ENDINGS: readonly (readonly [RegExp, 'STUCK' | 'FREEDOM' | StopReason])[] = [
  [/Got stuck with no way|^\s*Nemo:.*Trapped|^Tick [\d,]+ · STUCK/i, 'STUCK'],
  [/You.{1,3}ve reached the end|^\s*Nemo:.*WEEE|^Tick [\d,]+ · FREEDOM/i, 'FREEDOM'],
  [/Reached max steps/i, 'limit'],
  [/^\s*Quitting|^Tick [\d,]+ · (LOOKING|BACKTRACK)/i, 'quit'],
];

/** The lines that are no ticks, and what they tell of how the run ended. There may be millions, so few are kept. */
export class SkippedLines {
  /** These three are what was said since the last tick. */
  private trailingText: SourceLine | undefined;
  private state: State | undefined;
  private stop: StopReason | undefined;
  private hasPrompt = false;
  private first: SourceLine | undefined;
  private count = 0;

  add(source: SourceLine): void {
    const line = { ...source, text: this.afterPrompt(source.text) };
    const [, ending] = ENDINGS.find(([mark]) => mark.test(line.text)) ?? [];
    if (ending === 'STUCK' || ending === 'FREEDOM') this.state = ending;
    else this.stop = ending ?? this.stop;
    if (ending !== undefined || GAME_TEXT.test(line.text)) return;
    this.count++;
    this.first ??= line;
    this.trailingText = line;
  }

  /** Takes note of the game's prompt, and gives the rest of its line. */
  afterPrompt(text: string): string {
    const rest = text.replace(PROMPT, '');
    this.hasPrompt ||= rest !== text;
    return rest;
  }

  /** A program that goes on has neither crashed nor ended. */
  passTick(): void {
    this.trailingText = this.state = this.stop = undefined;
  }

  /** The recording of these entries, the last of which gets the state in which the game said that it ended. */
  conclude(form: Reading['form'], entries: Entry[], notes: readonly Problem[]): Reading {
    const { trailingText, state } = this;
    const last = entries.at(-1);
    if (last && state) entries[entries.length - 1] = { ...last, state };
    const stop = hasEnded(entries.at(-1)) ? undefined : (this.stop ?? (this.hasPrompt ? 'unfinished' : undefined));
    return { form, entries, trailingText, stop, notes: [...this.notes(), ...notes] };
  }

  private notes(): Problem[] {
    const { first, count } = this;
    if (first === undefined) return [];
    const lines = countOf(count, 'line that is not a tick', 'lines that are not ticks');
    return [
      { line: first.line, message: `Skipped ${lines}${count > 1 ? ', such as' : ':'} ${quote(first.text.trim())}.` },
    ];
  }
}
