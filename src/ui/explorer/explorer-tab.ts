import { kindOf, pointsAt, sameCell } from '../../dungeon/board.ts';
import type { Way } from '../../dungeon/command.ts';
import { explainTurn, nameSquare } from '../../dungeon/narration.ts';
import type { Point } from '../../grid/point.ts';
import { DungeonScene } from '../../stage/dungeon/dungeon-scene.ts';
import type { Stage } from '../../stage/stage.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { DocumentAdapter } from '../documents/document.ts';
import { button, h, setText } from '../dom.ts';
import { filePicker } from '../files.ts';
import { wasClicked } from '../frame/keys.ts';
import type { Page } from '../frame/page.ts';
import { StageView } from '../frame/stage-view.ts';
import type { Moment, Shortcut, Tab } from '../frame/tab.ts';
import { legend } from '../widgets/legend.ts';
import type { SettingsPane } from '../widgets/settings-pane.ts';
import { commandField } from './command-field.ts';
import { ConsoleView } from './console-view.ts';
import { DiverControls } from './diver-controls.ts';
import { createSettings } from './explorer-settings.ts';
import { gameAdapter } from './game-document.ts';
import { PlayBar } from './play-bar.ts';
import { ScriptOpener } from './script-opener.ts';
import { ExplorerSession } from './session.ts';

const LEGEND = [
  ['monster', 'monster'],
  ['potion', 'potion'],
  ['boulder', 'boulder'],
] as const;
const ARROWS: Readonly<Record<string, Way>> = { Up: 'u', Down: 'd', Left: 'l', Right: 'r' };
const GUIDE = [
  ['Goal', 'Swim into every monster. Each costs health, and potions give it back.'],
  ['Move', 'Arrow keys, or tap a cell to swim towards it.'],
  ['Count', 'Drag over an area to add up its points.'],
  ['Rewind', 'Step back or PageUp, then try another move.'],
] as const;
const PROMPTS = {
  boulder: 'Pick the cell for the boulder. It crushes whatever is there, you too.',
  place: 'Choose a piece, then tap or drag on the board to place it.',
} as const;

export async function createExplorerTab(page: Page): Promise<Tab> {
  const session = new ExplorerSession();
  const diver = new DiverControls(page, session);
  const describe = (cell: Point): string => describeCell(session, diver, cell);
  return new ExplorerTab(page, session, diver, await StageView.create(page, { name: 'Board', describe }));
}

/** CS Explorer, played on the stage. */
class ExplorerTab implements Tab {
  readonly actions: HTMLElement[];
  readonly settings: HTMLElement;
  readonly centre: HTMLElement;
  readonly panel: HTMLElement;
  readonly panelName = 'Guide and console';
  readonly timeline: Timeline;
  readonly controls = { play: (): void => this.replay() };
  readonly shortcuts: readonly Shortcut[];
  readonly stages: readonly Stage[];
  readonly documents: readonly DocumentAdapter[];
  private readonly page: Page;
  private readonly session: ExplorerSession;
  private readonly diver: DiverControls;
  private readonly view: StageView;
  readonly opener: ScriptOpener;
  private readonly pane: SettingsPane;
  private readonly bar: PlayBar;
  private readonly console: ConsoleView;
  private readonly place: HTMLElement;
  private readonly story = h('p', { class: 'sentence' });
  private isAiming = false;

