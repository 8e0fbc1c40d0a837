import { hasPlayer } from '../../exercises/nemo/any-files.ts';
import { whatToHandIn } from '../../exercises/nemo/hand-in.ts';
import { DEFAULT_RULES } from '../../exercises/nemo/rules.ts';
import type { SourceFile } from '../../languages/source.ts';
import type { Handout } from '../../projects/handout.ts';
import { pointsOnOffer, readmeOf } from '../../projects/instructions.ts';
import { codeOf } from '../../projects/programs.ts';
import { isExample } from '../../projects/ready-made.ts';
import { spellOrder } from '../../searches/wording.ts';
import { plain } from '../../text/plain.ts';
import { button, type Child, fill, h, setText } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import { markdown, plainText } from '../widgets/markdown.ts';
import { pointsBody } from './points-table.ts';
import type { ProjectSession } from './project/project-session.ts';
import type { Runner } from './running/runner.ts';
import { cannotCompile } from './worker/compiler-source.ts';
import { NO_COMPILER } from './worker/protocol.ts';

/** The center of My code. It switches between the assignment or the README, and what has been run. */
export class InstructionsPane {
  readonly element: HTMLElement;
  private readonly read = button('', () => this.choose(true));
  private readonly watch = button('Your run', () => this.choose(false));
  private readonly run = button('', () => this.start(), { class: 'primary' });
  private readonly bar = h('div', { class: 'instructions-bar' }, this.read, this.watch, this.run);
  private readonly article = h('article', { class: 'instructions', tabindex: 0 });
  /** Undefined until the user chooses, or runs something. */
  private wantsToRead: boolean | undefined;
  private wasBusy = false;
  /** What the article was made from. */
  private shown: readonly unknown[] = [];

  /** @param runView what takes turns with the instructions */
  constructor(
    private readonly page: Page,
    private readonly session: ProjectSession,
    private readonly runner: Runner,
    runView: HTMLElement[],
  ) {
    this.element = h('div', { class: 'instructed' }, this.bar, this.article, h('div', { class: 'stack' }, ...runView));
    session.replaced.listen(() => {
      this.wantsToRead = undefined;
      this.article.scrollTop = 0;
    });
    runner.changed.listen(() => {
      if (runner.isBusy && !this.wasBusy) this.wantsToRead = false;
      this.wasBusy = runner.isBusy;
    });
  }

  refresh(): void {
    const { session, runner, article } = this;
    const { files, handout, rules } = session.project;
    const readme = readmeOf(session.project);
    const exists = !session.isEmpty && !this.page.preferences.values.embed && Boolean(readme ?? handout);
    // A link or a reload that leads back to a run offers that first.
    const isReading = exists && (this.wantsToRead ?? !session.view.resume);
    const title = isExample(files) ? 'Instructions' : handout || hasPlayer(files) ? 'Assignment' : 'README';
    const hasRun = runner.isBusy || Boolean(runner.outcome ?? runner.showing);
    [this.bar.hidden, article.hidden] = [!exists, !exists];
    [this.watch.hidden, this.run.hidden] = [!hasRun && isReading, !hasRun && !isReading];
    this.bar.classList.toggle('has-run', hasRun);
    this.element.classList.toggle('reading', isReading);
    [this.read.ariaCurrent, this.watch.ariaCurrent] = [String(isReading), String(!isReading)];
    setText(this.read, title);
    setText(this.run, runner.runsProgram ? 'Run the program' : 'Run the tests');
    article.ariaLabel = title;
    if (!isReading) return;

    const order = hasPlayer(files) ? rules.order : DEFAULT_RULES.order;
    const sources = [readme?.text, handout, order, cannotCompile(files), session.name];
    if (sources.every((source, i) => source === this.shown[i])) return;
    this.shown = sources;
    fill(
      article,
      cannotCompile(files) && h('p', { class: 'caution' }, NO_COMPILER),
      order !== DEFAULT_RULES.order && h('p', { class: 'caution' }, describeOrder(order)),
      this.render(readme, handout),
    );
  }

  private start(): void {
    // On a wide screen the button is about to go.
    this.read.focus();
    this.runner.run();
  }

  private choose(wantsToRead: boolean): void {
    this.wantsToRead = wantsToRead;
    this.page.refresh();
  }

  /** A fenced block marked `points` is where the real points go. Without one they come last. */
  private render(readme: SourceFile | undefined, handout: Handout | undefined): HTMLElement {
    let hasPoints = false;
    const block = ({ lang, text }: { lang?: string; text: string }): Node | undefined => {
      if (lang !== 'points') return undefined;
      hasPoints = true;
      return handout ? pointsOf(handout) : h('pre', { class: 'plain-text' }, text);
    };
    const element = !readme
      ? h('div', { class: 'markdown' }, h('h2', {}, plain(this.session.name)))
      : /\.(md|markdown)$/i.test(readme.name)
        ? markdown(readme.text, { block })
        : plainText(readme.text);
    const add = (heading: string, content: Child): void => element.append(h('h3', {}, heading), content || '');
    if (handout && !hasPoints) add('Points', pointsOf(handout));
    if (!readme) {
      const which = whatToHandIn(codeOf(this.session.project.files));
      add(
        'How to hand in',
        h('p', {}, plain(`Press “Download as a zip”, and upload the zip to your course. ${which}`)),
      );
    }
    return element;
  }
}

function pointsOf(handout: Handout): HTMLElement {
  const rows = pointsOnOffer(handout);
  if (rows === undefined) return h('p', {}, 'Press Run, and Results will show what each part is worth.');
  return h('table', { class: 'points' }, pointsBody(rows));
}

/** Our README has the usual order, and a course may have its own. */
function describeOrder(order: string): string {
  return order === 'any'
    ? 'Your tests accept any order of neighbors, so you do not have to use an order given below.'
    : `Your tests expect Nemo to try neighbors in the order ${spellOrder(order)}. Use that order, even if the text below has another.`;
}
