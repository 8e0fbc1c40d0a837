import { isSearch } from '../../exercises/nemo/rules.ts';
import { isCodeName, isZipName } from '../../files/paths.ts';
import { hasTests } from '../../projects/programs.ts';
import { fileNamed } from '../../projects/project.ts';
import type { Stage } from '../../stage/stage.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { DocumentAdapter } from '../documents/document.ts';
import { button, h } from '../dom.ts';
import { filesPicker } from '../files.ts';
import { type DiskFolder, ofFile, pickFolder } from '../frame/disk-entries.ts';
import type { Page } from '../frame/page.ts';
import type { Moment, Shortcut, Tab } from '../frame/tab.ts';
import type { Shared } from '../mazes/shared.ts';
import { pngOf } from '../memory/png.ts';
import { icon } from '../widgets/icons.ts';
import { splitter } from '../widgets/splitter.ts';
import { marksOf } from './code-marks.ts';
import { CodePanel } from './editor/code-panel.ts';
import { InstructionsPane } from './instructions-pane.ts';
import { ProgramPanel } from './program-panel.ts';
import { isPastedProgram } from './project/is-code.ts';
import { projectAdapter } from './project/project-document.ts';
import { ProjectOpener } from './project/project-opener.ts';
import { ProjectPanel } from './project/project-panel.ts';
import type { ProjectSession } from './project/project-session.ts';
import { PROGRAM, type ProjectView } from './project/project-view.ts';
import { Prompt } from './prompt.ts';
import { Results } from './results.ts';
import { Runner } from './running/runner.ts';
import { PlaybackView } from './watching/playback-view.ts';

export async function createCodeTab(
  page: Page,
  shared: Shared,
  session: ProjectSession,
  runner = new Runner(page, session, shared.session),
): Promise<Tab> {
  return new CodeTab(page, shared, session, runner, await PlaybackView.create(page, session, runner));
}

/** A student's own code: its results, its program or one of its tests on the stage, and its text. */
class CodeTab implements Tab {
  readonly actions: HTMLElement[];
  readonly settings: HTMLElement;
  readonly settingsName = 'Project';
  readonly center: HTMLElement;
  readonly panel: HTMLElement;
  readonly panelName = 'Code';
  readonly timeline: Timeline;
  readonly documents: readonly DocumentAdapter[];
  readonly opener = this;
  private readonly projectOpener: ProjectOpener;
  private readonly results: Results;
  private readonly programPanel: ProgramPanel;
  private readonly projectPanel: ProjectPanel;
  private readonly codePanel: CodePanel;
  private readonly prompt: Prompt;
  private readonly instructions: InstructionsPane;
  /** What the editor last followed. It follows each thing once, and leaves the user to read elsewhere. */
  private followed: readonly unknown[] = [];

  constructor(
    private readonly page: Page,
    private readonly shared: Shared,
    private readonly session: ProjectSession,
    private readonly runner: Runner,
    private readonly playback: PlaybackView,
  ) {
    const opener = new ProjectOpener(page, session);
    this.projectOpener = opener;
    this.codePanel = new CodePanel(page, session, runner);
    this.results = new Results(session, runner, (place) => this.codePanel.visit(runner.outcome?.files ?? [], place));
    this.programPanel = new ProgramPanel(session, runner, playback.timeline);
    this.projectPanel = new ProjectPanel(session, opener);
    this.prompt = new Prompt(session, runner, opener);
    this.instructions = new InstructionsPane(page, session, runner, [playback.element, this.prompt.element]);
    this.documents = [projectAdapter(session, playback.timeline, () => this.runOnShow())];
    this.timeline = playback.timeline;
    this.settings = h(
      'div',
      { class: 'code-side' },
      this.projectPanel.cautions,
      this.results.element,
      this.programPanel.element,
      this.projectPanel.element,
    );
    const container = (): Element | null => this.center.closest('.tab-panel');
    const [side, code] = [
      (): Element | null => this.settings.parentElement,
      (): Element | null => this.panel.parentElement,
    ];
    this.center = h(
      'div',
      { class: 'code-centre' },
      splitter({
        name: 'Width of the results',
        variable: '--side-width',
        side: 'left',
        range: [0, 30],
        container,
        pane: side,
      }),
      this.instructions.element,
      splitter({
        name: 'Width of the editor',
        variable: '--code-width',
        side: 'right',
        range: [18, 62],
        container,
        pane: code,
      }),
    );
    this.panel = this.codePanel.element;
    const listFolder = (): HTMLElement => filesPicker('Open folder', (files) => opener.openListed(files), true);
    this.actions = [
      filesPicker('Open code', (files) => page.openDrop(files, [])),
      pickFolder ? button('Open folder', () => opener.pick()) : listFolder(),
      button([icon('play'), 'Run'], () => runner.run(), { class: 'primary', title: 'Compile and run (Ctrl+Enter)' }),
    ];

    for (const signal of [session.changed, runner.changed]) signal.listen(() => page.refresh());
    runner.finished.listen((summary) => page.announce(summary));
    shared.session.mazeChanged.listen(() => this.followMaze());
    // Someone who edits in their IDE comes back to results that say that they are old.
    window.addEventListener('focus', () => this.glanceAtFolder());
    new ResizeObserver(() => {
      // The line on show must stay in sight when the editor shrinks.
      this.codePanel.revealAgain();
      page.refresh();
    }).observe(this.center);
  }

  get stages(): readonly Stage[] {
    return this.playback.showsSearch ? [this.playback.view.stage] : [];
  }

