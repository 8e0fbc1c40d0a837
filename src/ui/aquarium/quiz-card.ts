import type { MoveQuestion, Quiz } from '../../aquarium/quiz.ts';
import type { AquariumSession } from '../../aquarium/session.ts';
import { type Cell, nameCell } from '../../maze/maze.ts';
import type { Marker } from '../../stage/aquarium/aquarium-scene.ts';
import { badge } from '../../stage/markers.ts';
import { button, fill, h } from '../dom.ts';
import type { Page } from '../frame/page.ts';

/** Predict: the card under the aquarium that asks the quiz's questions. */
export class QuizCard {
  readonly element = h('section', { class: 'card predict', 'aria-label': 'Predict', tabindex: -1, hidden: true });
  private readonly page: Page;
  private readonly session: AquariumSession;
  private shown = '';

  constructor(page: Page, session: AquariumSession) {
    this.page = page;
    this.session = session;
  }

  get isOn(): boolean {
    return this.quiz !== undefined;
  }

  /** The question that Nemo is waiting on. */
  get question(): MoveQuestion | undefined {
    return this.quiz?.question;
  }

  turn(isOn: boolean): void {
    this.session.setQuiz(isOn);
    if (isOn && this.question === undefined) this.session.timeline.play();
    else this.session.timeline.pause();
  }

  /** Returns false if the quiz had no use for the pick. */
  pick(guess: Cell): boolean {
    if (!this.quiz?.answer(guess)) return this.isOn;
    this.page.messages.clear();
    if (this.quiz.wasRight) this.session.timeline.play();
    this.page.refresh();
    return true;
  }

  markers(): Marker[] {
    const miss = this.quiz?.miss;
    if (miss === undefined)
      return this.question?.choices.map((cell) => ({ cell, art: badge('?', 'brain', true) })) ?? [];
    return [
      { cell: miss.guess, art: badge('×', 'danger', true) },
      { cell: miss.answer, art: badge('✓', 'exit', true) },
    ];
  }

  refresh(): void {
    const { quiz } = this;
    this.element.hidden = quiz === undefined;
    if (quiz === undefined) {
      this.shown = '';
      return;
    }
    const { right, answered } = quiz.score;
    const score = answered > 0 ? `${right} of ${answered}` : undefined;
    const [text, ...buttons] = this.content(quiz, score);
    const key = `${text} ${buttons.map(({ textContent }) => textContent)} ${score}`;
    if (key === this.shown) return;
    this.shown = key;
    const hadFocus = this.element.contains(document.activeElement);
    const tally = score !== undefined && h('span', { class: 'hint' }, `${score} right`);
    fill(this.element, h('p', {}, text), h('div', { class: 'row' }, ...buttons, tally));
    if (hadFocus) (buttons[0] ?? this.element).focus();
    if (buttons.length > 0) this.page.announce(text);
  }

  private content({ question, miss, wasRight }: Quiz, score: string | undefined): [string, ...HTMLElement[]] {
    const { aquarium, timeline, maze } = this.session;
    const praise = wasRight ? 'Right! ' : '';
    if (miss) return [`Not quite. ${miss.why}`, button('Go on', () => timeline.play(), { class: 'primary' })];
    if (question) {
      const choices = question.choices.map((cell) => button(nameCell(maze, cell), () => this.pick(cell)));
      return [
        `${praise}Nemo is on ${nameCell(maze, aquarium.player.nemo)}. Which cell will he move to next?`,
        ...choices,
      ];
    }
    if (!aquarium.isOver) return [`${praise}Nemo will wait at his next real choice.`];
    const verdict = score === undefined ? 'No question came up on this run.' : `Your score: ${score} moves predicted.`;
    return [verdict, button('Try again', () => this.turn(true), { class: 'primary' })];
  }

  private get quiz(): Quiz | undefined {
    return this.session.quiz;
  }
}
