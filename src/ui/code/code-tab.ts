import { isSearch } from '../../exercises/nemo/rules.ts';
import { DOES_NOT_COMPILE } from '../../exercises/report.ts';
import { isSourceName } from '../../files/paths.ts';
import type { Place } from '../../languages/source.ts';
import type { Stage } from '../../stage/stage.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { DocumentAdapter } from '../documents/document.ts';
import { button, h } from '../dom.ts';
import { filesPicker } from '../files.ts';
import { type DiskFolder, ofFile, pickFolder } from '../frame/disk-entries.ts';
import type { Page } from '../frame/page.ts';
import type { Moment, Shortcut, Tab } from '../frame/tab.ts';
import type { Shared } from '../mazes/shared.ts';
import { icon } from '../widgets/icons.ts';
import { CodePanel, type PlacedMark } from './editor/code-panel.ts';
import { projectAdapter } from './project/project-document.ts';
import { isCode, ProjectOpener } from './project/project-opener.ts';
import { ProjectPanel } from './project/project-panel.ts';
import type { ProjectSession } from './project/project-session.ts';
import { Prompt } from './prompt.ts';
import { Results } from './results.ts';
import { TestRunner, testOf } from './running/test-runner.ts';
import { PlaybackView } from './watching/playback-view.ts';

export async function createCodeTab(page: Page, shared: Shared, session: ProjectSession): Promise<Tab> {
  const runner = new TestRunner(page, session, shared.session);
  return new CodeTab(page, shared, session, runner, await PlaybackView.create(page, session, runner));
}

/** A student's own C++: its results, one of its tests on the stage, and its text. */
class CodeTab implements Tab {
  readonly actions: HTMLElement[];
  readonly settings: HTMLElement;
  readonly settingsName = 'Tests';
  readonly center: HTMLElement;
  readonly panel: HTMLElement;
  readonly panelName = 'Code';
  readonly timeline: Timeline;
  readonly shortcuts: readonly Shortcut[];
  readonly documents: readonly DocumentAdapter[];
  readonly opener = this;
  private readonly projectOpener: ProjectOpener;
  private readonly results: Results;
  private readonly projectPanel: ProjectPanel;
  private readonly codePanel: CodePanel;
  private readonly prompt: Prompt;
  /** What the editor last followed. It follows each thing once, and leaves the user to read elsewhere. */
  private followed: readonly unknown[] = [];

  constructor(
    private readonly page: Page,
    private readonly shared: Shared,
    private readonly session: ProjectSession,
    private readonly runner: TestRunner,
    private readonly playback: PlaybackView,
  ) {
    const opener = new ProjectOpener(page, session);
    this.projectOpener = opener;
    this.codePanel = new CodePanel(page, session, runner);
    this.results = new Results(runner, (place) => this.codePanel.visit(place));
    this.projectPanel = new ProjectPanel(session, opener);
    this.prompt = new Prompt(session, runner, opener);
    this.documents = [projectAdapter(session, runner, playback.timeline)];
    this.timeline = playback.timeline;
    this.settings = h(
      'div',
      { class: 'code-side' },
      this.projectPanel.cautions,
      this.results.element,
      this.projectPanel.element,
    );
    this.center = h('div', { class: 'code-centre' }, playback.element, this.prompt.element);
    this.panel = this.codePanel.element;
    const listFolder = (): HTMLElement => filesPicker('Open folder', (files) => opener.openListed(files), true);
    this.actions = [
      filesPicker('Open code', (files) => this.openFiles(files)),
      pickFolder ? button('Open folder', () => opener.pick()) : listFolder(),
      button([icon('play'), 'Run'], () => runner.run(), { class: 'primary', title: 'Compile and test (Ctrl+Enter)' }),
    ];
    this.shortcuts = [
      { keys: ['Mod+Enter'], does: 'Run', run: () => runner.run() },
      { keys: ['l'], does: 'Step through a search by lines or by ticks', run: () => playback.toggleLines() },
      ...playback.view.shortcuts,
    ];

    for (const signal of [session.changed, runner.changed]) signal.listen(() => page.refresh());
    runner.finished.listen((summary) => page.announce(summary));
    shared.session.mazeChanged.listen(() => this.followMaze());
    // Someone who edits in their IDE comes back to results that say that they are old.
    window.addEventListener('focus', () => this.glanceAtFolder());
    new ResizeObserver(() => page.refresh()).observe(this.center);
  }

  get stages(): readonly Stage[] {
    return this.playback.showsSearch ? [this.playback.view.stage] : [];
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
    playback.element.classList.toggle('old', this.runner.isOld);
    playback.refresh();
    prompt.refresh();
    this.results.refresh();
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

  /** One file that is no code is taken for a maze to swim in. */
  openFiles(files: readonly File[], folders: readonly DiskFolder[] = []): void {
    const [first] = files;
    if (isCode(files, folders) || files.some(({ name }) => isSourceName(name)))
      this.projectOpener.open([...folders, ...files.map(ofFile)]);
    else if (files.some(({ name }) => /\.json$/i.test(name))) this.projectOpener.openCourse(files);
    else if (first && files.length === 1 && /\.(txt|csv|map|png)$/i.test(first.name) && this.runner.outcome)
      this.shared.opener.openFiles([first]);
    else this.projectOpener.open(files.map(ofFile));
  }

  paste(): void {
    this.page.messages.note('Click in one of your files first, and then paste the code.');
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
    if (hasSearch && (isWatched || page.active?.tab === this)) runner.choose({ part });
  }

  private showCode(): void {
    const { outcome, choice, showing, isOld } = this.runner;
    const [{ watch }, { tick, line }] = [this.playback, this.timeline];
    const report = outcome?.findings.report;
    const failures = (report && testOf(report, choice)?.failures) ?? [];
    const errors = (report?.failures ?? []).filter(({ fault }) => fault === 'compile');
    const messages = new Map(
      errors.flatMap(({ place, message }) => (place ? [[`${place.file}:${place.line}`, { place, message }]] : [])),
    );
    const [lit, crash] = [watch?.litPlaces(line) ?? [], watch?.crashPlace(line)];
    const isAtFlag = line === undefined && watch?.flags.some((flag) => flag.tick === tick);
    const blamed = crash ?? (isAtFlag || !watch ? failures[0]?.place : undefined);
    const marks: PlacedMark[] = [
      ...[...new Map(lit.map((place) => [JSON.stringify(place), place])).values()].map((place) => ({
        place,
        kind: 'lit' as const,
      })),
      ...(blamed ? [{ place: blamed, kind: 'faulty' as const }] : []),
      ...Array.from(messages.values(), ({ place, message }) => ({
        place,
        kind: 'faulty' as const,
        message: message.replace(DOES_NOT_COMPILE, ''),
      })),
    ];

    const moment = [outcome, showing, tick, line];
    const isNew = moment.some((part, i) => part !== this.followed[i]);
    const isTyping = this.codePanel.isEditing && (isOld || this.timeline.isPlaying);
    this.followed = moment;
    // A leak's line is its `new`, but the mistake is where the node is lost.
    const follows: readonly Place[] = blamed && (crash || failures[0]?.fault !== 'leak') ? [blamed] : lit;
    this.codePanel.show(marks, isNew && !isTyping ? follows : []);
  }
}
