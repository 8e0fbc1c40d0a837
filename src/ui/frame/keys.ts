import { h, isTextField } from '../dom.ts';
import type { Shortcut } from './tab.ts';

/** A presenter's clicker sends these, and they should step even when a setting has the focus. */
const CLICKER = ['PageUp', 'PageDown'];
/** With these, and with any letter, a closed dropdown takes another value. ↑ and ↓ are left to do so. */
const CHOOSING_KEYS = ['ArrowLeft', 'ArrowRight', 'Home', 'End', ...CLICKER];
const KEY_NAMES: Readonly<Record<string, string>> = {
  ' ': 'Space',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

/** The control that a click gave the focus to, until the keyboard moves the focus on. */
let clicked: Element | null = null;

/** After a click on Step, Space should play. A control that was reached by keyboard keeps its usual keys. */
export function wasClicked(target: EventTarget | null): boolean {
  return target === clicked;
}

/** Runs the first shortcut that has the key, unless the focused control needs that key itself. */
export function listenForKeys(shortcuts: () => readonly Shortcut[]): void {
  document.addEventListener('click', (event) => {
    if (event.detail > 0) clicked = document.activeElement;
  });
  // A dropdown opens on the press, and not every browser sends a click afterwards.
  document.addEventListener('pointerdown', ({ target }) => {
    if (target instanceof HTMLSelectElement) clicked = target;
  });
  document.addEventListener('keydown', (event) => {
    if (event.key === 'Tab') clicked = null;
    if (event.defaultPrevented || document.querySelector('dialog[open]')) return;
    if (event.target instanceof Element && needsKey(event.target, event.key)) return;
    const shortcut = shortcuts().find(({ keys }) => keys.includes(nameOf(event)));
    if (shortcut !== undefined || wouldChoose(event)) event.preventDefault();
    shortcut?.run();
  });
}

function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const plainKey = key.length === 1 ? key.toLowerCase() : key;
  // Many keyboards need Alt or AltGr for brackets.
  if (altKey) return '[]'.includes(key) && !metaKey ? key : '';
  return ctrlKey || metaKey ? `Mod+${shiftKey ? 'Shift+' : ''}${plainKey}` : plainKey;
}

function needsKey(target: Element, key: string): boolean {
  if (CLICKER.includes(key)) return isTextField(target) && !target.matches('input');
  if (isTextField(target)) return true;
  if (wasClicked(target)) return false;
  if (target.matches('select') || (key.startsWith('Arrow') && target.matches('input[type="radio"]'))) return true;
  return key === ' ' && target.matches('button, summary, input:not([type="range"])');
}

/** A key that is a shortcut on another tab must not swap the maze on this one. */
function wouldChoose({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isPlain = !ctrlKey && !metaKey && !altKey;
  return target instanceof HTMLSelectElement && isPlain && (key.length === 1 || CHOOSING_KEYS.includes(key));
}

/** For the manual. */
export function listKeys(shortcuts: readonly Shortcut[]): HTMLElement[] {
  const taken = new Set<string>();
  const rows = shortcuts.flatMap(({ keys, does }) => {
    const free = keys.filter((key) => !taken.has(key) && taken.add(key));
    const caps = free.map((key) =>
      h('kbd', {}, KEY_NAMES[key] ?? key.replace('Mod', 'Ctrl').replace(/\b[a-z]$/, (letter) => letter.toUpperCase())),
    );
    return free.length === 0 ? [] : [h('dt', {}, ...caps), h('dd', {}, does)];
  });
  return [
    h('dl', { class: 'keys' }, ...rows),
    h(
      'p',
      { class: 'hint' },
      'Press Tab until the stage has the focus to get a cursor. The arrow keys move it, Enter picks its cell, and Esc hides it.',
    ),
  ];
}
