import type { Maze } from '../../maze/maze.ts';
import type { Stage } from '../../stage/stage.ts';
import { countOf, formatNumber, plain } from '../../text/plain.ts';
import { button, h, setText } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import type { Moment, Shortcut, Tab } from '../frame/tab.ts';
import { downloadMaze } from '../mazes/download-maze.ts';
import type { Shared } from '../mazes/shared.ts';
import type { Desk } from '../saved/desk.ts';
import { SettingsPane } from '../widgets/settings-pane.ts';
import { addEditorSettings } from './editor-settings.ts';
import { PaintView } from './paint-view.ts';
import { TextView } from './text-view.ts';
import { Toolbar } from './toolbar.ts';
import { Workshop } from './workshop.ts';

export async function createEditorTab(page: Page, shared: Shared): Promise<Tab> {
  const workshop = new Workshop(page, shared);
  return new EditorTab(page, shared, workshop, await PaintView.create(page, workshop.editor));
}

/** A maze as a picture to paint on and as text to type in. */
class EditorTab implements Tab {
  readonly actions: HTMLElement[];
  readonly settings: HTMLElement;
  readonly centre: HTMLElement;
  readonly panel: HTMLElement;
  readonly panelName = 'Text';
  readonly shortcuts: readonly Shortcut[];
  readonly stages: readonly Stage[];
  readonly desk: Desk;
  private readonly page: Page;
  private readonly shared: Shared;
  private readonly workshop: Workshop;
  private readonly paintView: PaintView;
  private readonly toolbar: Toolbar;
  private readonly text: TextView;
  private readonly pane = new SettingsPane();
  private readonly title = h('h2');
  private readonly verdict = h('p', { class: 'editor-verdict' });

  constructor(page: Page, shared: Shared, workshop: Workshop, paintView: PaintView) {
    const { editor } = workshop;
    const { view } = paintView;
    this.page = page;
    this.shared = shared;
    this.workshop = workshop;
    this.desk = workshop;
    this.paintView = paintView;
    this.text = new TextView(editor, shared.opener);
    this.toolbar = new Toolbar(editor, {
      use: (tool) => paintView.use(tool),
      swap: () => workshop.swapWallAndFloor(),
      done: () => this.withMaze((maze, name) => this.handOver(maze, name)),
    });
    const download = (): void => this.withMaze((maze, name) => downloadMaze(page.messages, maze, name));
    this.actions = [shared.opener.picker(), button('Download', download)];
    this.settings = this.pane.element;
    this.centre = h('div', { class: 'stack' }, view.element, this.toolbar.element);
    this.panel = h('div', { class: 'editor-panel' }, this.title, this.verdict, this.text.element);
    this.shortcuts = [...this.toolbar.shortcuts, ...view.shortcuts];
    this.stages = [view.stage];
    addEditorSettings(this.pane, page, shared, workshop);
    editor.changed.listen(() => page.refresh());
  }

  status(): string {
    const { draft, version } = this.workshop.editor;
    const errors = version.typed?.errors.length ?? 0;
    const size = `${formatNumber(draft.width)} × ${formatNumber(draft.height)}`;
    return `Editing · ${size} · ${errors > 0 ? `${countOf(errors, 'error')} in the text` : this.sentence()}`;
  }

  sentence(): string {
    return this.paintView.verdict.text;
  }

  refresh(): void {
    this.toolbar.refresh();
    this.paintView.refresh();
    this.text.refresh();
    this.pane.refresh();
    setText(this.title, plain(this.workshop.name));
    setText(this.verdict, this.sentence());
    this.verdict.dataset.mood = this.paintView.verdict.mood;
  }

  draw(moment: Moment): boolean {
    return this.paintView.draw(moment);
  }

  enter(): void {
    this.workshop.enter();
    // The button that led here has just left the page.
    if (document.activeElement === document.body) this.toolbar.focus();
  }

  openFiles(files: readonly File[]): void {
    this.shared.opener.openAll(files);
  }

  paste(text: string): void {
    this.shared.opener.paste(text);
  }

  save(): unknown {
    return this.workshop.save();
  }

  restore(saved: unknown): void {
    this.workshop.restore(saved);
  }

  private withMaze(use: (maze: Maze, name: string) => void): void {
    const { editor } = this.workshop;
    try {
      use(editor.finish(), this.workshop.name);
    } catch (error) {
      this.page.messages.failure('The maze is not ready yet', error);
      const stop = editor.changed.listen(() => {
        stop();
        this.page.messages.clear();
      });
    }
  }

  private handOver(maze: Maze, name: string): void {
    this.workshop.handOver(maze, name);
    this.page.choose('aquarium');
  }
}
