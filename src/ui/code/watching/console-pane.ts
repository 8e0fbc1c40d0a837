import type { ProgramRecording } from '../../../exercises/program/record-program.ts';
import type { MemoryReplayer } from '../../../languages/memory-replayer.ts';
import { plain } from '../../../text/plain.ts';
import { button, type Child, fill, h } from '../../dom.ts';

/** Of a flood of output, only the end is shown. */
const MOST_CHARACTERS = 20_000;
// biome-ignore lint/suspicious/noControlCharactersInRegex: an escape code begins with one
const ESCAPE_CODE = /\x1b(\[[\d;?]*[A-Za-z]|c)/g;
const [FEW_LINES, MOST_LINES] = [2, 20];

/** What the program has printed and read by the step on show, and a field for the input that it waits for. */
export class ConsolePane {
  readonly element: HTMLElement;
  private readonly text = h('pre');
  private readonly field = h('input', {
    type: 'text',
    'aria-label': 'Input',
    autocomplete: 'off',
    spellcheck: 'false',
  });
  private readonly entry: HTMLElement;
  private readonly screen = h(
    'div',
    { class: 'console-screen', tabindex: 0, role: 'log', 'aria-live': 'off', 'aria-label': 'Output' },
    h('h3', {}, 'Console'),
    this.text,
  );
  private shown: { run: ProgramRecording; tick: number } | undefined;

  /** `onType` gets a line, or nothing for the end of the input. */
  constructor(onType: (line: string | undefined) => void) {
    const { field } = this;
    const send = (): void => {
      onType(field.value);
      field.value = '';
    };
    const endInput = (): void => {
      if (field.value !== '') send();
      onType(undefined);
    };
    field.placeholder = 'Type here, and press Enter';
    field.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && !event.isComposing && !event.ctrlKey && !event.metaKey) send();
      else if (event.key === 'd' && event.ctrlKey) endInput();
      else if (event.key === 'Escape') this.screen.focus();
      else return;
      event.preventDefault();
    });
    // A field would join the lines of a paste into one.
    field.addEventListener('paste', (event) => {
      const lines = event.clipboardData?.getData('text/plain').split(/\r\n?|\n/) ?? [];
      if (lines.length < 2) return;
      event.preventDefault();
      const rest = lines.pop() ?? '';
      field.setRangeText(lines.shift() ?? '');
      send();
      for (const line of lines) onType(line);
      field.value = rest;
    });
    const end = button('End the input', endInput, { title: 'Tell your program that there is no more input (Ctrl+D)' });
    this.entry = h('div', { class: 'console-entry' }, field, button('Enter', send), end);
    this.element = h('section', { class: 'console', 'aria-label': 'Console' }, this.screen, this.entry);
  }

  /** Drops what was typed for an earlier run. */
  clear(): void {
    this.field.value = '';
  }

  focus(): void {
    this.field.focus();
  }

  show(run: ProgramRecording, { tick, output, isOver }: MemoryReplayer): void {
    if (this.shown?.run === run && this.shown.tick === tick) return;
    this.shown = { run, tick };
    if (run.result.status !== 'input' && this.entry.contains(document.activeElement)) this.screen.focus();
    this.entry.hidden = run.result.status !== 'input';

    let printed = Math.max(0, output.length - MOST_CHARACTERS);
    const pieces: Child[] = [printed > 0 && h('i', {}, 'Earlier output is left out.\n')];
    for (const echo of run.echoes.filter((each) => each.tick <= tick && each.output >= printed)) {
      pieces.push(shown(output.slice(printed, echo.output)), h('kbd', {}, shown(echo.text)));
      printed = echo.output;
    }
    const isBlank = output === '' && pieces.length === 1;
    fill(
      this.text,
      ...pieces,
      shown(output.slice(printed)),
      isBlank && h('i', {}, `Nothing has been printed${isOver ? '' : ' yet'}.`),
    );
    this.screen.scrollTop = this.screen.scrollHeight;
  }
}

/** How many lines the console and an error need under the picture. Only the last step takes room from that. */
export function linesOf({ recording, result }: ProgramRecording, isLast: boolean): number {
  const printed = recording.output.trimEnd().split('\n', MOST_LINES).length;
  const field = result.status === 'input' ? 2 : 0;
  if (isLast && result.status === 'error') return Math.min(printed, FEW_LINES) + 3;
  return field + Math.min(printed + field, isLast ? MOST_LINES : FEW_LINES);
}

/** Codes for colors and for the cursor are left out, and any other control character is spelled out. */
function shown(text: string): string {
  return text.replace(ESCAPE_CODE, '').split(/\r?\n/).map(plain).join('\n');
}
