import { hasPlayer } from '../../../exercises/nemo/any-files.ts';
import { warnOfLostChanges, whatToHandIn } from '../../../exercises/nemo/hand-in.ts';
import { DEFAULT_RULES } from '../../../exercises/nemo/rules.ts';
import { codeOf, hasTests } from '../../../projects/programs.ts';
import { combine, deletedFiles, editedFiles, NO_PROJECT, type Project } from '../../../projects/project.ts';
import { isExample } from '../../../projects/ready-made.ts';
import { ORDERS } from '../../../searches/search.ts';
import { countOf, joinWithAnd, plain, someOf } from '../../../text/plain.ts';
import { usersOrigin } from '../../../timeline/origin.ts';
import { button, type Child, fill, h, setText } from '../../dom.ts';
import { filesPicker } from '../../files.ts';
import { ofFile } from '../../frame/disk-entries.ts';
import { downloadProject } from './project-document.ts';
import type { ProjectOpener } from './project-opener.ts';
import type { ProjectSession } from './project-session.ts';
import { startChoices } from './start-choices.ts';

/** What stands around the results: whatever could make them mislead, and what can be done with the project. */
export class ProjectPanel {
  /** Above the results. */
  readonly cautions = h('div', { class: 'cautions' });
  /** Below them. */
  readonly element: HTMLElement;
  private readonly heading = h('h2');
  private readonly notes = h('div', { class: 'project-notes' });
  private readonly actions: HTMLElement;
  private readonly startOver = button('Start over', () => this.goBackToStarter(), {
    title: 'Go back to the starter code. Your work is kept in My work.',
  });
  private readonly orderRow: HTMLElement;
  private readonly order: HTMLSelectElement;
  private shown = '';
  /** Kept for each version of the project, since comparing its files on every frame would be slow. */
  private handIn?: { readonly project: Project; readonly advice?: string; readonly warning?: string };

  constructor(
    private readonly session: ProjectSession,
    opener: ProjectOpener,
  ) {
    const orders = [...ORDERS, 'any'].map((order) =>
      h('option', { value: order }, order === 'any' ? 'Any' : [...order].join(' ')),
    );
    this.order = h('select', {}, ...orders);
    this.order.addEventListener('change', () =>
      session.change({ rules: { ...session.project.rules, order: this.order.value } }),
    );
    this.actions = h(
      'div',
      { class: 'project-actions' },
      this.heading,
      this.notes,
      button('Download as a zip', () => downloadProject(session.name, session.project)),
      this.startOver,
      ...startChoices(session, opener, false),
    );
    this.orderRow = h('label', { class: 'row' }, 'Order of neighbors', this.order);
    const rules = h(
      'details',
      { class: 'part' },
      h('summary', {}, h('b', {}, 'Course rules')),
      h(
        'div',
        { class: 'project-actions' },
        this.orderRow,
        filesPicker('Course file', (files) => opener.open(files.map(ofFile))),
        h(
          'p',
          { class: 'hint' },
          'Use this only if your teacher gave you a course file. Select it together with the files that came with it.',
        ),
      ),
    );
    this.element = h('section', { class: 'project', 'aria-label': 'Project' }, this.actions, rules);
  }

