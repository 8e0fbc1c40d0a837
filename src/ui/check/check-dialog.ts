import type { SearchSettings } from '../../searches/catalog.ts';
import { plain } from '../../text/plain.ts';
import { problemsOf } from '../../text/problem.ts';
import { button, type Child, fill, h } from '../dom.ts';
import { filePicker } from '../files.ts';
import type { Page } from '../frame/page.ts';
import type { Shared } from '../mazes/shared.ts';
import { closingButton, openDialog } from '../widgets/dialog.ts';
import { problemList } from '../widgets/problem-list.ts';
import { describeTarget } from './offer-to-check.ts';
import { checkingMazes, recordingHelp } from './recording-help.ts';
import { rulesChooser } from './rules-chooser.ts';
import type { TraceReport } from './trace-job.ts';
import { nameOf, separateTrace, type TraceSource } from './trace-source.ts';

/** A browser takes seconds to lay out more text than this in a field, so such a paste is checked at once. */
const LONGEST_SHOWN = 50_000;

/** What the dialog needs of the trace check. */
export interface TraceJudge {
  /** The course's rules, which are not those of the run on screen. */
  rules: SearchSettings;
  /**
   * Shows the verdict. If the trace does not fit the maze it gives the verdict instead, unless `force`.
   * @throws InputError
   */
  check(source: TraceSource, force?: boolean): Promise<TraceReport | undefined>;
}

/** Asks for a trace, and holds on to it, even while closed, until it has been given a verdict. */
export class CheckDialog {
  private readonly target = h('span');
  private readonly errors = h('div', { role: 'alert', class: 'check-errors' });
  private readonly field = h('textarea', {
    rows: 5,
    wrap: 'off',
    spellcheck: 'false',
    autofocus: true,
    'aria-label': 'Trace text',
    placeholder: 'Paste or drop trace.txt,\nor the game’s console output.\n(1,2) LOOKING\n(1,3) LOOKING',
  });
  private dialog: HTMLDialogElement | undefined;
  /** The trace that is checked as soon as its maze is opened. */
  private waiting: TraceSource | undefined;

  constructor(
    private readonly page: Page,
    private readonly shared: Shared,
    private readonly judge: TraceJudge,
  ) {
    this.field.addEventListener('input', () => {
      this.waiting = undefined;
    });
  }

  open(): void {
    const { page, judge, field } = this;
    if (this.dialog?.open) return;
    const rules = rulesChooser(judge.rules, (chosen) => {
      judge.rules = chosen;
      this.showTarget();
    });
    const dialog = openDialog(
      'Check my trace',
      h(
        'p',
        { class: 'hint' },
        'Is your program the course’s C++ project? Then you do not need a trace: ',
        closingButton('drop its folder on My code', () => page.choose('code'), { class: 'link' }),
      ),
      h('p', {}, this.target),
      rules,
      field,
      this.errors,
      h(
        'div',
        { class: 'row' },
        button('Check', () => this.submit(this.waiting ?? field.value), { class: 'primary' }),
        filePicker('Open a trace file', (file) => this.submit(file)),
        filePicker('Open its maze', (file) => this.take({ other: file })),
      ),
      ...recordingHelp(),
      ...checkingMazes((name) => {
        this.shared.session.openExample(name);
        this.followMaze();
      }),
    );
    dialog.addEventListener('drop', (event) => this.receive(event, event.dataTransfer));
    dialog.addEventListener('paste', (event) => this.receive(event, event.clipboardData));
    this.dialog = dialog;
    this.showTarget();
    fill(this.errors, this.waiting instanceof File && `${plain(this.waiting.name)} is still waiting: press Check.`);
  }

  /** Opens the maze, if one is given, and then checks the trace, if one is. */
  async take({ trace, other }: { trace?: TraceSource; other?: TraceSource }): Promise<void> {
    const { session, opener } = this.shared;
    if (trace !== undefined) this.hold(trace);
    const before = session.maze;
    try {
      if (other !== undefined) await opener.read(other);
    } catch (error) {
      return this.say(
        h('b', {}, `${plain(nameOf(other ?? ''))} was not opened as a maze:`),
        problemList(problemsOf(error)),
      );
    }
    if (other === undefined || session.maze !== before) return this.followMaze();
    // The editor is asking for the maze's ends, and the trace waits.
    if (this.page.active?.entry.id === 'editor') this.dialog?.close();
  }

  private async followMaze(): Promise<void> {
    this.showTarget();
    fill(this.errors);
    if (this.waiting === undefined) this.field.focus();
    else await this.submit(this.waiting);
  }

  private receive(event: Event, data: DataTransfer | null): void {
    const [files, text] = [[...(data?.files ?? [])], data?.getData('text/plain') ?? ''];
    const isForField = text === '' || (event.target === this.field && text.length <= LONGEST_SHOWN);
    if (files.length === 0 && isForField) return;
    event.preventDefault();
    const isMazeAwaited = this.waiting !== undefined || this.field.value !== '';
    separateTrace(files.length > 0 ? files : [text], this.shared.session.maze).then(
      ({ trace, others: [other, ...more] }) => {
        if (more.length > 0) this.say('A trace is checked against one maze, so drop only one maze.');
        else this.take(trace !== undefined || isMazeAwaited ? { trace, other } : { trace: other });
      },
    );
  }

  private hold(source: TraceSource): void {
    this.waiting = source;
    if (source !== this.field.value)
      this.field.value = typeof source === 'string' && source.length <= LONGEST_SHOWN ? source : '';
  }

  private async submit(source: TraceSource, force = false): Promise<void> {
    fill(this.errors, h('progress', { 'aria-label': 'Checking' }));
    this.waiting = undefined;
    try {
      const report = await this.judge.check(source, force);
      if (report === undefined) {
        this.field.value = '';
        return this.dialog?.close();
      }
      this.hold(source);
      const anyway =
        report.difference &&
        button('Compare it with this maze anyway', () => this.submit(source, true), { class: 'link' });
      const reason = report.difference ? report.cause : `${report.summary} ${report.cause}`;
      this.say(
        h('p', {}, reason),
        h(
          'p',
          {},
          'If your program ran on a different maze, press “Open its maze” or drop that file here. Your trace is kept. ',
          anyway,
        ),
      );
    } catch (error) {
      this.say(problemList(problemsOf(error)));
    }
  }

  private say(...content: Child[]): void {
    this.open();
    fill(this.errors, ...content);
  }

  private showTarget(): void {
    fill(this.target, ...describeTarget(this.shared.session, this.judge.rules));
  }
}
