import { type Child, h } from '../dom.ts';

/** One part of the Share dialog. */
export function section(title: string, ...content: Child[]): HTMLElement {
  return h('section', { class: 'share-section' }, h('h3', {}, title), ...content);
}

/** A control, with a line about it alongside. */
export function explained(control: HTMLElement, hint: string, ...more: Child[]): HTMLElement {
  return h('div', { class: 'share-choice' }, control, h('div', { class: 'row hint' }, ...more, h('span', {}, hint)));
}
