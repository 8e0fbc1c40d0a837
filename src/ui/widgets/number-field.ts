import { quote } from '../../text/plain.ts';
import { readWholeNumber } from '../../text/whole-number.ts';

const REFUSED = 'settingrefused';

export interface FieldRefusal {
  readonly title: string;
  readonly message: string;
}

/** Calls the listener whenever a field on the page rejects what was typed. */
export function listenForRefusals(listener: (refusal: FieldRefusal) => void): void {
  document.addEventListener(REFUSED, (event) => listener((event as CustomEvent<FieldRefusal>).detail));
}

/** Tweakpane reads a number as JavaScript would, and drops the rest in silence. This reads the text before it does. */
export function readAsWholeNumber(row: HTMLElement, label: string, present: () => number): void {
  const read = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const [typed, value] = [field.value.trim(), readWholeNumber(field.value)];
    field.value = String(value ?? present());
    if (value !== undefined) return;
    const message = `It takes a whole number, such as 12 or 1,000${typed === '' ? '' : `, but not ${quote(typed)}`}.`;
    const detail: FieldRefusal = { title: `${label} was not changed`, message };
    document.dispatchEvent(new CustomEvent(REFUSED, { detail }));
  };
  row.addEventListener('change', read, { capture: true });
}
