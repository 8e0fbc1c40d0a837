import type { Aquarium } from '../../aquarium/aquarium.ts';
import { FILE_NAME, LIBRARY } from '../../searches/mine/library.ts';
import { SourceEditor } from '../code/editor/source-editor.ts';
import type { SourceMark } from '../code/editor/source-marks.ts';
import { button, h, setText } from '../dom.ts';
import type { EditorOfSearch } from '../mazes/shared.ts';
import type { MySearch } from './my-search.ts';

/** A tick's later lines are scrolled to as well, if they are this near its first. */
const NEARBY_LINES = 12;

/** The code of My search, with the lines of the latest tick lit, and how its run ends. */
export class SearchEditor implements EditorOfSearch {
  private readonly heading = h('h3');
  private readonly verdict = h('p', { class: 'my-search-verdict', 'aria-live': 'polite' });
  private readonly output = h('pre', {
    class: 'my-search-output',
    tabindex: 0,
    role: 'log',
    'aria-label': 'Printed output',
  });
  private readonly runButton = button('Run', () => this.mine.run(), { title: 'Run from the start (Ctrl+Enter)' });
  readonly element = h('section', { class: 'my-search', 'aria-label': 'My search', hidden: true });
  private editor: SourceEditor | undefined;
  private origin: unknown;
  private revealed = '';

  constructor(private readonly mine: MySearch) {}

  show(aquarium: Aquarium | undefined, line?: number): void {
    const { mine } = this;
    this.element.hidden = aquarium === undefined;
    if (aquarium === undefined) return;
    mine.runIfOutdated();
    this.editor ??= this.makeEditor();
    if (mine.origin !== this.origin) this.editor.forget();
    this.origin = mine.origin;

    const { recording } = aquarium.settings;
    const isCurrent = recording?.text === mine.text;
    const steps = isCurrent ? aquarium.lineSteps.filter((_, i) => line === undefined || i === line) : [];
    const lit = [...new Set(steps.map(({ id }) => Number(id)))];
    const errorLine = mine.error ? (mine.error.place?.line ?? 0) : isCurrent ? recording.errorLine : undefined;
    const marks: SourceMark[] = lit.map((number) => ({ line: number, kind: 'lit' }));
    if (errorLine) marks.push({ line: errorLine, kind: 'faulty' });
    this.editor.show({ name: FILE_NAME, text: mine.text }, marks, []);

    // The code never scrolls away from someone who is typing in it.
    const first = (aquarium.isOver && errorLine) || lit[0];
    if (first && String(first) !== this.revealed && !this.editor.hasFocus)
      this.editor.reveal(
        first,
        lit.findLast((each) => each > first && each < first + NEARBY_LINES),
      );
    this.revealed = String(first);

    const problem = mine.error && [mine.error.message, mine.error.hint].filter(Boolean).join(' ');
    const verdict = `${errorLine ? `Line ${errorLine}: ` : ''}${problem ?? recording?.verdict ?? 'Running…'}`;
    setText(this.heading, mine.name);
    setText(this.verdict, mine.mayRun ? verdict : 'This code came from a link. It runs only when you press Run.');
    this.verdict.classList.toggle('faulty', errorLine !== undefined);
    this.verdict.classList.toggle('outdated', mine.isRunning);
    this.runButton.classList.toggle('primary', !mine.mayRun);
    setText(this.output, recording?.output ?? '');
    this.output.hidden = !recording?.output;
  }

  private makeEditor(): SourceEditor {
    const { mine } = this;
    const editor = new SourceEditor(
      ({ text }) => mine.edit(text),
      () => mine.run(),
      // It has no breakpoints, so one that is set is taken away again.
      () => mine.page.refresh(),
      () => LIBRARY,
    );
    const startOver = button('New', () => mine.startOver(), {
      title: 'Start again from the example. Your current code stays in My work.',
    });
    const head = h('div', { class: 'my-search-head' }, this.heading, startOver, this.runButton);
    this.element.append(head, editor.element, this.verdict, this.output);
    return editor;
  }
}
