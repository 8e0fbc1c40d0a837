import { DEFAULT_COLUMN } from '../../grading/uploads.ts';
import { button, h } from '../dom.ts';
import { filesPicker } from '../files.ts';
import { type DiskFolder, ofFile, pickFolder } from '../frame/disk-entries.ts';
import type { Page } from '../frame/page.ts';
import type { Tab, TabEntry } from '../frame/tab.ts';
import type { Shared } from '../mazes/shared.ts';
import { classHead, statusOf } from './class-head.ts';
import { ClassSession, hasClasses } from './class-session.ts';
import { ClassSettings } from './class-settings.ts';
import { ClassStore } from './class-store.ts';
import { OverviewView } from './overview-view.ts';
import { pageAssignment } from './page-assignment.ts';
import { kindOfDrop, type Picked, pickedOf, pickedOfListed } from './read-class.ts';
import { openScoreDialog } from './score-dialog.ts';
import { createStudentTab, type StudentTab } from './student-tab.ts';
import { update } from './update.ts';

/** While rows come in, the overview takes at most this share of the page's time. */
const DRAWING_SHARE = 1 / 20;

/** The tab of a class, and the one that shows a student's code. */
export function classEntries(get: () => { page: Page; shared: Shared }): TabEntry[] {
  const acceptsDrop: TabEntry['acceptsDrop'] = async (files, folders) =>
    (await kindOfDrop([...folders, ...files.map(ofFile)], get().page.active?.entry.id === 'class')) !== undefined;
  return [
    { id: 'class', name: 'Class', isUnlisted: !hasClasses(), acceptsDrop, create: createClassTab },
    {
      id: 'student',
      name: 'A student’s code',
      within: 'class',
      styledAs: 'code',
      create: (page) => createStudentTab(page, get().shared),
    },
  ];
}

async function createClassTab(page: Page): Promise<Tab> {
  const store = await ClassStore.open(page.preferences.values.embed);
  const session = new ClassSession(store, { ...pageAssignment(), column: DEFAULT_COLUMN });
  const complain = (error: unknown): void => page.messages.failure('The class could not be read', error);
  store.changedElsewhere.listen(() => session.catchUp().catch(complain));
  window.addEventListener('focus', () => session.catchUp().catch(complain));
  window.addEventListener(
    'beforeunload',
    (event) => session.isUnstored && session.hasChanges && event.preventDefault(),
  );
  await session.resume().catch(complain);
  return new ClassTab(page, session);
}

/** A teacher's view of a whole class. It has no documents, so no class can get into a link or a saved page. */
class ClassTab implements Tab {
  readonly actions: HTMLElement[];
  readonly settings: HTMLElement;
  readonly settingsName = 'Assignment';
  readonly center: HTMLElement;
  readonly panel = h('div');
  readonly panelName = 'Students';
  readonly documents = [];
  readonly opener = this;
  private readonly head = h('div', { class: 'class-head' });
  private readonly body = h('div', { class: 'class-body' });
  private readonly side: ClassSettings;
  private readonly overview: OverviewView;
  private drawsAgainAt = 0;
  private timer: number | undefined;

  constructor(
    private readonly page: Page,
    private readonly session: ClassSession,
  ) {
    this.side = new ClassSettings(page, session, (picked) => this.take(picked, true));
    this.settings = this.side.element;
    this.center = h('section', { 'aria-label': 'Overview', tabindex: 0 }, this.head, this.body);
    this.overview = new OverviewView(session, {
      score: (row) => openScoreDialog(session, row),
      watch: async (row, failure) => {
        const tab = (await page.tab('student')) as StudentTab;
        if (session.run) tab.showWork(row, session.run, failure);
        await page.show('student');
      },
    });
    const pick = (): unknown =>
      pickFolder?.().then(
        (folder) => this.take(pickedOf([folder])),
        () => {},
      );
    this.actions = [
      filesPicker('Open class', (files) => this.take(pickedOf(files.map(ofFile)))),
      pickFolder
        ? button('Open folder', pick)
        : filesPicker('Open folder', (files) => this.take(pickedOfListed(files)), true),
    ];
    session.changed.listen(() => page.active?.tab === this && page.refresh());
  }

  async openFiles(files: readonly File[], folders: readonly DiskFolder[] = []): Promise<void> {
    const entries = [...folders, ...files.map(ofFile)];
    const { page, session } = this;
    const kind = await kindOfDrop(entries, true);
    if (kind === 'course') return this.side.take('course', pickedOf(entries));
    if (!kind) return page.messages.error('This is not a class or a course file');
    if (!(await this.take(pickedOf(entries)))) return;
    const { id } = session.record;
    page.messages.offer('Not a class?', 'Open as one project', async () => {
      if (session.record.id === id && !session.hasChanges) await session.remove();
      (await page.openerOf('code')).openFiles(files, folders);
    });
  }

  paste(): void {
    this.page.messages.note('To open a class, drop its zip or folder here.');
  }

  status(): string {
    return this.session.run ? statusOf(this.session.run) : 'No class yet';
  }

  sentence(): string {
    return '';
  }

  refresh(): void {
    const { page, session, overview } = this;
    const { run } = session;
    const isPublic = page.preferences.values.projector;
    this.side.refresh();
    this.center.className = run ? 'class-overview' : 'pool prompt';
    this.body.hidden = !run;
    update(this.head, ...(run ? classHead(page, session, run, isPublic) : introduction()));

    const start = performance.now();
    window.clearTimeout(this.timer);
    if (run?.state === 'running' && run.rows.length > 0 && start < this.drawsAgainAt) {
      this.timer = window.setTimeout(() => page.refresh(), this.drawsAgainAt - start);
      return;
    }
    update(this.body, ...overview.sections(isPublic));
    const hint = isPublic ? 'Names are hidden in projector mode.' : 'Each student gets a row here.';
    update(this.panel, run?.rows.length && !isPublic ? overview.table() : h('p', { class: 'hint' }, hint));
    this.drawsAgainAt = start + (performance.now() - start) / DRAWING_SHARE;
  }

  /** Returns true for a new class that only its folders show to be one. */
  private async take(picked: Picked | Promise<Picked>, isNewer = false): Promise<boolean> {
    const { messages } = this.page;
    messages.clear();
    try {
      const { students, isKnown } = await this.session.take(await picked, isNewer);
      if (isKnown) messages.note('You already have this class. Your changes are kept.');
      return !isKnown && !students.some(({ canvas, moodle }) => canvas ?? moodle);
    } catch (error) {
      messages.failure('The class was not opened', error);
      return false;
    }
  }
}

function introduction(): HTMLElement[] {
  return [
    h('h2', {}, 'Grade a class'),
    h(
      'p',
      {},
      'Drop the zip from “Download Submissions” in Canvas or Moodle here, or a folder that has a folder or a zip for each student.',
    ),
    h(
      'p',
      {},
      'You get the most common bugs, a score and feedback for each student, and the files to upload to Canvas or Moodle.',
    ),
    h(
      'p',
      { class: 'hint' },
      'It all runs in this page. The class stays in this browser until you delete it, and is never in a link or a saved page.',
    ),
  ];
}
