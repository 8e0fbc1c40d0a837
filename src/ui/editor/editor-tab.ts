import type { Maze } from '../../maze/maze.ts';
import { countOf, formatNumber, plain } from '../../text/plain.ts';
import { button, h, setText } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import type { Tab } from '../frame/tab.ts';
import { downloadMaze } from '../mazes/download-maze.ts';
import type { Shared } from '../mazes/shared.ts';
import { SettingsPane } from '../widgets/settings-pane.ts';
import { addEditorSettings } from './editor-settings.ts';
import { PaintView } from './paint-view.ts';
import { EditorSession } from './session.ts';
import { TextView } from './text-view.ts';
import { Toolbar } from './toolbar.ts';

/** A maze as a picture to paint on and as text to type in. */
export async function createEditorTab(page: Page, shared: Shared): Promise<Tab> {
  const editing = new EditorSession(page, shared);
  const { editor } = editing;
  const paintView = await PaintView.create(page, editor);
  const { view } = paintView;
  const text = new TextView(editor, shared.opener);
  const toolbar = new Toolbar(editor, {
    use: (tool) => paintView.use(tool),
    swap: () => editing.swapWallAndFloor(),
    done: () => withMaze(showInAquarium),
  });
  const [title, verdict] = [h('h2'), h('p', { class: 'editor-verdict' })];
  const pane = new SettingsPane();
  addEditorSettings(pane, page, shared, editing);
  editor.changed.listen(() => page.refresh());

  /** If the maze is not finished, an error says so until the next edit. */
  function withMaze(use: (maze: Maze, name: string) => void): void {
    try {
      use(editor.finish(), editing.name);
    } catch (error) {
      page.messages.failure('The maze is not ready yet', error);
      const stop = editor.changed.listen(() => {
        stop();
        page.messages.clear();
      });
    }
  }

  function showInAquarium(maze: Maze, name: string): void {
    editing.handOver(maze, name);
    page.choose('aquarium');
  }

  const download = (): void => withMaze((maze, name) => downloadMaze(page.messages, maze, name));
  return {
    actions: [shared.opener.picker(), button('Download', download)],
    settings: pane.element,
    center: h('div', { class: 'stack' }, view.element, toolbar.element),
    panel: h('div', { class: 'column editor-panel' }, title, verdict, text.element),
    panelName: 'Text',
    shortcuts: [...toolbar.shortcuts, ...view.shortcuts],
    stages: [view.stage],
    opener: shared.opener,
    documents: [shared.document, editing],
    sentence: () => paintView.verdict.text,
    status() {
      const errors = editor.version.typed?.errors.length ?? 0;
      const size = `${formatNumber(editor.draft.width)} × ${formatNumber(editor.draft.height)}`;
      return `Editing · ${size} · ${errors > 0 ? `${countOf(errors, 'error')} in the text` : paintView.verdict.text}`;
    },
    refresh() {
      for (const part of [toolbar, paintView, text, pane]) part.refresh();
      setText(title, plain(editing.name));
      setText(verdict, paintView.verdict.text);
      verdict.dataset.mood = paintView.verdict.mood;
    },
    draw: (moment) => paintView.draw(moment),
    enter() {
      editing.enter();
      // The button that led here has just left the page.
      if (document.activeElement === document.body) toolbar.focus();
    },
  };
}
