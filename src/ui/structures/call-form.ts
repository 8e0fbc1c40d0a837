import { type Call, LONGEST_ARGUMENT } from '../../playground/call.ts';
import { type Kind, METHODS, type Method } from '../../playground/methods.ts';
import { costOf } from '../../playground/pseudocode.ts';
import type { Links } from '../../playground/recorded-list.ts';
import { sampleItem } from '../../playground/scripts.ts';
import { fill, h, setText } from '../dom.ts';

/** The first sample item that the demonstrations do not use. */
const FIRST_SAMPLE = 5;

/** Chooses a method and its arguments. */
export class CallForm {
  readonly element: HTMLFormElement;
  private readonly receiver = h('code');
  private readonly method = h('select', { 'aria-label': 'Method' });
  private readonly fields = { index: field('Index', '1'), item: field('Item', sampleItem(FIRST_SAMPLE)) };
  private readonly hint = h('p', { class: 'hint' });
  private kind: Kind | undefined;
  private links: Links = 1;
  private samples = FIRST_SAMPLE;

  constructor(onCall: (call: Call) => void) {
    const { index, item } = this.fields;
    const submit = h('button', { class: 'primary' }, 'Call');
    const row = h('div', { class: 'call-row' }, this.receiver, this.method, index.label, item.label, submit);
    this.element = h('form', { class: 'call-form', 'aria-label': 'Make a call' }, row, this.hint);
    this.method.addEventListener('change', () => this.showMethod());
    this.element.addEventListener('submit', (event) => {
      event.preventDefault();
      const { parameters } = this.chosen;
      onCall([this.method.value, ...parameters.map((name) => this.fields[name].input.value)]);
      // Until the user types an item of their own, each call gets a different one.
      if (parameters.includes('item') && item.input.value === sampleItem(this.samples)) {
        item.input.value = sampleItem(++this.samples);
      }
    });
  }

  show(kind: Kind, links: Links): void {
    if (kind !== this.kind) {
      const options = Object.entries(METHODS[kind]).map(([name, { parameters }]) =>
        h('option', { value: name }, `${name}(${parameters.join(', ')})`),
      );
      fill(this.method, ...options);
    }
    [this.kind, this.links] = [kind, links];
    setText(this.receiver, `${kind.toLowerCase()}.`);
    this.showMethod();
  }

  private get chosen(): Method {
    return METHODS[this.kind as Kind][this.method.value] as Method;
  }

  private showMethod(): void {
    const { parameters, does, runs } = this.chosen;
    for (const name of ['index', 'item'] as const) this.fields[name].label.hidden = !parameters.includes(name);
    setText(this.hint, `${this.method.value} ${does}. ${costOf(runs, this.links)}.`);
  }
}

function field(name: string, value: string): { label: HTMLElement; input: HTMLInputElement } {
  const verbatim = { autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' };
  const input = h('input', { type: 'text', value, maxlength: LONGEST_ARGUMENT, required: true, ...verbatim });
  return { label: h('label', {}, name, input), input };
}
