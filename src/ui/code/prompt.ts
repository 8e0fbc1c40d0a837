import { DOES_NOT_COMPILE } from '../../exercises/report.ts';
import type { CompileError } from '../../languages/program.ts';
import { withRenamedFile } from '../../projects/edit-files.ts';
import { looksLikeC, mainsOf } from '../../projects/programs.ts';
import { fileNamed } from '../../projects/project.ts';
import { formatNumber, plain } from '../../text/plain.ts';
import { button, type Child, fill, h } from '../dom.ts';
import { filesPicker } from '../files.ts';
import type { ProjectOpener } from './project/project-opener.ts';
import type { ProjectSession } from './project/project-session.ts';
import { startChoices } from './project/start-choices.ts';
import { testOf } from './running/choice.ts';
import type { Runner } from './running/runner.ts';
import { cannotCompile } from './worker/compiler-source.ts';
import { NO_COMPILER } from './worker/protocol.ts';

/** Stands in the center while there is no recording, and says what to do next. */
export class Prompt {
  readonly element = h('div', { class: 'pool prompt' });
  /** Its main line. */
  title = '';
  private shown = '';
  private readonly choices: HTMLElement;

  constructor(
    private readonly session: ProjectSession,
    private readonly runner: Runner,
    private readonly opener: ProjectOpener,
  ) {
    this.choices = h('div', { class: 'start-choices' }, ...startChoices(session, opener, true));
  }

  refresh(): void {
    const [title, text, ...controls] = this.choose();
    this.title = title;
    const cannotRun = cannotCompile(this.session.project.files);
    const key = [title, text, cannotRun, controls.filter(Boolean).length].join();
    if (this.shown === key) return;
    this.shown = key;
    const lack = cannotRun && h('p', { class: 'caution' }, NO_COMPILER);
    fill(
      this.element,
      h('div', {}, h('h2', {}, title), h('p', {}, plain(text.trim())), h('div', { class: 'row' }, ...controls), lack),
    );
  }

  private choose(): [string, string, ...Child[]] {
    const { session, opener } = this;
    const { outcome, showing, choice, isBusy } = this.runner;
    if (session.isEmpty) {
      return [
        'Test your code, and watch it run',
        'It can be C, C++, TypeScript or JavaScript. It runs in this page, and nothing is uploaded.',
        this.choices,
      ];
    }
    if (isBusy && !showing) return ['Working…', 'The first run takes the longest. You can keep reading and editing.'];
    if (this.runner.runsProgram) {
      if (showing?.compileError) return this.describeError(showing.compileError);
      if (showing?.reason) return ['Your program cannot be run', showing.reason];
      return this.offerToRun();
    }
    const hasMain = mainsOf(session.project.files).length > 0;
    if (!outcome)
      return [
        'Press Run',
        'Run (or Ctrl+Enter) tests your code. Then choose any test to watch it here.',
        button('Run the tests', () => this.runner.run(), { class: 'primary' }),
        hasMain && button('Run the program', () => this.runner.runProgram()),
      ];
    const { findings } = outcome;
    if (!findings.report) {
      if (!findings.lacksStarter) return ['Nothing was tested', findings.obstacle];
      return [
        'Your course’s starter is missing',
        'Your files need the rest of the project that your course gave out. Add it here. Your own files will not be replaced.',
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
    return showing?.reason
      ? ['There is nothing to watch', showing.reason]
      : ['Choose a test', 'Click any test in Results to watch it here.'];
  }

  private offerToRun(): [string, string, ...Child[]] {
    const { session, runner } = this;
    const run = button('Run the program', () => runner.run(), { class: 'primary' });
    const { tick = 0, input } = session.view.resume ?? {};
    if (tick <= 1 && !input?.text)
      return [
        'Press Run',
        'Run (or Ctrl+Enter) starts your program. Then you can step through it, forward and backward.',
        run,
      ];
    const fromBeginning = (): void => {
      session.view.resume = undefined;
      runner.run();
    };
    const text = `Run goes back to step ${formatNumber(tick)}${input?.text ? ', with the same input as before' : ''}.`;
    return ['Press Run', text, run, button('Run from the beginning', fromBeginning)];
  }

  /** C that was typed into `main.cpp` often fails as C++. */
  private describeError({ message, hint = '', place }: CompileError): [string, string, ...Child[]] {
    const { session, runner } = this;
    const file = fileNamed(session.project.files, place?.file ?? '');
    const name = file?.name.replace(/\.cpp$/, '.c') ?? '';
    const runAsC = (): void => {
      const now = fileNamed(session.project.files, file?.name ?? '');
      if (now) session.change(withRenamedFile(session.project, now, name));
      runner.run();
    };
    const isRuleOfCpp = /void \*|C\+\+|unqualified-id|no matching function/.test(message);
    const mayBeC = isRuleOfCpp && file && !fileNamed(session.project.files, name) && looksLikeC(file.text);
    const where = place ? `${place.file}, line ${place.line}: ` : '';
    return [
      'It does not compile yet',
      `${where}${message} ${hint}`,
      mayBeC && button(plain(`This looks like C. Rename it to ${name}`), runAsC),
    ];
  }
}
