import type { Board } from '../../lessons/board.ts';
import { LESSONS } from '../../lessons/catalog.ts';
import type { Lesson } from '../../lessons/lesson.ts';
import { PointerActivity } from '../../lessons/pointer-activity.ts';
import { type Choice, QuestionActivity } from '../../lessons/question.ts';
import { LessonRunner, type Progress } from '../../lessons/runner.ts';
import { nameCell } from '../../maze/maze.ts';
import { quote } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { browserStore } from '../documents/web-storage.ts';
import { button, fill, h } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import { StageView } from '../frame/stage-view.ts';
import type { Tab } from '../frame/tab.ts';
import type { Shared } from '../mazes/shared.ts';
import { BoardView } from './board-view.ts';
import { LessonPanel } from './lesson-panel.ts';
import { MazeView } from './maze-view.ts';

export async function createLessonsTab(page: Page, { session }: Shared): Promise<Tab> {
  const runner = new LessonRunner(storedProgress());
  const board = new BoardView();
  let maze: MazeView | undefined;
  const view = await StageView.create(page, {
    name: 'Maze',
    bottomMargin: 8,
    describe: (point) => (maze ? nameCell(maze.aquarium.maze, maze.aquarium.maze.cellAt(point)) : ''),
  });
  const list = h('ol', { class: 'lesson-list' });
  const panel = new LessonPanel(runner, {
    act,
    openMySearch() {
      page.messages.attempt('My search was not opened', () => session.change({ algorithm: 'mine' }));
      page.choose('aquarium');
    },
  });

  function act(move: () => void): void {
    const [before, focused] = [runner.activity, document.activeElement];
    move();
    runner.noteProgress();
    showList();
    if (runner.activity === before) panel.showTask();
    else showStep();
    showBoard();
    if (runner.activity === before)
      panel.revealTask(!focused?.isConnected && !document.activeElement?.closest('.board'));
    else panel.focusHeading();
    page.refresh();
  }

  function showStep(): void {
    const { step, activity, lesson } = runner;
    const isMaze = step.kind === 'maze' && activity instanceof QuestionActivity;
    view.element.hidden = !isMaze;
    board.element.hidden = isMaze;
    maze = isMaze ? new MazeView(page, view, step, activity) : undefined;
    panel.showStep(maze?.structures);
    browserStore.write('lesson', lesson.id);
  }

  function showBoard(): void {
    const { activity } = runner;
    const mode = activity instanceof QuestionActivity ? 'pick' : activity.isBroken ? 'view' : 'assign';
    if (maze === undefined) board.show(activity.picture as Board, activity.isDone ? 'view' : mode);
  }

  function showList(): void {
    const entries = LESSONS.map((lesson) => {
      const open = (): void => {
        page.revealCenter();
        act(() => runner.open(lesson));
      };
      const label = [
        h('span', {}, lesson.title),
        h('span', { class: 'hint' }, describeProgress(lesson, runner.progress)),
      ];
      return h('li', {}, button(label, open, { 'aria-current': String(lesson === runner.lesson) }));
    });
    fill(list, ...entries);
  }

  function answer(isPicked: (choice: Choice) => boolean): void {
    const { activity } = runner;
    const choice = activity instanceof QuestionActivity && activity.question?.choices.find(isPicked);
    if (choice) act(() => activity.answer(choice));
  }

  board.picked.listen((item) => answer(({ label }) => label === item));
  view.stage.input.picked.listen((point) => answer(({ cell }) => cell === maze?.aquarium.maze.cellAt(point)));
  board.assigned.listen(([pointer, target]) => {
    const { activity } = runner;
    if (activity instanceof PointerActivity) act(() => activity.assign(pointer, target));
  });
  act(() => runner.open(LESSONS.find(({ id }) => id === browserStore.read('lesson')) ?? runner.lesson));

  return {
    actions: [],
    settings: h('nav', { class: 'lessons', 'aria-label': 'Lessons' }, h('h3', {}, 'About three minutes each'), list),
    settingsName: 'All lessons',
    center: h('div', { class: 'lesson-stage' }, view.element, board.element),
    panel: panel.element,
    panelName: 'Lesson',
    opener: {
      openFiles: async (files) => (await page.openerOf('aquarium')).openFiles(files),
      paste: async (text) => (await page.openerOf('aquarium')).paste(text),
    },
    documents: [],
    bookmark: {
      get: () => runner.lesson.id,
      set(wanted: string): void {
        const lesson = LESSONS.find(({ id }) => id === wanted);
        if (lesson === undefined) throw new InputError(`There is no lesson called ${quote(wanted)}.`);
        act(() => runner.open(lesson));
      },
    },
    status: () => `${runner.lesson.title} · Step ${runner.stepIndex + 1} of ${runner.lesson.steps.length}`,
    sentence: () => '',
    refresh: () => maze?.refresh(),
    draw: (moment) => maze !== undefined && [maze.advance(moment.now), view.draw(moment)].includes(true),
  };
}

/** It is read from storage each time, so that two windows add to the same progress. */
function storedProgress(): Progress {
  const unstored = new Map<string, number>();
  return {
    read(id: string): number {
      const steps = unstored.get(id) ?? browserStore.read(`lesson/${id}`);
      return typeof steps === 'number' && Number.isInteger(steps) && steps > 0 ? steps : 0;
    },
    write(id: string, steps: number): void {
      if (!browserStore.write(`lesson/${id}`, steps)) unstored.set(id, steps);
    },
  };
}

function describeProgress({ id, steps }: Lesson, progress: Progress): string {
  const finished = progress.read(id);
  return finished >= steps.length ? '✓ Complete' : `${finished} of ${steps.length} steps done`;
}
