import { codeOf } from '../../../projects/programs.ts';
import { STARTING_POINTS, type StartingPoints } from '../../../projects/ready-made.ts';
import { button, fill, h } from '../../dom.ts';
import { expectsCompiler } from '../worker/compiler-source.ts';
import type { ProjectOpener } from './project-opener.ts';
import type { ProjectSession } from './project-session.ts';

const EXAMPLES = 'Example programs';

/** The ways to begin without code of one's own. The language is at first that of the project on show. */
export function startChoices(session: ProjectSession, opener: ProjectOpener): HTMLElement[] {
  const options = Object.entries(STARTING_POINTS).map(([value, { title }]) => h('option', { value }, title));
  const language = h('select', {}, ...options);
  const chosen = (): StartingPoints => STARTING_POINTS[language.value as keyof typeof STARTING_POINTS];
  const programs = h('select', { 'aria-label': EXAMPLES });
  const example = button('Show me an example', () => opener.openReadyMade('Two bugs to find', chosen().example ?? []));

  const showChoices = (): void => {
    const titles = [...chosen().programs.keys()].map((title) => h('option', {}, title));
    fill(programs, h('option', { value: '', hidden: true }, EXAMPLES), ...titles);
    programs.value = '';
    example.hidden = chosen().example === undefined;
  };
  const followProject = (): void => {
    const [file] = codeOf(session.project.files);
    language.value = file ? (/[jt]s$/.exec(file.name.toLowerCase())?.[0] ?? 'cpp') : expectsCompiler() ? 'cpp' : 'ts';
    showChoices();
  };
  followProject();
  session.replaced.listen(followProject);
  language.addEventListener('change', showChoices);
  programs.addEventListener('change', () => {
    const [title, file] = [programs.value, chosen().programs.get(programs.value)];
    programs.value = '';
    if (file) opener.openExampleProgram(title, file);
  });
  return [
    h('label', { class: 'row start-language' }, 'Start in', language),
    h('h3', {}, 'Any program'),
    button('New program', () => opener.openNewProgram(chosen().newProgram)),
    programs,
    h('h3', {}, 'The Nemo assignment'),
    button('Start from the template', () => opener.openReadyMade('My fish', chosen().template)),
    example,
  ];
}
