import { hasPlayer } from '../../../exercises/nemo/any-files.ts';
import { isScriptName, type Place, type SourceFile } from '../../../languages/source.ts';
import { movedLine } from '../../../projects/moved-line.ts';
import { combine, fileNamed, sortFiles } from '../../../projects/project.ts';
import { STARTING_POINTS } from '../../../projects/ready-made.ts';
import { h } from '../../dom.ts';
import type { Page } from '../../frame/page.ts';
import type { ProjectSession } from '../project/project-session.ts';
import type { Runner } from '../running/runner.ts';
import { FileBar } from './file-bar.ts';
import { PrintPane } from './print-pane.ts';
import { SourceEditor } from './source-editor.ts';
import type { SourceMark } from './source-marks.ts';

/** A line of the text that was run. */
export type PlacedMark = Omit<SourceMark, 'line'> & { readonly place: Place };

/** The right panel: the project's files, the editor, and what the code printed. */
export class CodePanel {
  readonly prints = new PrintPane();
  private readonly bar: FileBar;
  private readonly blank = h('p', { class: 'hint' }, 'Your code will appear here, and you can edit it.');
  private readonly editor: SourceEditor;
  readonly element: HTMLElement;
  /** The lines that were last brought into view, if they are of the file on show. */
  private revealed: { readonly file: SourceFile; readonly lines: readonly number[] } | undefined;

  constructor(
    private readonly page: Page,
    private readonly session: ProjectSession,
    private readonly runner: Runner,
  ) {
    this.bar = new FileBar(page, session);
    this.editor = new SourceEditor(
      (file) => session.edit(file),
      () => runner.run(),
      (file, lines) => {
        const others = session.view.breakpoints?.filter((place) => place.file !== file) ?? [];
        session.view.breakpoints = [...others, ...lines.map((line) => ({ file, line }))];
        page.refresh();
      },
      () => {
        const scripts = session.project.files.filter(({ name }) => isScriptName(name));
        // A player in JavaScript has no file of types, but gets the same aquarium.
        const types = STARTING_POINTS.ts.template.filter(({ name }) => name === 'aquarium.ts');
        return hasPlayer(scripts) ? combine(scripts, types) : scripts;
      },
    );
    this.element = h(
      'div',
      { class: 'column code-panel' },
      this.blank,
      this.bar.element,
      this.editor.element,
      this.prints.element,
    );
    session.replaced.listen(() => this.editor.forget());
    session.editWanted.listen((place) => this.visit(session.project.files, place));
  }

  get isEditing(): boolean {
    return this.editor.hasFocus;
  }

  /** The lines are those of the `run` files. `follows` are the ones to bring into view, the most important first. */
  show(run: readonly SourceFile[], marks: readonly PlacedMark[], follows: readonly Place[]): void {
    const { own, given } = sortFiles(this.session.project.files);
    // A teacher's test can be read while it is watched.
    const { testFile } = this.runner.showing ?? {};
    if (testFile) own.push(testFile);
    const files = [...own, ...given];
    const [lead] = follows;
    // Typing must not go on in a file that the user did not choose.
    const leavesFile = lead !== undefined && lead.file !== this.session.view.file && this.editor.hasFocus;
    if (leavesFile) this.element.closest<HTMLElement>('[tabindex]')?.focus();
    const file =
      fileNamed(files, lead?.file ?? '') ?? fileNamed(files, this.session.view.file ?? '') ?? own[0] ?? given[0];
    this.session.view.file = file?.name;
    this.blank.hidden = file !== undefined;
    this.editor.element.hidden = file === undefined;
    this.bar.show(own, given);
    if (file === undefined) return;
    this.editor.show(
      file,
      marks.flatMap(({ place, ...mark }) => linesOf([place], run, file).map((line) => ({ ...mark, line }))),
      this.session.view.breakpoints?.flatMap((place) => (place.file === file.name ? place.line : [])) ?? [],
      file === testFile,
    );
    const lines = linesOf(follows, run, file);
    if (lines.length > 0) {
      this.revealed = { file, lines };
      this.reveal(lines);
    } else if (this.revealed?.file !== file) this.revealed = undefined;
  }

  revealAgain(): void {
    if (this.revealed && !this.isEditing) this.reveal(this.revealed.lines);
  }

  /** Puts the cursor on a line of the text that was run. */
  visit(run: readonly SourceFile[], place: Place): void {
    const file = fileNamed(this.session.project.files, place.file);
    if (file === undefined) return;
    this.page.revealPanel();
    this.bar.open(file.name);
    // After the refresh, which shows the file.
    queueMicrotask(() => this.editor.visit(linesOf([place], run, file)[0] ?? place.line));
  }

  toggleBreakpoint(): void {
    this.editor.toggleBreakpoint();
  }

  private reveal(lines: readonly number[]): void {
    this.editor.reveal(Math.min(...lines), Math.max(...lines));
  }
}

/** Where those of the places that are in this file have got to since the text was run. */
function linesOf(places: readonly Place[], run: readonly SourceFile[], { name, text }: SourceFile): number[] {
  const then = fileNamed(run, name);
  return places.flatMap(({ file, line }) =>
    then && file === then.name ? (movedLine(then.text, text, line) ?? []) : [],
  );
}
