import { type DraftTest, NEW_TEST } from '../../projects/assignment/draft.ts';
import { plain, quote } from '../../text/plain.ts';
import { button, fill, h, setText } from '../dom.ts';
import type { DraftSession } from './draft-session.ts';
import { codeField, pointsField, textField } from './fields.ts';

/** The teacher's own tests, each folded to one line. */
export class TestList {
  readonly element = h('div', { class: 'draft-tests' });

  constructor(private readonly session: DraftSession) {}

  show(): void {
    fill(this.element, ...this.session.draft.tests.map((_, i) => this.card(i)));
  }

  add(test = NEW_TEST, index = this.session.draft.tests.length): void {
    this.session.change({ tests: this.session.draft.tests.toSpliced(index, 0, test) });
    this.show();
    const card = this.element.children[index];
    card?.setAttribute('open', '');
    card?.querySelector('input')?.focus();
    card?.scrollIntoView({ block: 'nearest' });
  }

  private remove(index: number): void {
    const { tests } = this.session.draft;
    const test = tests[index] as DraftTest;
    this.session.change({ tests: tests.toSpliced(index, 1) });
    this.show();
    const undo = button('Undo', () => this.add(test, index), { class: 'link' });
    this.element.insertBefore(h('p', {}, `Removed ${quote(test.name)}. `, undo), this.element.children[index] ?? null);
    undo.focus();
  }

  private card(index: number): HTMLElement {
    const { session } = this;
    const now = (): DraftTest => session.draft.tests[index] as DraftTest;
    const [title, facts] = [h('b'), h('span')];
    const describe = (): void => {
      const { name, points, isHidden } = now();
      setText(title, plain(name) || 'New test');
      setText(facts, `${isHidden ? 'hidden · ' : ''}${points || 'shared'} ${points === '1' ? 'point' : 'points'}`);
    };
    const change = (changes: Partial<DraftTest>): void => {
      session.change({ tests: session.draft.tests.with(index, { ...now(), ...changes }) });
      describe();
    };
    const { name, points, isHidden, program, input, output } = now();
    const hidden = h('input', { type: 'checkbox', checked: isHidden });
    hidden.addEventListener('change', () => change({ isHidden: hidden.checked }));
    describe();
    return h(
      'details',
      { class: 'part' },
      h('summary', {}, title, facts),
      h(
        'div',
        { class: 'draft-test' },
        textField('Name of the test', name, (name) => change({ name })),
        pointsField('Points of the test', points, (points) => change({ points })),
        codeField(
          'Program',
          program,
          (program) => change({ program }),
          'It runs in place of the student’s main, and includes or imports their files.\nLeave it empty to run their own main.',
        ),
        codeField('Input', input, (input) => change({ input }), 'None'),
        codeField('Expected output', output, (output) => change({ output }), 'Anything'),
        h(
          'div',
          { class: 'row' },
          h('label', { class: 'row' }, hidden, 'Hidden'),
          h('span', { class: 'hint' }, 'Students see only the name and points of a hidden test.'),
          button('Remove', () => this.remove(index)),
        ),
      ),
    );
  }
}
