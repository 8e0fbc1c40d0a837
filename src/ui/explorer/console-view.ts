import type { Command } from '../../dungeon/command.ts';
import type { ConsoleTurn, Game } from '../../dungeon/game.ts';
import { writeCommand } from '../../dungeon/script.ts';
import { countOf, plain } from '../../text/plain.ts';
import { type Child, fill, h } from '../dom.ts';

/** Older ticks are a rewind away, and leaving them out keeps a long game as quick as a short one. */
const TICKS_SHOWN = 30;
const SCROLL_KEY = /^(Arrow.*|Page.*|Home|End)$/;

/** What the terminal game would show by this tick, with a field to type its commands into. */
export class ConsoleView {
  readonly element: HTMLElement;
  private readonly text = h('pre');
  private readonly screen = h(
    'div',
    { class: 'game-screen', role: 'region', 'aria-label': 'Console text', tabindex: 0 },
    this.text,
  );
  private shown: { readonly game: Game; readonly command: Command | undefined; readonly tick: number } | undefined;

  constructor(commandField: HTMLElement) {
    // Kept from the page, where these keys would move the diver or the timeline, they scroll.
    this.screen.addEventListener('keydown', (event) => SCROLL_KEY.test(event.key) && event.stopPropagation());
    this.element = h('section', { class: 'game-console' }, h('h3', {}, 'Console'), this.screen, commandField);
  }

  show(game: Game): void {
    if (this.shown?.game === game && this.shown.command === game.command && this.shown.tick === game.tick) return;
    this.shown = { game, command: game.command, tick: game.tick };
    const earlier = game.tick - TICKS_SHOWN;
    const gap = earlier >= 0 && h('i', {}, `… the setup and ${countOf(earlier, 'earlier tick')}\n`);
    fill(this.text, gap, ...game.latestConsoleTurns(TICKS_SHOWN).flatMap(nodesOf));
    // The screen is laid out from the bottom, so 0 is its end.
    this.screen.scrollTop = 0;
  }
}

/** The command is echoed, as a terminal does with what is typed. */
function nodesOf({ command, text }: ConsoleTurn): Child[] {
  return [command && h('b', {}, `${plain(writeCommand(command))}\n`), text];
}
