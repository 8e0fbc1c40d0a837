import { kindOf, pointsAt, sameCell } from '../../dungeon/board.ts';
import type { Way } from '../../dungeon/command.ts';
import { explainTurn, nameCell } from '../../dungeon/narration.ts';
import type { Point } from '../../grid/point.ts';
import { DungeonScene } from '../../stage/dungeon/dungeon-scene.ts';
import { button, definitions, h, setText } from '../dom.ts';
import { filePicker } from '../files.ts';
import { wasClicked } from '../frame/keys.ts';
import type { Page } from '../frame/page.ts';
import { StageView } from '../frame/stage-view.ts';
import type { Tab } from '../frame/tab.ts';
import { commandField } from './command-field.ts';
import { ConsoleView } from './console-view.ts';
import { DiverControls } from './diver-controls.ts';
import { createSettings } from './explorer-settings.ts';
import { gameAdapter } from './game-document.ts';
import { PlayBar } from './play-bar.ts';
import { ScriptOpener } from './script-opener.ts';
import { ExplorerSession } from './session.ts';

const ARROWS: Readonly<Record<string, Way>> = { Up: 'u', Down: 'd', Left: 'l', Right: 'r' };
const GUIDE = [
  ['Goal', 'Swim into every monster to defeat it. Monsters cost health, and potions restore it.'],
  ['Move', 'Use the arrow keys, or tap a cell to swim toward it.'],
  ['Count', 'Drag over an area to add up its points.'],
  ['Undo', 'Press Step back or PageUp, then try another move.'],
] as const;
const PROMPTS = {
  boulder: 'Pick the cell for the boulder. It crushes whatever is there, including you.',
  place: 'Choose a piece, then tap or drag on the board to place it.',
} as const;

/** CS Explorer, played on the stage. */
export async function createExplorerTab(page: Page): Promise<Tab> {
  const session = new ExplorerSession();
  const { timeline } = session;
  const diver = new DiverControls(page, session);
  const view = await StageView.create(page, { name: 'Board', describe: (cell) => describeCell(session, diver, cell) });
  const { stage } = view;
  const opener = new ScriptOpener(page, session);
  const pane = createSettings(page, session, opener);
  const bar = new PlayBar(page, session, diver, aimBoulder);
  const consoleView = new ConsoleView(commandField(page, diver, opener));
  const place = button('Place pieces', () => diver.toggle('place'));
  const summary = h('p', { class: 'sentence' });
  const center = h('div', { class: 'stack' }, view.element, bar.element);
  const heading = h('h2', { class: 'offscreen' }, 'Guide and console');
  let isAiming = false;

  const showGame = (): void => stage.show(new DungeonScene(session.game, timeline, diver));
  showGame();
  session.gameChanged.listen(showGame);
  view.showLegend(['monster', 'potion', 'boulder'].map((kind) => [kind, kind]));
  stage.setTool(diver);
  // After a choice with the mouse, a dropdown gives the arrow keys back to the diver.
  for (const part of [pane.element, center])
    part.addEventListener('change', ({ target }) => wasClicked(target) && (target as HTMLElement).blur());
  center.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape' && diver.mode === 'boulder') diver.toggle('boulder');
  });

  page.tabChosen.listen((id) => id === page.active?.entry.id && takeArrowKeys());

  /** Whoever chooses this tab wants the arrow keys for the diver, and the tab bar would keep them. */
  function takeArrowKeys(): void {
    if (document.activeElement?.matches('[role="tab"]')) bar.element.focus();
  }

  function sentence(): string {
    const { game, level } = session;
    if (diver.mode !== 'walk') return PROMPTS[diver.mode];
    if (game.tick > 0) return explainTurn(game);
    if (game.commandsLeft > 0)
      return 'This is the start of the game. Press Play to replay it, or move to play it differently.';
    return `Move the diver with the arrow keys or a tap. ${level?.tip ?? 'Clear the board of monsters, and stay alive.'}`;
  }

  /** If the user has tabbed to the slider, the arrow keys move that and not the diver. */
  function swim(way: Way): void {
    const focused = document.activeElement;
    if (!focused?.matches('input[type="range"]') || wasClicked(focused)) diver.play({ kind: 'move', way });
    else if (way === 'l' || way === 'd') timeline.stepBack();
    else timeline.step();
  }

  function play(): void {
    if (session.hasCommands) timeline.play();
    else page.messages.note('There is nothing to replay yet. Move the diver with the arrow keys, or tap a cell.');
  }

  /** With the focus on the stage, the keyboard gets a cursor to aim with. */
  function aimBoulder(): void {
    diver.toggle('boulder');
    if (diver.mode === 'boulder') view.element.querySelector<HTMLElement>('.stage-host')?.focus();
  }

  return {
    actions: [place, filePicker('Open script', (file) => opener.openFiles([file]))],
    settings: pane.element,
    center,
    panel: h('div', { class: 'column game-panel' }, heading, summary, definitions('keys', GUIDE), consoleView.element),
    panelName: 'Guide and console',
    timeline,
    controls: { play },
    shortcuts: [
      ...Object.entries(ARROWS).map(([name, way]) => ({
        keys: [`Arrow${name}`],
        does: `Swim ${name.toLowerCase()}`,
        run: () => swim(way),
      })),
      { keys: ['a'], does: 'Let the monsters attack', run: () => diver.play({ kind: 'attack' }) },
      { keys: ['n'], does: 'Hint', run: () => diver.hint() },
      { keys: ['c'], does: 'Cheat view', run: () => diver.toggleCheat() },
      { keys: ['b'], does: 'Drop a boulder', run: aimBoulder },
      ...view.shortcuts,
    ],
    stages: [stage],
    opener,
    documents: [gameAdapter(session)],
    sentence,
    status() {
      const { tick, state } = session.game;
      return `Tick ${tick} · ${state.outcome.toUpperCase()} · ${nameCell(state.player)} · health ${state.health}`;
    },
    refresh() {
      setText(summary, sentence());
      place.setAttribute('aria-pressed', String(diver.mode === 'place'));
      bar.refresh();
      consoleView.show(session.game);
      pane.refresh();
      // The boulder is placed, so the arrow keys move the diver again.
      if (isAiming && diver.mode !== 'boulder' && view.element.contains(document.activeElement)) bar.element.focus();
      isAiming = diver.mode === 'boulder';
    },
    draw: (moment) => view.draw(moment),
    enter: takeArrowKeys,
  };
}

function describeCell({ game }: ExplorerSession, { showsPoints }: DiverControls, { x, y }: Point): string {
  const cell = { row: y, col: x };
  const points = pointsAt(game.state.board, cell);
  if (sameCell(cell, game.state.player)) return `${nameCell(cell)} you`;
  if (points === null) return `${nameCell(cell)} water`;
  return `${nameCell(cell)} ${kindOf(points)}${showsPoints && points !== 0 ? `, ${points} health` : ''}`;
}
