import type { Maze } from '../../maze/maze.ts';
import type { Stage } from '../../stage/stage.ts';
import { countOf, formatNumber, plain } from '../../text/plain.ts';
import type { DocumentAdapter } from '../documents/document.ts';
import { button, h, setText } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import type { Moment, Opener, Shortcut, Tab } from '../frame/tab.ts';
import { downloadMaze } from '../mazes/download-maze.ts';
import type { Shared } from '../mazes/shared.ts';
import { SettingsPane } from '../widgets/settings-pane.ts';
import { addEditorSettings } from './editor-settings.ts';
import { PaintView } from './paint-view.ts';
import { EditorSession } from './session.ts';
import { TextView } from './text-view.ts';
import { Toolbar } from './toolbar.ts';

export async function createEditorTab(page: Page, shared: Shared): Promise<Tab> {
  const editing = new EditorSession(page, shared);
  return new EditorTab(page, shared, editing, await PaintView.create(page, editing.editor));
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
  readonly opener: Opener;
  readonly documents: readonly DocumentAdapter[];
  private readonly page: Page;
  private readonly editing: EditorSession;
  private readonly paintView: PaintView;
  private readonly toolbar: Toolbar;
  private readonly text: TextView;
  private readonly pane = new SettingsPane();
  private readonly title = h('h2');
  private readonly verdict = h('p', { class: 'editor-verdict' });

  constructor(page: Page, shared: Shared, editing: EditorSession, paintView: PaintView) {
    const { editor } = editing;
    const { view } = paintView;
    this.page = page;
    this.editing = editing;
    this.opener = shared.opener;
    this.documents = [shared.document, editing];
    this.paintView = paintView;
    this.text = new TextView(editor, shared.opener);
    this.toolbar = new Toolbar(editor, {
      use: (tool) => paintView.use(tool),
      swap: () => editing.swapWallAndFloor(),
      done: () => this.withMaze((maze, name) => this.handOver(maze, name)),
    });
    const download = (): void => this.withMaze((maze, name) => downloadMaze(page.messages, maze, name));
    this.actions = [shared.opener.picker(), button('Download', download)];
    this.settings = this.pane.element;
    this.centre = h('div', { class: 'stack' }, view.element, this.toolbar.element);
    this.panel = h('div', { class: 'editor-panel' }, this.title, this.verdict, this.text.element);
    this.shortcuts = [...this.toolbar.shortcuts, ...view.shortcuts];
    this.stages = [view.stage];
    addEditorSettings(this.pane, page, shared, editing);
    editor.changed.listen(() => page.refresh());
  }

  status(): string {
    const { draft, version } = this.editing.editor;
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
    setText(this.title, plain(this.editing.name));
    setText(this.verdict, this.sentence());
    this.verdict.dataset.mood = this.paintView.verdict.mood;
  }

  draw(moment: Moment): boolean {
    return this.paintView.draw(moment);
  }

  enter(): void {
    this.editing.enter();
    // The button that led here has just left the page.
    if (document.activeElement === document.body) this.toolbar.focus();
  }

  private withMaze(use: (maze: Maze, name: string) => void): void {
    const { editor } = this.editing;
    try {
      use(editor.finish(), this.editing.name);
    } catch (error) {
      this.page.messages.failure('The maze is not ready yet', error);
      const stop = editor.changed.listen(() => {
        stop();
        this.page.messages.clear();
      });
    }
  }

  private handOver(maze: Maze, name: string): void {
    this.editing.handOver(maze, name);
    this.page.choose('aquarium');
  }
}