  constructor(page: Page, session: ExplorerSession, diver: DiverControls, view: StageView) {
    const { stage } = view;
    this.page = page;
    this.session = session;
    this.diver = diver;
    this.view = view;
    this.timeline = session.timeline;
    this.stages = [stage];
    this.documents = [gameAdapter(session)];
    this.opener = new ScriptOpener(page, session);
    this.pane = createSettings(page, session, this.opener);
    this.bar = new PlayBar(page, session, diver, () => this.aimBoulder());
    this.console = new ConsoleView(commandField(page, diver, this.opener));
    this.place = button('Place pieces', () => diver.toggle('place'));
    this.actions = [this.place, filePicker('Open script', (file) => this.opener.openFiles([file]))];
    this.settings = this.pane.element;
    view.element.append(legend(LEGEND));
    this.centre = h('div', { class: 'stack' }, view.element, this.bar.element);
    const guide = h(
      'dl',
      { class: 'keys' },
      ...GUIDE.flatMap(([term, text]) => [h('dt', {}, term), h('dd', {}, text)]),
    );
    const heading = h('h2', { class: 'offscreen' }, this.panelName);
    this.panel = h('div', { class: 'game-panel' }, heading, this.story, guide, this.console.element);
    this.shortcuts = [
      ...Object.entries(ARROWS).map(([name, way]) => ({
        keys: [`Arrow${name}`],
        does: `Swim ${name.toLowerCase()}`,
        run: () => this.swim(way),
      })),
      { keys: ['a'], does: 'Let the monsters attack', run: () => diver.play({ kind: 'attack' }) },
      { keys: ['n'], does: 'Hint', run: () => diver.hint() },
      { keys: ['c'], does: 'Cheat view', run: () => diver.toggleCheat() },
      { keys: ['b'], does: 'Drop a boulder', run: () => this.aimBoulder() },
      ...view.shortcuts,
    ];

    const showGame = (): void => stage.show(new DungeonScene(session.game, session.timeline, diver));
    showGame();
    session.gameChanged.listen(showGame);
    stage.setTool(diver);
    // A list that was used by pointer gives the arrow keys back to the diver.
    for (const part of [this.settings, this.centre])
      part.addEventListener('change', ({ target }) => wasClicked(target) && (target as HTMLElement).blur());
    this.centre.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape' && diver.mode === 'boulder') diver.toggle('boulder');
    });
  }

  status(): string {
    const { tick, state } = this.session.game;
    return `Tick ${tick} · ${state.outcome.toUpperCase()} · ${nameSquare(state.player)} · health ${state.health}`;
  }

  sentence(): string {
    const { game, level } = this.session;
    if (this.diver.mode !== 'walk') return PROMPTS[this.diver.mode];
    if (game.tick > 0) return explainTurn(game);
    if (game.commandsLeft > 0) return 'This is the set-up. Press Play to replay the game, or move to start another.';
    return `Move the diver with the arrow keys or a tap. ${level?.tip ?? 'Clear the board of monsters, and stay alive.'}`;
  }

  refresh(): void {
    const { mode } = this.diver;
    setText(this.story, this.sentence());
    this.place.setAttribute('aria-pressed', String(mode === 'place'));
    this.bar.refresh();
    this.console.show(this.session.game);
    this.pane.refresh();
    // The stage's cursor has served its turn, and the arrows are the diver's again.
    if (this.isAiming && mode !== 'boulder' && this.view.element.contains(document.activeElement))
      this.bar.element.focus();
    this.isAiming = mode === 'boulder';
  }

  draw(moment: Moment): boolean {
    return this.view.draw(moment);
  }

  /** On a timeline that was reached by keyboard, the arrows are the slider's. */
  private swim(way: Way): void {
    const focused = document.activeElement;
    if (!focused?.matches('input[type="range"]') || wasClicked(focused)) this.diver.play({ kind: 'move', way });
    else if (way === 'l' || way === 'd') this.timeline.stepBack();
    else this.timeline.step();
  }

  private replay(): void {
    if (this.session.hasCommands) this.timeline.play();
    else this.page.messages.note('Nothing to replay yet. Move the diver with the arrow keys, or tap a cell.');
  }

  /** With the focus on the stage, the keyboard gets a cursor to aim with. */
  private aimBoulder(): void {
    this.diver.toggle('boulder');
    if (this.diver.mode === 'boulder') this.view.element.querySelector<HTMLElement>('.stage-host')?.focus();
  }
}

function describeCell({ game }: ExplorerSession, { showsPoints }: DiverControls, { x, y }: Point): string {
  const cell = { row: y, col: x };
  const points = pointsAt(game.state.board, cell);
  if (sameCell(cell, game.state.player)) return `${nameSquare(cell)} you`;
  if (points === null) return `${nameSquare(cell)} water`;
  return `${nameSquare(cell)} ${kindOf(points)}${showsPoints && points !== 0 ? `, ${points} health` : ''}`;
}
