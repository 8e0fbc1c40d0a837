import { DOES_NOT_COMPILE } from '../../exercises/report.ts';
import { plain } from '../../text/plain.ts';
import { button, type Child, fill, h } from '../dom.ts';
import { filesPicker } from '../files.ts';
import type { ProjectOpener } from './project/project-opener.ts';
import type { ProjectSession } from './project/project-session.ts';
import { type TestRunner, testOf } from './running/test-runner.ts';
import { lacksCompiler } from './worker/compiler-source.ts';
import { NO_COMPILER } from './worker/protocol.ts';

/** Stands in the centre while there is no recording, and says what to do next. */
export class Prompt {
  readonly element = h('div', { class: 'pool prompt' });
  /** Its main line. */
  title = '';
  private shown = '';

  constructor(
    private readonly session: ProjectSession,
    private readonly runner: TestRunner,
    private readonly opener: ProjectOpener,
  ) {}

  refresh(): void {
    const [title, text, ...controls] = this.choose();
    this.title = title;
    if (this.shown === title + text) return;
    this.shown = title + text;
    const lack = lacksCompiler() && h('p', { class: 'caution' }, NO_COMPILER);
    fill(
      this.element,
      h('div', {}, h('h2', {}, title), h('p', {}, plain(text)), h('div', { class: 'row' }, ...controls), lack),
    );
  }

  private choose(): [string, string, ...Child[]] {
    const { session, opener } = this;
    const { outcome, showing, choice, isBusy } = this.runner;
    if (session.isEmpty) {
      return [
        'Watch your own C++ from inside',
        'Drop your folder or zip here, and step through every push, pop and pointer. It is compiled and tested in this page, and nothing is uploaded.',
        button('Start from the template', () => opener.openTemplate()),
        button('Show me an example', () => opener.openExample(), { class: 'primary' }),
      ];
    }
    if (isBusy && !showing) return ['Working…', 'You can go on reading and editing.'];
    if (!outcome)
      return [
        'Press Run',
        'It compiles your code and tests it, as Ctrl+Enter does. Then choose any test to watch it here.',
        button('Run the tests', () => this.runner.run(), { class: 'primary' }),
      ];
    const { findings } = outcome;
    if (!findings.report) {
      if (!findings.lacksStarter) return ['Nothing was tested', findings.obstacle];
      return [
        'Your course’s starter is missing',
        'Your files need the rest of the project that your course gave out. Add it, and none of your own files is replaced.',
        filesPicker('Add the starter’s folder', (files) => opener.addStarter(files), true),
        filesPicker('Add its zip or files', (files) => opener.addStarter(files)),
      ];
    }
    const [failure] = testOf(findings.report, choice)?.failures ?? [];
    if (failure?.fault === 'compile')
      return [
        failure.place ? 'It does not compile yet' : 'It cannot be tested yet',
        failure.message.replace(DOES_NOT_COMPILE, ''),
      ];
    return showing && !showing.recording
      ? ['There is nothing to watch', showing.reason]
      : ['Choose a test', 'Any test in Results can be watched here.'];
  }
}