  get shortcuts(): readonly Shortcut[] {
    const { playback } = this;
    const byLine = {
      keys: ['l'],
      does: 'Step through a search by lines or by ticks',
      run: () => playback.toggleLines(),
    };
    return [
      { keys: ['Mod+Enter'], does: 'Run', run: () => this.runner.run() },
      { keys: ['F9', 'Mod+b'], does: 'Breakpoint at the cursor', run: () => this.codePanel.toggleBreakpoint() },
      ...(playback.memory ? playback.strides.shortcuts : [byLine, ...playback.view.shortcuts]),
    ];
  }

  get tickName(): string | undefined {
    return this.playback.showsSearch ? undefined : 'step';
  }

  get runsProgram(): boolean {
    return this.runner.runsProgram;
  }

  get png(): (() => Promise<Blob>) | undefined {
    const { memory } = this.playback;
    if (!memory) return undefined;
    const [next, ran] = [memory.crashPlace() ?? memory.nextPlace(), memory.litPlaces()[0]];
    const file = fileNamed(this.runner.showing?.files ?? [], (next ?? ran)?.file ?? '');
    const marks = [
      { kind: memory.crashPlace() ? 'faulty' : 'next', place: next },
      { kind: 'lit', place: ran },
    ].flatMap(({ kind, place }) => (place && place.file === file?.name ? { kind, line: place.line } : []));
    return () => pngOf(memory.picture.diagrams(), { text: file?.text ?? '', marks }, memory.recordedSentence());
  }

  status(): string {
    return this.playback.watch?.status() ?? (this.session.isEmpty ? 'No code yet' : this.prompt.title);
  }

  sentence(): string {
    return this.playback.watch?.sentence(this.timeline.line) ?? '';
  }

  refresh(): void {
    const { playback, prompt, timeline } = this;
    const hasRecording = this.runner.showing?.recording !== undefined;
    [playback.element.hidden, prompt.element.hidden] = [!hasRecording, hasRecording];
    this.runner.warmUp();
    playback.refresh();
    prompt.refresh();
    this.instructions.refresh();
    const { files, rules } = this.session.project;
    this.results.element.hidden = files.length > 0 && !hasTests(files, rules);
    this.results.refresh();
    this.programPanel.refresh();
    if (this.runsProgram !== this.settings.matches('.program-first')) this.settings.parentElement?.scrollTo(0, 0);
    this.settings.classList.toggle('program-first', this.runsProgram);
    this.projectPanel.refresh();
    this.codePanel.prints.show(playback.watch?.prints ?? [], timeline.tick);
    this.showCode();
  }

  draw(moment: Moment): boolean {
    return this.playback.showsSearch && this.playback.view.draw(moment);
  }

  enter(): void {
    // Leaving the page has reset the editor's scrolling.
    this.followed = [];
    this.glanceAtFolder();
  }

  /** Text files are for a program to read. For the tests, one is taken for a maze to swim in. */
  openFiles(files: readonly File[], folders: readonly DiskFolder[] = []): void {
    const [first] = files;
    if (folders.length > 0 || files.some(({ name }) => isCodeName(name) || isZipName(name) || /\.json$/i.test(name)))
      this.projectOpener.open([...folders, ...files.map(ofFile)]);
    else if (this.runsProgram && files.every(({ name }) => /\.(txt|csv|tsv|dat|in)$/i.test(name)))
      this.projectOpener.addData(files);
    else if (
      first &&
      files.length === 1 &&
      /\.(txt|csv|map|png)$/i.test(first.name) &&
      this.runner.outcome?.findings.report?.isNemo
    )
      this.shared.opener.openFiles([first]);
    else this.projectOpener.open(files.map(ofFile));
  }

  /** A whole program opens as a project of its own, and so does anything while there is no other. */
  paste(text: string): void {
    if (this.session.isEmpty || isPastedProgram(text)) this.projectOpener.openPasted(text);
    else this.page.messages.note('Click in one of your files first, and then paste the code.');
  }

  workName(): string {
    return this.session.name;
  }

  codeFiles(): string[] {
    return this.session.project.files.map(({ name }) => name);
  }

  /** If the folder cannot be read, the next Run says so. */
  private glanceAtFolder(): void {
    if (!this.runner.isBusy) this.session.followFolder().catch(() => {});
  }

  private followMaze(): void {
    const { runner, page } = this;
    const part = runner.choice && isSearch(runner.choice.part) ? runner.choice.part : 'smooth';
    const isWatched = runner.choice?.part === part && runner.choice.test === undefined;
    const hasSearch = (runner.outcome?.findings.report?.parts.smooth ?? null) !== null;
    if (hasSearch && !runner.runsProgram && (isWatched || page.active?.tab === this)) runner.choose({ part });
  }

  private showCode(): void {
    const { outcome, showing, isShowingOld } = this.runner;
    const { timeline, codePanel } = this;
    const { marks, follows } = marksOf(this.runner, this.playback.watch, timeline);
    const moment = [outcome, showing, timeline.tick, timeline.line];
    const isNew = moment.some((part, i) => part !== this.followed[i]);
    const isTyping = codePanel.isEditing && (isShowingOld || timeline.isPlaying);
    this.followed = moment;
    codePanel.show((showing ?? outcome)?.files ?? [], marks, isNew && !isTyping ? follows : []);
  }

  /** For a link or a reload to come back to. */
  private runOnShow(): ProjectView['resume'] {
    const { program, showing, isShowingOld } = this.runner;
    if (!program || showing?.choice.part !== PROGRAM || !showing.recording || isShowingOld) return undefined;
    const { text, isClosed = false, args } = program.input;
    return { main: program.main, input: { text, isClosed, args }, tick: this.timeline.destination };
  }
}
