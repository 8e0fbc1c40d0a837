// Labeled controls that report each change as it is typed.
import { type Attributes, h } from '../dom.ts';

function field(
  label: string,
  control: HTMLInputElement | HTMLTextAreaElement,
  value: string,
  set: (text: string) => void,
): HTMLElement {
  control.value = value;
  control.addEventListener('input', () => set(control.value));
  return h('label', { class: 'draft-field' }, h('span', {}, label), control);
}

export function textField(
  label: string,
  value: string,
  set: (text: string) => void,
  attributes?: Attributes,
): HTMLElement {
  return field(label, h('input', { type: 'text', maxlength: 80, ...attributes }), value, set);
}

export function pointsField(label: string, value: string, set: (text: string) => void): HTMLElement {
  return textField(label, value, (text) => set(text.trim()), { inputmode: 'decimal' });
}

export function codeField(label: string, value: string, set: (text: string) => void, placeholder: string): HTMLElement {
  return field(
    label,
    h('textarea', { rows: 5, wrap: 'off', spellcheck: 'false', autocapitalize: 'off', placeholder }),
    value,
    set,
  );
}

export function choiceField<T extends string>(
  label: string,
  choices: readonly (readonly [value: T, title: string])[],
  value: T,
  set: (value: T) => void,
): HTMLElement {
  const select = h(
    'select',
    { 'aria-label': label },
    ...choices.map(([value, title]) => h('option', { value }, title)),
  );
  select.value = value;
  select.addEventListener('change', () => set(select.value as T));
  return h('label', { class: 'draft-field' }, h('span', {}, label), select);
}
