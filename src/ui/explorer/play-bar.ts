import { kindOf, MAX_POINTS, piecesOn, SIZE } from '../../dungeon/board.ts';
import { LEVELS, type Level } from '../../dungeon/levels.ts';
import { START_HEALTH } from '../../dungeon/rules.ts';
import { countOf } from '../../text/plain.ts';
import { button, h, isTextField, setText } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import { property, type Setting } from '../widgets/settings-pane.ts';
import type { Brush, DiverControls } from './diver-controls.ts';
import type { ExplorerSession } from './session.ts';

const BRUSHES: readonly (readonly [Brush, string])[] = [
  ['monster', 'Monster'],
  ['potion', 'Potion'],
  ['boulder', 'Boulder'],
  ['erase', 'Erase'],
];
const ENDINGS = { playing: '', won: 'You won!', lost: 'You lost.', quit: 'You quit.' } as const;
/** Health has no cap, so the bar grows its scale beyond this. */
const FULL_BAR = 2 * START_HEALTH;
const LOW_HEALTH = 4;

/** Everything that is needed to play, under the board: health, the commands, the ending and the pieces to place. */
export class PlayBar {
  readonly element = h('section', { class: 'play-bar', 'aria-label': 'Controls', tabindex: -1 });
  /** Each brings one part up to date. */
  private readonly updates: (() => void)[] = [];

  /** `aimBoulder` lets the user choose the cell for a boulder. */
  constructor(
    private readonly page: Page,
    private readonly session: ExplorerSession,
    private readonly diver: DiverControls,
    aimBoulder: () => void,
  ) {
    const isPlacing = (): boolean => diver.mode === 'place';
    const isPlaying = (): boolean => session.game.state.outcome === 'playing';
    this.element.append(
      this.row(() => !isPlacing(), ...this.standing()),
      this.row(() => !isPlacing() && isPlaying(), ...this.commands(aimBoulder)),
      this.row(() => !isPlacing() && !isPlaying(), ...this.ending()),
      this.row(isPlacing, ...this.brushes()),
      this.row(isPlacing, ...this.setUpTools()),
    );
    diver.ended.listen(() => {
      // In the command field, the next Enter is not meant for this button.
      if (isTextField(document.activeElement)) return;
      this.refresh();
      this.element.querySelector<HTMLElement>('.play-row:not([hidden]) > .primary:not([hidden])')?.focus();
    });
  }

  refresh(): void {
    const focused = document.activeElement;
    for (const update of this.updates) update();
    // A button that has just been hidden would drop the focus at the top of the page.
    if (this.element.contains(focused) && focused?.closest('[hidden]')) this.element.focus();
  }

  private standing(): HTMLElement[] {
    const { session, diver } = this;
    const [figure, level, monsters] = [
      h('b', { 'aria-hidden': 'true' }),
      h('i'),
      h('span', { class: 'monsters-left' }),
    ];
    const meter = h('div', { class: 'health-bar', role: 'meter', 'aria-label': 'Health', 'aria-valuemin': 0 }, level);
    const counts = button('', () => {
      diver.counted = diver.counted === 'monster' ? 'potion' : 'monster';
      this.page.refresh();
    });
    counts.title = 'Drag over the board to add up points. Click here to switch between monsters and potions.';
    this.updates.push(() => {
      const { health, board } = session.game.state;
      const [shown, full] = [Math.max(0, health), Math.max(FULL_BAR, health)];
      setText(figure, `♥ ${health}`);
      meter.setAttribute('aria-valuenow', String(shown));
      meter.setAttribute('aria-valuemax', String(full));
      meter.setAttribute('aria-valuetext', String(health));
      level.style.width = `${(100 * shown) / full}%`;
      this.element.classList.toggle('weak', health <= LOW_HEALTH);
      const count = piecesOn(board).filter(({ points }) => kindOf(points) === 'monster').length;
      setText(monsters, countOf(count, 'monster'));
      setText(counts, `Drag counts ${diver.counted}s`);
    });
    return [figure, meter, monsters, counts];
  }

  private commands(aimBoulder: () => void): HTMLElement[] {
    const { diver } = this;
    const size = this.numbers('Hint size', SIZE - 1, (side) => `${side}×${side}`, property(diver, 'hintSize'));
    return [
      button('Attack', () => diver.play({ kind: 'attack' }), { title: 'Moves every monster one step toward you (A)' }),
      h(
        'span',
        { class: 'joined' },
        button('Hint', () => diver.hint(), { title: 'Finds the safest diagonal direction (N)' }),
        size,
      ),
      this.toggle(
        'Cheat view',
        () => diver.showsPoints,
        () => diver.toggleCheat(),
        'Shows the points of each piece (C)',
      ),
      this.toggle('Boulder', () => diver.mode === 'boulder', aimBoulder, 'Drops a boulder on a cell (B)'),
    ];
  }

  private ending(): HTMLElement[] {
    const { session } = this;
    const nextLevel = (): Level | undefined => session.level && LEVELS[LEVELS.indexOf(session.level) + 1];
    const title = h('strong');
    const again = button('Start again', () => this.open(() => session.startAgain()));
    const undo = button('Undo last move', () => session.timeline.stepBack(), { class: 'primary' });
    const next = button(
      '',
      () => {
        const level = nextLevel();
        this.open(() => (level ? session.openLevel(level) : session.openNextSeed()));
      },
      { class: 'primary' },
    );
    this.updates.push(() => {
      const { outcome } = session.game.state;
      setText(title, ENDINGS[outcome]);
      title.className = outcome;
      undo.hidden = outcome === 'won';
      next.hidden = outcome !== 'won';
      setText(next, nextLevel() ? 'Next level' : 'New board');
    });
    return [title, undo, next, again];
  }

  private brushes(): HTMLElement[] {
    const { diver } = this;
    return BRUSHES.map(([brush, name]) =>
      this.toggle(
        name,
        () => diver.brush === brush,
        () => Object.assign(diver, { brush }),
      ),
    );
  }

  private setUpTools(): HTMLElement[] {
    const { diver, session } = this;
    return [
      this.numbers('Points', MAX_POINTS, (points) => countOf(points, 'point'), property(diver, 'points')),
      button('Clear the board', () => this.open(() => session.openEmptyBoard())),
      button('Done', () => diver.toggle('place'), { class: 'primary' }),
    ];
  }

  private open(another: () => void): void {
    this.page.messages.attempt('The board was not changed', another);
  }

  private row(isShown: () => boolean, ...children: HTMLElement[]): HTMLElement {
    const row = h('div', { class: 'play-row' }, ...children);
    this.updates.push(() => row.toggleAttribute('hidden', !isShown()));
    return row;
  }

  private toggle(name: string, isOn: () => boolean, run: () => void, title?: string): HTMLElement {
    const toggle = button(name, run, { title });
    toggle.addEventListener('click', () => this.page.refresh());
    this.updates.push(() => toggle.setAttribute('aria-pressed', String(isOn())));
    return toggle;
  }

  /** A choice from 1 to `most`. */
  private numbers(name: string, most: number, word: (value: number) => string, setting: Setting<number>): HTMLElement {
    const options = Array.from({ length: most }, (_, i) => h('option', { value: i + 1 }, word(i + 1)));
    const select = h('select', { 'aria-label': name, title: name }, ...options);
    select.value = String(setting.get());
    select.addEventListener('change', () => setting.set(Number(select.value)));
    return select;
  }
}
