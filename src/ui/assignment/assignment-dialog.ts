import { nameOfPart, PARTS } from '../../exercises/nemo/rules.ts';
import { COURSE } from '../../exercises/program/course-tests.ts';
import {
  type Draft,
  LANGUAGES,
  languagesOf,
  NEW_DRAFT,
  STARTERS,
  type StarterName,
  starterFiles,
  withStarter,
} from '../../projects/assignment/draft.ts';
import { hasSharingTests, totalOf } from '../../projects/assignment/write-draft.ts';
import { plain } from '../../text/plain.ts';
import { reasonOf } from '../../text/problem.ts';
import { givenOrigin, usersOrigin } from '../../timeline/origin.ts';
import { withPaths } from '../code/project/files-in.ts';
import { CodeWorker } from '../code/worker/code-worker.ts';
import { lacksCompiler } from '../code/worker/compiler-source.ts';
import { button, type Child, fill, h, setText } from '../dom.ts';
import { filesPicker } from '../files.ts';
import type { Page } from '../frame/page.ts';
import { Downloads } from '../share/downloads.ts';
import { section } from '../share/section.ts';
import { openDialog } from '../widgets/dialog.ts';
import { icon } from '../widgets/icons.ts';
import { FOR_TEACHER } from './draft-document.ts';
import type { DraftSession } from './draft-session.ts';
import { choiceField, pointsField, textField } from './fields.ts';
import { HOW_TO_GET_COMPILER, needsCompiler, saveSection } from './save-section.ts';
import { TestList } from './test-list.ts';

/** Teach → Create an assignment. Constructing it shows it. */
export class AssignmentDialog {
  private readonly starter = h('div', { class: 'share-section' });
  private readonly points = h('div', { class: 'draft-points' });
  private readonly shared = h('div', { class: 'draft-points' });
  private readonly total = h('p', { class: 'draft-total' });
  private readonly tests: TestList;
  private readonly downloads = new Downloads();
  private readonly reader = new CodeWorker();

  constructor(
    page: Page,
    private readonly session: DraftSession,
  ) {
    this.tests = new TestList(session);
    const dialog = openDialog(
      'Create an assignment',
      h(
        'div',
        { class: 'row' },
        button('New', () => this.replace(NEW_DRAFT)),
        filesPicker('Open my zip', (files) => this.openCourse(files)),
        h('span', { class: 'hint' }, 'Each assignment that you create is saved in My work.'),
      ),
      this.starter,
      section('Points', this.points),
      section(
        'Your own tests',
        this.tests.element,
        h(
          'div',
          { class: 'row' },
          button('Add a test', () => this.tests.add()),
          filesPicker('Add a course file', (files) => this.openCourse(files)),
          h('span', { class: 'hint' }, 'Select it together with the files that it names, or choose a zip of them.'),
        ),
        this.shared,
        this.total,
      ),
      saveSection(page, session, this.downloads),
      this.downloads.element,
    );
    dialog.classList.add('draft');
    const stopListening = session.changed.listen(() => this.showTotal());
    dialog.addEventListener('close', () => {
      stopListening();
      this.downloads.cancel();
      this.reader.stop();
    });
    this.show();
  }

  private replace(draft: Draft): void {
    this.session.open(draft, draft === NEW_DRAFT ? givenOrigin() : usersOrigin());
    this.show();
  }

  private change(changes: Partial<Draft>): void {
    this.session.change(changes);
    this.show();
  }

  /** Typing changes only the total, so that no field is made anew under the cursor. */
  private show(): void {
    const { session } = this;
    const { starter, points } = session.draft;
    const focused = document.activeElement?.getAttribute('aria-label');
    const fieldOf = (key: string, label = nameOfPart(key)): HTMLElement =>
      pointsField(label, points[key] ?? '', (text) =>
        session.change({ points: { ...session.draft.points, [key]: text } }),
      );
    const usual = starter === 'own' ? PARTS : Object.keys(withStarter(session.draft, starter).points);
    const keys = [...new Set([...usual, ...Object.keys(points)])].filter((key) => key !== COURSE);
    fill(this.starter, ...this.starterFields());
    fill(
      this.points,
      ...keys.map((key) => fieldOf(key)),
      keys.length === 0 && h('p', { class: 'hint' }, 'Only the tests have points.'),
    );
    fill(this.shared, fieldOf(COURSE, 'Split among tests without points'));
    this.tests.show();
    this.showTotal();
    [...this.starter.querySelectorAll<HTMLElement>('[aria-label]')]
      .find(({ ariaLabel }) => ariaLabel === focused)
      ?.focus();
  }

  private showTotal(): void {
    const total = totalOf(this.session.draft);
    this.shared.hidden = !hasSharingTests(this.session.draft);
    setText(this.total, `Total points: ${Number.isNaN(total) ? '?' : total}`);
    this.downloads.say('');
  }

  private starterFields(): Child[] {
    const { session } = this;
    const { draft } = session;
    const isOwn = draft.starter === 'own';
    const starters = Object.entries(STARTERS) as [StarterName, string][];
    const languages = languagesOf(draft.starter).map((ending) => [ending, LANGUAGES[ending]] as const);
    const removal = (name: string): HTMLElement =>
      button(icon('close'), () => this.change({ ownFiles: draft.ownFiles.filter((file) => file.name !== name) }), {
        class: 'quiet',
        'aria-label': `Leave out ${name}`,
      });
    const files = starterFiles(draft).map(({ name }) => h('li', {}, plain(name), isOwn && removal(name)));
    return [
      h(
        'div',
        { class: 'draft-choices' },
        textField('Name', draft.name, (name) => session.change({ name }), { placeholder: 'Homework 3' }),
        choiceField('Starter', starters, draft.starter, (starter) => this.change(withStarter(session.draft, starter))),
        !isOwn && choiceField('Language', languages, draft.language, (language) => this.change({ language })),
      ),
      isOwn &&
        h(
          'div',
          { class: 'row' },
          filesPicker('Choose files or a zip', (files) => this.openStarter(files)),
          filesPicker('Choose a folder', (files) => this.openStarter(files), true),
        ),
      files.length > 0 &&
        h(
          'p',
          { class: 'hint' },
          `Students can read these files, and each test that is not hidden.${isOwn ? ' Make sure that none is a solution.' : ''}`,
        ),
      files.length > 0 && h('ul', { class: 'draft-files', 'aria-label': 'Files for students' }, ...files),
      files.length > 0 &&
        needsCompiler(draft) &&
        lacksCompiler() &&
        h('p', { class: 'share-warning' }, HOW_TO_GET_COMPILER),
    ];
  }

  private openStarter(files: readonly File[]): Promise<void> {
    return this.attempt(async () => {
      const ownFiles = await this.reader.call((api) => api.readStarter(withPaths(files)));
      const { draft } = this.session;
      // A corrected starter keeps the points that the first one was given.
      this.change(draft.ownFiles.length > 0 ? { ownFiles } : withStarter({ ...draft, ownFiles }, 'own'));
    });
  }

  private openCourse(files: readonly File[]): Promise<void> {
    const name = (files[0]?.name ?? '')
      .replace(/( ?\(\d+\))?\.zip$/i, '.zip')
      .replace(FOR_TEACHER, '')
      .replace('.zip', '');
    return this.attempt(async () =>
      this.replace(await this.reader.call((api) => api.readDraft(withPaths(files), this.session.draft, name))),
    );
  }

  private attempt(open: () => Promise<void>): Promise<void> {
    return open().catch((error) => this.downloads.fail(plain(`That could not be opened. ${reasonOf(error)}`)));
  }
}
