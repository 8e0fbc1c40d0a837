import { MAX_SKIPPED } from '../../aquarium/answer-sheet.ts';
import type { Question } from '../../aquarium/question.ts';
import type { Score, WrongGuess } from '../../aquarium/quiz.ts';
import type { AquariumSession } from '../../aquarium/session.ts';
import { type Cell, nameCell } from '../../maze/maze.ts';
import type { Marker } from '../../stage/aquarium/aquarium-scene.ts';
import { badge } from '../../stage/markers.ts';
import { countOf, formatNumber } from '../../text/plain.ts';
import { button, fill, h } from '../dom.ts';
import type { Page } from '../frame/page.ts';

/** Predict: the card under the aquarium that asks the quiz's questions. */
export class QuizCard {
  readonly element = h('section', { class: 'card predict', 'aria-label': 'Predict', tabindex: -1, hidden: true });
  private shown = '';

  constructor(
    private readonly page: Page,
    private readonly session: AquariumSession,
  ) {
    // An answer puts other buttons in its place, and a double click or a held key must not press those too.
    this.element.addEventListener('click', (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
    this.element.addEventListener(
      'keydown',
      (event) => event.repeat && event.key === 'Enter' && event.preventDefault(),
    );
  }

  get isOn(): boolean {
    return this.session.isPredicting;
  }

  /** The question that Nemo is waiting on. */
  get question(): Question | undefined {
    return this.session.question;
  }

  get miss(): WrongGuess | undefined {
    return this.isOn ? this.session.quiz.miss : undefined;
  }

  turn(isOn: boolean): void {
    const { session } = this;
    session.setPredicting(isOn);
    if (isOn && this.question === undefined && !session.quiz.isFinished) this.play();
    else session.timeline.pause();
  }

  play(): void {
    const { quiz, aquarium, timeline } = this.session;
    if (this.isOn) quiz.resume(aquarium.tick === 0 || aquarium.isOver);
    timeline.play();
  }

  /** Returns false if the cell is no answer. */
  answer(guess: Cell): boolean {
    const { quiz } = this.session;
    if (!this.isOn || !quiz.answer(guess)) return false;
    this.page.messages.clear();
    if (quiz.wasRight) this.play();
    this.page.refresh();
    return true;
  }

  tryAgain(): void {
    this.session.startQuizOver();
    this.play();
  }

  markers(): Marker[] {
    const { miss } = this;
    if (miss === undefined)
      return this.question?.choices.map((cell) => ({ cell, art: badge('?', 'brain', true) })) ?? [];
    return [
      { cell: miss.guess, art: badge('×', 'danger', true) },
      { cell: miss.answer, art: badge('✓', 'exit', true) },
    ];
  }

  refresh(): void {
    this.element.hidden = !this.isOn;
    if (!this.isOn) {
      this.shown = '';
      return;
    }
    const { score } = this.session.quiz;
    const tally = tallyOf(score);
    const [text, ...buttons] = this.content(score);
    const key = `${text} ${buttons.map(({ textContent }) => textContent)} ${tally}`;
    if (key === this.shown) return;
    this.shown = key;
    const hadFocus = this.element.contains(document.activeElement);
    const hint = tally !== '' && h('span', { class: 'hint' }, tally);
    fill(this.element, h('p', {}, text), h('div', { class: 'row' }, ...buttons, hint));
    if (hadFocus) (buttons[0] ?? this.element).focus();
    if (buttons.length > 0) this.page.announce(text);
  }

  private content(score: Score): [string, ...HTMLElement[]] {
    const { aquarium, maze, quiz } = this.session;
    const { question, miss } = quiz;
    const praise = quiz.wasRight ? 'Right! ' : '';
    if (miss) return [`Not quite. ${miss.why}`, button('Continue', () => this.play(), { class: 'primary' })];
    if (question) {
      const choices = question.choices.map((cell) => button(nameCell(maze, cell), () => this.answer(cell)));
      return [
        `${praise}Nemo is on ${nameCell(maze, aquarium.replayer.nemo)}. Which cell will he move to next?`,
        ...choices,
      ];
    }
    const again = button('Try again', () => this.tryAgain(), { class: 'primary' });
    if (aquarium.isOver || quiz.isFinished) return [verdictOn(score), again];
    return [
      `${praise}Nemo will stop and ask you at each choice${score.answered > 0 ? ' that you have not answered' : ''}.`,
    ];
  }
}

function tallyOf({ right, answered, skipped }: Score): string {
  const skips = `${formatNumber(skipped)}${skipped < MAX_SKIPPED ? '' : '+'} skipped`;
  return [answered > 0 && `${right} of ${answered} right`, skipped > 0 && skips].filter(Boolean).join(' · ');
}

function verdictOn({ right, answered, skipped }: Score): string {
  const score = answered > 0 ? `Your score: ${right} of ${countOf(answered, 'move')} predicted.` : '';
  if (skipped === 0) return score || 'The run ended without a question. Nemo asks only when he has a choice of cells.';
  const skips = `You skipped ${skipped < MAX_SKIPPED ? '' : 'at least '}${countOf(skipped, 'question')}.`;
  return `${score} ${skips} Press Play to go back and answer ${skipped === 1 ? 'it' : 'them'}.`.trim();
}
