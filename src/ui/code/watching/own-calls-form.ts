import type { Call, StructureName } from '../../../exercises/structure/contract.ts';
import {
  isArgument,
  LARGEST_ARGUMENT,
  MOST_OWN_CALLS,
  type OfferedMethod,
  translateCalls,
} from '../../../exercises/structure/own-calls.ts';
import type { Kind } from '../../../playground/methods.ts';
import { formatNumber } from '../../../text/plain.ts';
import { InputError } from '../../../text/problem.ts';
import { readWholeNumber } from '../../../text/whole-number.ts';
import { parse } from '../../documents/schema.ts';
import { button, fill, h } from '../../dom.ts';
import type { Page } from '../../frame/page.ts';
import { CALLS_KIND } from '../../structures/calls-document.ts';

const KINDS: Readonly<Record<StructureName, Kind>> = { list: 'List', stack: 'Stack', queue: 'Queue' };
const ITEM_STRIDE = 10;

/** The user's own calls on one of their structures. */
export interface OwnCalls {
  readonly structure: StructureName;
  readonly methods: readonly OfferedMethod[];
  /** The index that its methods take for the first item. That of a stored call is 0. */
  readonly firstIndex: number;
  readonly steps: readonly Call[];
  /** How many of them came back rightly. */
  readonly rightCalls: number;
}

/** Adds a call to the user's own, or takes those of the Structures tab. */
export class OwnCallsForm {
  readonly element: HTMLFormElement;
  private readonly method = h('select', { 'aria-label': 'Method' });
  private readonly fields = { index: field('Index', 1), item: field('Item', ITEM_STRIDE) };
  private shown: OwnCalls | undefined;

  /** `onChange` gets all the calls, and whether earlier ones were dropped wholesale. */
  constructor(
    private readonly page: Page,
    private readonly onChange: (steps: readonly Call[], isFresh: boolean) => void,
  ) {
    const { index, item } = this.fields;
    this.element = h(
      'form',
      { class: 'call-form', 'aria-label': 'Make a call' },
      h('div', { class: 'call-row' }, this.method, index.label, item.label, h('button', { class: 'primary' }, 'Call')),
      h(
        'div',
        { class: 'row' },
        button('Undo the last call', () => onChange(this.shown?.steps.slice(0, -1) ?? [], false), { class: 'link' }),
        button('Start empty', () => onChange([], true), { class: 'link' }),
        button('Use the calls of the Structures tab', () => this.borrowCalls(), { class: 'link' }),
      ),
    );
    this.method.addEventListener('change', () => this.showFields());
    this.element.addEventListener('submit', (event) => {
      event.preventDefault();
      page.messages.attempt('The call was not made', () => this.call());
    });
  }

  show(calls: OwnCalls | undefined): void {
    const before = this.shown;
    this.shown = calls ?? before;
    this.element.hidden = calls === undefined;
    if (calls === undefined || JSON.stringify(calls.methods) === JSON.stringify(before?.methods)) return;
    fill(
      this.method,
      ...calls.methods.map(({ role, name, takes }) => h('option', { value: role }, `${name}(${takes.join(', ')})`)),
    );
    this.showFields();
  }

  private get chosen(): OfferedMethod | undefined {
    return this.shown?.methods.find(({ role }) => role === this.method.value);
  }

  private showFields(): void {
    for (const name of ['index', 'item'] as const) this.fields[name].label.hidden = !this.chosen?.takes.includes(name);
  }

  /** It takes the place of a call that went wrong, since nothing runs after that. */
  private call(): void {
    const { chosen, shown, fields } = this;
    if (!chosen || !shown) return;
    const [index, item] = (['index', 'item'] as const).map((name) => {
      if (!chosen.takes.includes(name)) return 0;
      const value =
        (readWholeNumber(fields[name].input.value) ?? Number.NaN) - (name === 'index' ? shown.firstIndex : 0);
      if (isArgument(value)) return value;
      throw new InputError(
        `The ${name} must be a whole number from -${formatNumber(LARGEST_ARGUMENT)} to ${formatNumber(LARGEST_ARGUMENT)}.`,
      );
    }) as [number, number];
    const kept = shown.steps.slice(0, shown.rightCalls);
    if (kept.length >= MOST_OWN_CALLS)
      throw new InputError(`You can make at most ${MOST_OWN_CALLS} calls. Press “Start empty” to begin again.`);
    // Each item that is added is another, until the user types one.
    if (/^(add|push)/.test(chosen.role)) fields.item.input.value = String(item + ITEM_STRIDE);
    this.onChange([...kept, { action: chosen.role, index, item }], shown.steps.length > kept.length + 1);
  }

  private async borrowCalls(): Promise<void> {
    const { shown, page } = this;
    if (!shown) return;
    const [adapter] = (await page.tab('structures')).documents;
    const { calls } = parse(CALLS_KIND.schema, adapter?.read()).each[KINDS[shown.structure]];
    const { steps, notes } = translateCalls(calls, shown.methods);
    this.onChange(steps, true);
    page.messages.note(
      `These are the calls on the ${KINDS[shown.structure]} of the Structures tab.`,
      notes.map((message) => ({ message })),
    );
  }
}

function field(name: string, value: number): { label: HTMLElement; input: HTMLInputElement } {
  const input = h('input', { type: 'text', value, maxlength: 9, autocomplete: 'off' });
  return { label: h('label', {}, name, input), input };
}
