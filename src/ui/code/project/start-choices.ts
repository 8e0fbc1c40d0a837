import { codeOf } from '../../../projects/programs.ts';
import { STARTING_POINTS, type StartingPoints } from '../../../projects/ready-made.ts';
import { button, type Child, fill, h } from '../../dom.ts';
import { filesPicker } from '../../files.ts';
import { ofFile } from '../../frame/disk-entries.ts';
import { cannotCompile, expectsCompiler } from '../worker/compiler-source.ts';
import { NO_COMPILER } from '../worker/protocol.ts';
import type { ProjectOpener } from './project-opener.ts';
import type { ProjectSession } from './project-session.ts';

const EXAMPLES = 'Example programs';

/** The ways to begin, with headings and sentences if `isExplained`. The language starts as the open project's. */
export function startChoices(session: ProjectSession, opener: ProjectOpener, isExplained: boolean): Child[] {
  const options = Object.entries(STARTING_POINTS).map(([value, { title }]) => h('option', { value }, title));
  const language = h('select', {}, ...options);
  const chosen = (): StartingPoints => STARTING_POINTS[language.value as keyof typeof STARTING_POINTS];
  const programs = h('select', { 'aria-label': EXAMPLES });
  const openExample = (): void => {
    const { example } = cannotCompile(chosen().example) ? STARTING_POINTS.ts : chosen();
    opener.openReadyMade('Two bugs to find', example);
  };

  const noCompiler = h('p', { class: 'caution' }, NO_COMPILER);
  const showChoices = (): void => {
    noCompiler.hidden = !isExplained || !cannotCompile(chosen().example);
    const titles = [...chosen().programs.keys()].map((title) => h('option', {}, title));
    fill(programs, h('option', { value: '', hidden: true }, EXAMPLES), ...titles);
    programs.value = '';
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
  const group = (title: string, explanation: string, ...controls: Child[]): Child[] => [
    isExplained && h('h3', {}, title),
    isExplained && h('p', {}, explanation),
    ...controls,
  ];
  return [
    !isExplained && h('h3', {}, 'Start something new'),
    h('label', { class: 'row start-language' }, 'Start in', language),
    noCompiler,
    ...group(
      'Your homework',
      'Drop your folder, zip or files on this page. If you have not started yet, the template has the Nemo assignment and its starter code.',
      isExplained && filesPicker('Choose my files', (files) => opener.open(files.map(ofFile))),
      button('Start from the template', () => opener.openReadyMade('My fish', chosen().template)),
    ),
    ...group(
      'New here?',
      'Try a small program that has two bugs for you to find and fix.',
      button('Show me an example', openExample, { class: isExplained && 'primary' }),
    ),
    ...group(
      'Any other program',
      'Write or paste a program, and step through it line by line.',
      button('New program', () => opener.openNewProgram(chosen().newProgram)),
      programs,
    ),
  ];
}