  refresh(): void {
    const { session } = this;
    const { project, link, graded } = session;
    const { handout } = project;
    const edited = [...editedFiles(project), ...deletedFiles(project)].map(({ name }) => name);
    const conflicts = project.conflicts.map(({ name }) => name);
    const others = [...new Set(project.originals.filter(({ isTested }) => !isTested).map(({ path }) => path))];
    setText(this.heading, plain(session.name));
    this.actions.hidden = session.isEmpty;
    this.startOver.hidden = handout?.id === undefined;
    this.orderRow.hidden = !this.maySearch;
    this.order.value = project.rules.order;
    const isTested = session.isEmpty || hasTests(project.files, project.rules);
    const rules = isTested && !handout ? this.describeRules() : '';
    if (this.handIn?.project !== project) {
      const isAssignment = hasPlayer(project.files) && !isExample(project.files);
      const advice = isAssignment ? whatToHandIn(codeOf(project.files)) : undefined;
      this.handIn = {
        project,
        advice,
        warning: hasPlayer(project.files) ? warnOfLostChanges(project.files, project.folder?.files) : undefined,
      };
    }
    const { advice, warning } = this.handIn;
    // Making the buttons again would take the focus from them.
    const key = JSON.stringify([
      edited,
      advice,
      warning,
      conflicts,
      others,
      rules,
      Boolean(project.corrections),
      Boolean(handout && !graded),
      project.notes,
      Boolean(project.folder),
      Boolean(link),
      session.displaced,
    ]);
    if (key === this.shown) return;
    this.shown = key;
    const notes = [
      ...(link ? ['Each Run reads the folder again.'] : []),
      ...(others.length > 0 ? [`The zip also has ${someOf(others)}.`] : []),
      ...project.notes,
      ...(advice ? [advice] : []),
    ];
    fill(this.notes, ...notes.map((note) => h('p', { class: 'hint' }, plain(note))));
    fill(
      this.cautions,
      session.displaced !== undefined && caution(`What you had open, “${session.displaced}”, is in My work.`),
      project.folder &&
        !link &&
        caution(
          `This is a copy of your folder. If you change the folder, open it again to test those changes.${edited.length > 0 ? ' Your edits here will be kept.' : ''}`,
        ),
      conflicts.length > 0 &&
        caution(
          `Changed both here and in your folder: ${someOf(conflicts)}. Run now uses the folder’s version. Your edits are in My work.`,
          button('Use my edits', () => this.restoreEdits(), { class: 'link' }),
          ' ',
          button('Keep the folder’s version', () => session.change({ conflicts: [] }), { class: 'link' }),
        ),
      edited.length > 0 &&
        caution(
          `Edited here, but not in your folder: ${someOf(edited)}. Download the zip before you hand in.`,
          button('Use the folder’s version', () => this.dropEdits(), { class: 'link' }),
        ),
      warning && caution(warning),
      rules &&
        caution(
          `The tests use ${rules}.`,
          button('Use the usual rules', () => session.change({ rules: DEFAULT_RULES }), { class: 'link' }),
        ),
      handout &&
        !graded &&
        caution(
          'You have changed how your code is read or tested, so the results show no points.',
          button(
            'Use the assignment’s rules',
            () => session.change({ rules: session.project.handout?.rules ?? DEFAULT_RULES, corrections: undefined }),
            { class: 'link' },
          ),
        ),
      !handout &&
        project.corrections &&
        caution(
          'You have changed how your code is read.',
          button('Undo that', () => session.change({ corrections: undefined }), { class: 'link' }),
        ),
    );
  }

  private get maySearch(): boolean {
    return this.session.isEmpty || hasPlayer(this.session.project.files);
  }

  /** Empty for the usual ones. */
  private describeRules(): string {
    const { order, mazes = {}, names, firstIndex, required, tests } = this.session.project.rules;
    const [mazeCount, nameCount] = [Object.keys(mazes).length, Object.keys(names).length];
    const changes = [
      this.maySearch &&
        order !== DEFAULT_RULES.order &&
        (order === 'any' ? 'any order of neighbors' : `the order ${[...order].join(' ')}`),
      this.maySearch && mazeCount > 0 && `${countOf(mazeCount, 'maze')} of a course file`,
      nameCount > 0 && `${countOf(nameCount, 'name')} from a course file`,
      firstIndex !== undefined && `positions that count from ${firstIndex}`,
      required !== undefined && 'the methods that a course file requires',
      tests !== undefined && `${countOf(tests.length, 'test')} from a course file`,
    ];
    return joinWithAnd(changes.filter((change) => change !== false));
  }

  private goBackToStarter(): void {
    const { session } = this;
    const { name, project } = session;
    const { handout, originals } = project;
    if (handout?.starter === undefined) return;
    const others = originals.filter(({ isTested }) => !isTested);
    const fresh = { ...NO_PROJECT, files: handout.starter, originals: others, rules: handout.rules, handout };
    // It is stored at once, so that the file reopens on it.
    session.visit(name, fresh, usersOrigin());
  }

  private dropEdits(): void {
    const { project } = this.session;
    const edited = editedFiles(project);
    const unedited = project.files.filter((file) => !edited.includes(file));
    this.session.branch({ files: combine(project.folder?.files ?? [], unedited), created: [] });
  }

  private restoreEdits(): void {
    const { files, conflicts } = this.session.project;
    this.session.branch({ files: combine(conflicts, files), conflicts: [] });
  }
}

function caution(text: string, ...more: Child[]): HTMLElement {
  return h('p', { class: 'caution' }, plain(text), ' ', ...more);
}
