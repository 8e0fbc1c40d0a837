import { isSameLine } from '../../robots/world/goal.ts';
import { countOf, plain, shorten } from '../../text/plain.ts';
import { button, fill, h, handOnFocus, setText } from '../dom.ts';
import { download } from '../files.ts';

/** More would slow every tick down. The whole output can be downloaded. */
const LIMITS = { lines: 200, lineLength: 500 };

/** What the program has printed and, line for line beside it, what its goal expects. */
export class OutputView {
  readonly element: HTMLElement;
  private readonly printed = screen('Output');
  private readonly expected = screen('Expected lines');
  private readonly lineCount = h('span', { class: 'chain-summary' });
  private readonly save = button('save', () => download('output.txt', `${this.lines.map(plain).join('\n')}\n`), {
    class: 'link',
    'aria-label': 'Save the output',
  });
  private readonly expectedSection = inspectorSection('Expected', [], this.expected);
  private lines: readonly string[] = [];
  private shown = '';

  constructor() {
    const printedSection = inspectorSection('Output', [this.lineCount, this.save], this.printed);
    this.element = h('div', { class: 'robot-outputs' }, printedSection, this.expectedSection);
    this.printed.addEventListener('scroll', () => {
      this.expected.scrollTop = this.printed.scrollTop;
    });
  }

  show(lines: readonly string[], wanted: readonly string[] | undefined): void {
    this.lines = lines;
    setText(this.lineCount, countOf(lines.length, 'line'));
    if (lines.length === 0) handOnFocus(this.save, this.printed);
    this.save.hidden = lines.length === 0;
    this.expectedSection.hidden = wanted === undefined;
    const from = Math.max(0, lines.length - LIMITS.lines);
    const cut = (all: readonly string[], most: number): string[] => [
      ...(from > 0 ? ['…'] : []),
      ...all.slice(from, from + most).map((line) => plain(shorten(line, LIMITS.lineLength))),
    ];
    const [found, expected] = [cut(lines, LIMITS.lines), wanted && cut(wanted, 2 * LIMITS.lines)];
    const key = JSON.stringify([found, expected]);
    if (key === this.shown) return;
    this.shown = key;
    const isWrong = (index: number): boolean => expected !== undefined && !isSameLine(found[index], expected[index]);
    fill(this.printed, ...found.flatMap((line, i) => [i > 0 && '\n', isWrong(i) ? h('mark', {}, line || ' ') : line]));
    setText(this.expected, expected?.join('\n') ?? '');
    this.printed.scrollTop = this.printed.scrollHeight;
    this.expected.scrollTop = this.printed.scrollTop;
  }
}

export function inspectorSection(title: string, extras: readonly HTMLElement[], body: HTMLElement): HTMLElement {
  return h('section', {}, h('div', { class: 'chain-head' }, h('h3', {}, title), ...extras), body);
}

function screen(name: string): HTMLElement {
  return h('pre', { class: 'robot-output', tabindex: 0, role: 'group', 'aria-label': name });
}
