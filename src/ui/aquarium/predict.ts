import { nameCell } from '../../aquarium/narration/words.ts';
import { explainMiss, type Question, questionAt } from '../../aquarium/prediction.ts';
import type { AquariumSession } from '../../aquarium/session.ts';
import type { Cell } from '../../maze/maze.ts';
import type { Marker } from '../../stage/aquarium/aquarium-scene.ts';
import { badge } from '../../stage/markers.ts';
import { button, fill, h } from '../dom.ts';
import type { Page } from '../frame/page.ts';

/** The quiz: at each real choice Nemo waits, and the student says where he will go. */
export class Predict {
  readonly element = h('section', { class: 'card predict', 'aria-label': 'Predict', tabindex: -1, hidden: true });
  isOn = false;
  private readonly page: Page;
  private readonly session: AquariumSession;
  /** Whether the answer given at each tick was right. Only the first try counts. */
  private readonly results = new Map<number, boolean>();
  private miss:
    | { readonly tick: number; readonly guess: Cell; readonly answer: Cell; readonly why: string }
    | undefined;
  private wasRight = false;
  private shown = '';

  constructor(page: Page, session: AquariumSession) {
    this.page = page;
    this.session = session;
    session.runChanged.listen(() => this.reset());
  }

  /** The question that Nemo is waiting on. */
  get question(): Question | undefined {
    const { explorer, tick } = this.session.aquarium;
    return this.isOn && !this.results.has(tick) ? questionAt(explorer) : undefined;
  }

  turn(isOn: boolean): void {
    this.isOn = isOn;
    this.reset();
    if (isOn && this.question === undefined) this.session.timeline.play();
    else this.session.timeline.pause();
  }

  /** Returns false if the quiz had no use for the pick. */
  pick(guess: Cell): boolean {
    const { question } = this;
    const { aquarium, timeline } = this.session;
    if (question === undefined) return this.isOn;
    this.page.messages.clear();
    this.wasRight = guess === question.answer;
    this.results.set(aquarium.tick, this.wasRight);
    if (this.wasRight) timeline.play();
    else
      this.miss = {
        tick: aquarium.tick,
        guess,
        answer: question.answer,
        why: explainMiss(aquarium.explorer, guess, question.answer),
      };
    this.page.refresh();
    return true;
  }

  markers(): Marker[] {
    const miss = this.presentMiss();
    if (miss)
      return [
        { cell: miss.guess, art: badge('×', 'danger', true) },
        { cell: miss.answer, art: badge('✓', 'exit', true) },
      ];
    return this.question?.choices.map((cell) => ({ cell, art: badge('?', 'brain', true) })) ?? [];
  }

  refresh(): void {
    this.element.hidden = !this.isOn;
    if (!this.isOn) return;
    const [text, ...buttons] = this.content();
    const key = `${text} ${buttons.map(({ textContent }) => textContent)} ${this.score()}`;
    if (key === this.shown) return;
    this.shown = key;
    const hadFocus = this.element.contains(document.activeElement);
    const score = this.results.size > 0 && h('span', { class: 'hint' }, `${this.score()} right`);
    fill(this.element, h('p', {}, text), h('div', { class: 'row' }, ...buttons, score));
    if (hadFocus) (buttons[0] ?? this.element).focus();
    if (buttons.length > 0) this.page.announce(text);
  }

  private content(): [string, ...HTMLElement[]] {
    const { aquarium, timeline } = this.session;
    const { question } = this;
    const miss = this.presentMiss();
    const praise = this.wasRight ? 'Right! ' : '';
    if (miss) return [`Not quite. ${miss.why}`, button('Go on', () => timeline.play(), { class: 'primary' })];
    if (question) {
      const choices = question.choices.map((cell) => button(nameCell(aquarium.maze, cell), () => this.pick(cell)));
      return [
        `${praise}Nemo is on ${nameCell(aquarium.maze, aquarium.explorer.nemo)}. Which cell will he move to next?`,
        ...choices,
      ];
    }
    if (!aquarium.isOver) return [`${praise}Nemo will wait at his next real choice.`];
    const verdict =
      this.results.size === 0 ? 'No question came up on this run.' : `Your score: ${this.score()} moves predicted.`;
    return [verdict, button('Try again', () => this.turn(true), { class: 'primary' })];
  }

  private score(): string {
    return `${[...this.results.values()].filter(Boolean).length} of ${this.results.size}`;
  }

  private presentMiss(): Predict['miss'] {
    return this.miss?.tick === this.session.aquarium.tick ? this.miss : undefined;
  }

  private reset(): void {
    this.results.clear();
    this.miss = undefined;
    this.wasRight = false;
    this.shown = '';
  }
}
