import { LANGUAGES } from '../../robots/languages.ts';
import { stoppingLine } from '../../robots/machine/stopping-line.ts';
import { plain } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import { button, type Child, fill, h, handOnFocus, setText } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import type { Shortcut } from '../frame/tab.ts';
import { namePlace } from '../widgets/problem-list.ts';
import { exampleOf, isExample, newDraft } from './drafts/draft.ts';
import { CodeEditor } from './editor/code-editor.ts';
import type { RobotOpener } from './opener.ts';
import type { RunReport } from './report.ts';
import type { RobotSession } from './session.ts';
import { TaskView } from './task-view.ts';
import { showWords } from './words-dialog.ts';

/** The right panel: the task, the program and how its run stands. */
export class ProgramPanel {
  readonly element: HTMLElement;
  readonly shortcuts: readonly Shortcut[];
  private readonly page: Page;
  private readonly session: RobotSession;
  private readonly editor: CodeEditor;
  private readonly task = h('p');
  private readonly taskSection: HTMLElement;
  private readonly results: TaskView;
  private readonly tryIt: HTMLElement;
  private readonly name = h('span', { class: 'chain-summary robot-name' });
  private readonly report = h('div', { class: 'robot-report', tabindex: 0, role: 'group', 'aria-label': 'Report' });
  private shownReport = '';
  /** Typing restarts the run, which must not scroll the text away from the cursor. */
  private isTyping = false;

  /** `runKeys` are the keys that run the program without leaving the editor. */
  constructor(page: Page, session: RobotSession, opener: RobotOpener, runKeys: readonly Shortcut[]) {
    this.page = page;
    this.session = session;
    const toggleAtCursor = (): void => this.toggleBreakpoint(this.editor.cursorLine);
    this.shortcuts = [{ keys: ['F9', 'Mod+b'], does: 'Add or remove a breakpoint', run: toggleAtCursor }, ...runKeys];
    this.editor = new CodeEditor({
      edited: (source, breakpoints) => {
        this.setTyping(true);
        page.messages.clear();
        session.setSource(source, breakpoints);
      },
      lineNumberClicked: (line) => this.toggleBreakpoint(line),
      shortcuts: this.shortcuts,
    });
    session.opened.listen(() => {
      this.setTyping(false);
      this.editor.load(session.draft);
    });

    const startOver = async (): Promise<void> => {
      const { language, setups, chosen, name } = session.draft;
      await opener.openDraft({ ...newDraft(language, setups), chosen, name: `${name}, my attempt` });
      this.editor.visit(session.run.machine.line ?? 1);
    };
    this.tryIt = button('Try it yourself', startOver, { class: 'link chain-summary' });
    this.taskSection = h('section', {}, h('div', { class: 'chain-head' }, h('h3', {}, 'Task'), this.tryIt), this.task);
    const breakpoint = button('Breakpoint', toggleAtCursor, {
      class: 'link',
      title: 'Adds or removes a breakpoint on the cursor’s line (F9). You can also click a line number.',
    });
    const words = button('Words', () => showWords(session.draft.language), {
      class: 'link',
      title: 'Lists every word of this language.',
    });
    this.results = new TaskView(session, opener);
    this.element = h(
      'div',
      { class: 'column robot-program' },
      h('h2', { class: 'offscreen' }, 'Program'),
      this.taskSection,
      this.results.element,
      h('div', { class: 'chain-head' }, h('h3', {}, 'Program'), this.name, words, breakpoint),
      this.editor.element,
      this.report,
    );
    document.addEventListener('click', ({ target }) => {
      if (!(target instanceof Element && target.closest('.panel, dialog, .messages'))) this.setTyping(false);
    });
  }

  show(report: RunReport): void {
    const { draft, mistake, run } = this.session;
    const { line, fault, tick } = run.machine;
    const example = exampleOf(draft);
    this.taskSection.hidden = example === undefined;
    setText(this.task, example?.task ?? '');
    this.results.refresh();
    this.tryIt.hidden = !isExample(draft);
    setText(this.name, `${plain(draft.name)} · ${LANGUAGES[draft.language].name}`);
    if (tick > 0) this.setTyping(false);
    this.editor.show(draft, { next: line, problem: mistake ?? fault ?? undefined }, !this.isTyping);

    const key = JSON.stringify(report);
    if (key === this.shownReport) return;
    this.shownReport = key;
    handOnFocus(this.report, this.report);
    this.report.dataset.mood = report.mood;
    const details = report.details.map((detail) => h('li', {}, ...this.describe(detail)));
    fill(this.report, h('p', {}, ...this.describe(report.headline)), details.length > 0 && h('ul', {}, ...details));
  }

  enter(): void {
    this.editor.refollow();
  }

  /** On a phone, the style sheet then moves the editor and the report to where the keyboard does not hide them. */
  private setTyping(isTyping: boolean): void {
    if (this.isTyping === isTyping) return;
    this.isTyping = isTyping;
    this.element.classList.toggle('typing', isTyping);
    if (!isTyping) return;
    this.element.parentElement?.scrollTo(0, 0);
    queueMicrotask(() => this.editor.revealCursor());
  }

  private describe({ message, line, column }: Problem): Child[] {
    if (line === undefined) return [plain(message)];
    const place = namePlace(line, column);
    return [button(place, () => this.editor.visit(line, column), { class: 'link' }), `: ${plain(message)}`];
  }

  /** A line with nothing to run, such as a BEGIN, passes its breakpoint on to one that has. */
  private toggleBreakpoint(clicked: number): void {
    const { draft, run, mistake } = this.session;
    const { breakpoints } = draft;
    const line = breakpoints.includes(clicked) || mistake ? clicked : stoppingLine(run.machine.program, clicked);
    if (line === undefined) {
      this.page.messages.note(`No breakpoint was set: there is nothing to run near line ${clicked}.`);
      return;
    }
    const isSet = breakpoints.includes(line);
    this.session.setBreakpoints(isSet ? breakpoints.filter((each) => each !== line) : [...breakpoints, line]);
    this.page.announce(`Breakpoint ${isSet ? 'cleared' : 'set'} at line ${line}.`);
  }
}
