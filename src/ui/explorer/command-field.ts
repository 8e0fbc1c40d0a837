import { parseScript, writeCommand } from '../../dungeon/script.ts';
import { insideFence } from '../../text/fence.ts';
import { InputError } from '../../text/problem.ts';
import { h } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import type { DiverControls } from './diver-controls.ts';
import { requireSmall, type ScriptOpener } from './script-opener.ts';

/** Takes commands as the terminal does, and a whole script too. What it cannot run stays in it. */
export function commandField(page: Page, diver: DiverControls, opener: ScriptOpener): HTMLElement {
  const field = h('input', {
    type: 'text',
    autocapitalize: 'off',
    spellcheck: 'false',
    'aria-label': 'Command',
    placeholder: 'Type a command, such as s 0 0 4 M',
  });
  field.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const replacesAll = field.selectionStart === 0 && field.selectionEnd === field.value.length;
    if (!replacesAll || !isScript(text)) return;
    // The field would join its lines, and its mistakes could then not be placed.
    event.preventDefault();
    if (opener.paste(text)) field.value = '';
  });

  function run(text: string): void {
    requireSmall(text.length);
    // After an empty set-up, all that follows is commands.
    const { script, problems } = parseScript(`0 ${text}`);
    if (problems[0]) throw new InputError(problems[0].message);
    field.value = diver.playAll(script.commands).map(writeCommand).join(' ');
  }

  const form = h('form', {}, field);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    try {
      if (!isScript(field.value)) run(field.value);
      else if (opener.paste(field.value)) field.value = '';
    } catch (error) {
      page.messages.failure('The command was not run', error);
    }
  });
  return form;
}

/** A script begins with its number of pieces, and no command begins with a number. */
function isScript(text: string): boolean {
  return /^\s*[-+]?\d+\s+\S/.test(insideFence(text));
}
