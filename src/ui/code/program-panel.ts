import type { ProgramRecording } from '../../exercises/program/record-program.ts';
import { baseName } from '../../files/paths.ts';
import { nameLine } from '../../languages/source.ts';
import { isProgram, mainsOf } from '../../projects/programs.ts';
import { countOf, plain } from '../../text/plain.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { button, type Child, fill, h } from '../dom.ts';
import { download } from '../files.ts';
import type { ProjectSession } from './project/project-session.ts';
import { PROGRAM } from './project/project-view.ts';
import type { Runner, Showing } from './running/runner.ts';

const SHOWN_CALLS = 6;
const MOST_LEAKS = 5;

/** In the left column: the programs that can be run, how the last run ended, and the prepared input. */
export class ProgramPanel {
  readonly element: HTMLElement;
  private readonly mains = h('div', { class: 'project-actions' });
  private readonly ending = h('div', { class: 'results-body' });
  private readonly input = h('textarea', { rows: 4, wrap: 'off', spellcheck: 'false', 'aria-label': 'Prepared input' });
  private readonly isClosed = h('input', { type: 'checkbox' });
  private readonly args = h('input', { type: 'text', spellcheck: 'false', autocomplete: 'off' });
  private readonly keepTyped: HTMLElement;
  private readonly summary = h('span');
  private shown: { mains?: string; showing?: Showing } = {};

  constructor(
    private readonly session: ProjectSession,
    private readonly runner: Runner,
    private readonly timeline: Timeline,
  ) {
    const { input, isClosed, args } = this;
    const prepare = (text: string, closes = false): void => {
      session.view.resume = undefined;
      session.change({ input: { text, isClosed: closes, args: args.value } });
    };
    for (const field of [input, isClosed, args])
      field.addEventListener('input', () => prepare(input.value, isClosed.checked));
    this.keepTyped = button(
      'Use what I typed in this run',
      () => prepare(runner.program?.input.text ?? '', runner.program?.input.isClosed),
      { class: 'link' },
    );
    const prepared = h(
      'details',
      { class: 'part' },
      h('summary', {}, h('b', {}, 'Prepared input'), this.summary),
      h(
        'div',
        { class: 'project-actions' },
        input,
        h('label', { class: 'row' }, isClosed, 'The input ends here'),
        this.keepTyped,
        h('p', { class: 'hint' }, 'Each Run reads this first, so you do not have to type it again.'),
        h('label', { class: 'project-actions' }, 'Arguments for main', args),
      ),
    );
    this.element = h(
      'section',
      { class: 'results', 'aria-label': 'Program' },
      h('h2', {}, 'Program'),
      this.ending,
      this.mains,
      prepared,
    );
  }

  refresh(): void {
    const { session, runner, input, shown } = this;
    const { files, input: prepared } = session.project;
    const { showing, program } = runner;
    const mains = mainsOf(files);
    this.element.hidden = mains.length === 0 && !isProgram(files);
    this.element.setAttribute('aria-busy', String(runner.isBusy));
    this.element.classList.toggle('old', runner.isShowingOld);
    if (input.value !== prepared.text) input.value = prepared.text;
    if (this.args.value !== (prepared.args ?? '')) this.args.value = prepared.args ?? '';
    this.isClosed.checked = prepared.isClosed;
    this.summary.textContent = prepared.text && countOf(prepared.text.replace(/\n$/, '').split('\n').length, 'line');
    this.keepTyped.hidden =
      !program?.input.text.startsWith(prepared.text) || program.input.text.trim() === prepared.text.trim();

    // With one program and nothing else, Run at the top is enough.
    const offered = mains.length === 1 && runner.runsProgram ? [] : mains;
    this.shown = { mains: String(offered), showing };
    if (this.shown.mains !== shown.mains)
      fill(this.mains, ...offered.map((main) => button(plain(`Run ${main}`), () => runner.runProgram(main))));
    const run = showing?.choice.part === PROGRAM ? showing.recording : undefined;
    if (showing !== shown.showing) fill(this.ending, ...(run?.kind === 'program' ? this.describe(run) : []));
  }

  private describe({ result, flags, note, writtenFiles, recording }: ProgramRecording): Child[] {
    const { status, exit, error, leaks } = result;
    const linkTo = (text: string, tick: number): HTMLElement =>
      button(plain(text), () => this.timeline.seek(tick), { class: 'link' });
    const end = recording.steps.place.length;
    const where = error?.place ? ` on ${nameLine(error.place)}` : '';
    const callers = (error?.calls ?? [])
      .toReversed()
      .slice(1)
      .map((call) => `Called from ${call.function}(), ${nameLine(call.place, error?.place)}`);
    if (callers.length > SHOWN_CALLS) callers.splice(SHOWN_CALLS / 2, callers.length - SHOWN_CALLS, '…');
    const [mood, title, ...body] = {
      done:
        leaks.length > 0
          ? [
              'failed',
              'Your program leaks memory',
              ...leaks
                .slice(0, MOST_LEAKS)
                .map(({ place, blocks }, i) =>
                  linkTo(`${countOf(blocks, 'block')} from ${nameLine(place)}`, flags[i]?.tick ?? end),
                ),
            ]
          : [
              'passed',
              'Your program finished',
              h('p', {}, `No errors${recording.collectsGarbage ? '' : ' and no leaks'}. Its exit status is ${exit}.`),
            ],
      input: ['', 'Your program is waiting for input', linkTo(`It reads input${where}`, end)],
      limit: ['failed', 'Your program ran too long', linkTo(`It was still running${where}`, end)],
      error: [
        'failed',
        'Your program crashed',
        linkTo(`See the crash${where}`, end),
        ...callers.map((text) => h('p', { class: 'hint' }, plain(text))),
      ],
    }[status];
    const files = Array.from(writtenFiles, ([path, bytes]) =>
      button(
        plain(`Download ${path}, which it wrote`),
        () => download(baseName(path), new Blob([bytes as Uint8Array<ArrayBuffer>])),
        { class: 'link' },
      ),
    );
    return [
      h('div', { class: `finding ${mood}` }, h('h3', {}, title), ...body),
      note && h('p', { class: 'caution' }, note),
      ...files,
    ];
  }
}
