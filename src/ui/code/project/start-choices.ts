import { EXAMPLE_PROGRAMS } from '../../../projects/ready-made.ts';
import { button, h } from '../../dom.ts';
import type { ProjectOpener } from './project-opener.ts';

/** The ways to begin without code of one's own. */
export function startChoices(opener: ProjectOpener): HTMLElement[] {
  const name = 'Example programs';
  const options = [...EXAMPLE_PROGRAMS.keys()].map((title) => h('option', {}, title));
  const examples = h('select', { 'aria-label': name }, h('option', { value: '', hidden: true }, name), ...options);
  examples.addEventListener('change', () => {
    opener.openExampleProgram(examples.value);
    examples.value = '';
  });
  return [
    h('h3', {}, 'Any program'),
    button('New program', () => opener.openNewProgram()),
    examples,
    h('h3', {}, 'The Nemo assignment'),
    button('Start from the template', () => opener.openTemplate()),
    button('Show me an example', () => opener.openExample()),
  ];
}
