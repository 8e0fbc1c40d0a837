import type { Place, SourceFile } from '../../../languages/source.ts';
import { movedLine } from '../../../projects/moved-line.ts';
import { fileNamed, sortFiles } from '../../../projects/project.ts';
import { plain } from '../../../text/plain.ts';
import { button, fill, h } from '../../dom.ts';
import type { Page } from '../../frame/page.ts';
import type { ProjectSession } from '../project/project-session.ts';
import type { TestRunner } from '../running/test-runner.ts';
import { PrintPane } from './print-pane.ts';
import { SourceEditor } from './source-editor.ts';
import type { SourceMark } from './source-marks.ts';

/** A line of the text that was run. */
export type PlacedMark = Omit<SourceMark, 'line'> & { readonly place: Place };

/** The right panel: the project's files, the editor, and what the code printed. */
export class CodePanel {
  readonly prints = new PrintPane();
  private readonly bar = h('div', { class: 'file-bar', role: 'group', 'aria-label': 'Files' });
  private readonly blank = h('p', { class: 'hint' }, 'Your files appear here, to read and to edit.');
  private readonly editor: SourceEditor;
  readonly element: HTMLElement;
  private barShown = '';

  constructor(
    private readonly page: Page,
    private readonly session: ProjectSession,
    private readonly runner: TestRunner,
  ) {
    this.editor = new SourceEditor(
      (file) => session.edit(file),
      () => runner.run(),
    );
    this.element = h(
      'div',
      { class: 'column code-panel' },
      this.blank,
      this.bar,
      this.editor.element,
      this.prints.element,
    );
    session.replaced.listen(() => this.editor.forget());
  }

  get isEditing(): boolean {
    return this.editor.hasFocus;
  }

  /** `follows` are the lines to bring into view, the most important first. */
  show(marks: readonly PlacedMark[], follows: readonly Place[]): void {
    const { files } = this.session.project;
    const { own, given } = sortFiles(files);
    const [lead] = follows;
    // Typing must not go on in a file that the user did not choose.
    const leavesFile = lead !== undefined && lead.file !== this.session.openFile && this.editor.hasFocus;
    if (leavesFile) this.element.closest<HTMLElement>('[tabindex]')?.focus();
    const file =
      fileNamed(files, lead?.file ?? '') ?? fileNamed(files, this.session.openFile ?? '') ?? own[0] ?? given[0];
    this.session.openFile = file?.name;
    this.blank.hidden = file !== undefined;
    this.editor.element.hidden = file === undefined;
    this.showBar(own, given);
    if (file === undefined) return;
    this.editor.show(
      file,
      marks.flatMap(({ place, ...mark }) => this.linesOf([place], file).map((line) => ({ ...mark, line }))),
    );
    const lines = this.linesOf(follows, file);
    if (lines.length > 0) this.editor.reveal(Math.min(...lines), Math.max(...lines));
  }

  /** Puts the cursor on a line of the text that was run. */
  visit(place: Place): void {
    const file = fileNamed(this.session.project.files, place.file);
    if (file === undefined) return;
    this.page.revealPanel();
    this.open(file.name);
    // After the refresh, which shows the file.
    queueMicrotask(() => this.editor.visit(this.linesOf([place], file)[0] ?? place.line));
  }

  private open(name: string): void {
    this.session.openFile = name;
    this.page.refresh();
  }

  /** Where those of the places that are in this file have got to since the text was run. */
  private linesOf(places: readonly Place[], { name, text }: SourceFile): number[] {
    const run = fileNamed(this.runner.outcome?.files ?? [], name);
    return places.flatMap(({ file, line }) =>
      run && file === run.name ? (movedLine(run.text, text, line) ?? []) : [],
    );
  }

  private showBar(own: readonly SourceFile[], given: readonly SourceFile[]): void {
    const key = JSON.stringify([...own, ...given].map(({ name }) => name));
    if (key !== this.barShown) {
      this.barShown = key;
      const options = given.map(({ name }) => h('option', { value: name }, plain(name)));
      const others = h(
        'select',
        { 'aria-label': 'Other files' },
        h('option', { value: '', hidden: true }, 'Other files'),
        ...options,
      );
      others.addEventListener('change', () => this.open(others.value));
      fill(
        this.bar,
        ...own.map(({ name }) => button(plain(name), () => this.open(name), { value: name })),
        given.length > 0 && others,
      );
    }
    for (const control of this.bar.querySelectorAll<HTMLButtonElement | HTMLSelectElement>('button, select')) {
      if (control instanceof HTMLSelectElement)
        control.value = given.find(({ name }) => name === this.session.openFile)?.name ?? '';
      control.setAttribute('aria-current', String(control.value === this.session.openFile));
    }
  }
}
