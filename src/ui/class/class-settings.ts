import { checkColumn } from '../../grading/uploads.ts';
import { countOf, plain, quote } from '../../text/plain.ts';
import { button, type Child, h } from '../dom.ts';
import { filesPicker } from '../files.ts';
import { ofFile } from '../frame/disk-entries.ts';
import type { Page } from '../frame/page.ts';
import { closingButton, openDialog } from '../widgets/dialog.ts';
import type { StoredClass } from './class-schema.ts';
import type { ClassSession } from './class-session.ts';
import { type Picked, pickedOf, pickedOfListed, readCourseFiles, readStarter } from './read-class.ts';
import { update } from './update.ts';

const READERS = { starter: readStarter, course: readCourseFiles };
const TITLES = { starter: 'Starter', course: 'Course' };
const DAY = new Intl.DateTimeFormat('en-US', { month: 'short', day: 'numeric' });
type Setting = keyof typeof READERS;

/** Which class is open, and how it is graded. */
export class ClassSettings {
  readonly element: HTMLElement;
  private readonly chooser = h('select', { 'aria-label': 'Class' });
  private readonly name = h('input', { type: 'text' });
  private readonly column = h('input', { type: 'text' });
  private readonly given = { starter: h('p'), course: h('p') };
  private readonly ofOpenClass: HTMLElement;

  constructor(
    private readonly page: Page,
    private readonly session: ClassSession,
    takeNewer: (picked: Promise<Picked>) => void,
  ) {
    const { chooser, name, column } = this;
    const attempt = (failure: string, work: () => Promise<void>): unknown =>
      work().catch((error) => page.messages.failure(failure, error));
    chooser.addEventListener('change', () => attempt('The class was not opened', () => session.open(chooser.value)));
    name.addEventListener('change', () => session.configure({ name: name.value.trim() || session.record.name }));
    column.addEventListener('change', () => {
      page.messages.attempt('The column was not renamed', () =>
        session.configure({ column: checkColumn(column.value) }),
      );
      page.refresh();
    });
    const remove = (): unknown => attempt('The class was not deleted', () => session.remove());
    this.ofOpenClass = h(
      'div',
      {},
      h('label', {}, 'Name', name),
      filesPicker('Add a newer download', (files) => takeNewer(pickedOf(files.map(ofFile)))),
      button('Delete this class', () => (session.hasChanges ? this.confirm(remove) : remove())),
    );
    this.element = h(
      'div',
      { class: 'class-settings' },
      chooser,
      this.ofOpenClass,
      ...this.pickers('starter'),
      ...this.pickers('course'),
      h('h3', {}, 'Canvas'),
      h('label', {}, 'Column', column),
      h('p', { class: 'hint' }, 'The assignment’s name in Canvas.'),
    );
  }

  /** Reads a starter or a course file, and grades again. */
  async take(setting: Setting, picked: Picked | Promise<Picked>): Promise<void> {
    try {
      await this.session.configure(await READERS[setting](await picked));
      this.page.messages.clear();
    } catch (error) {
      this.page.messages.failure(`The ${setting === 'course' ? 'course file' : setting} was not used`, error);
    }
  }

  refresh(): void {
    const { record, classes, run } = this.session;
    const { starter, course } = record;
    const option = ({ id, name, createdAt }: StoredClass): HTMLElement =>
      h('option', { value: id }, plain(`${DAY.format(createdAt)}: ${name}`));
    update(this.chooser, ...classes.map(option), h('option', { value: '' }, 'A new class'));
    this.chooser.value = run ? record.id : '';
    [this.chooser.hidden, this.ofOpenClass.hidden] = [classes.length === 0, !run];
    for (const field of ['name', 'column'] as const)
      if (document.activeElement !== this[field]) this[field].value = record[field];

    const tests = course?.rules.tests ?? [];
    const hidden = tests.filter(({ isHidden }) => isHidden).length;
    this.describe(
      'starter',
      starter && `${starter.name}: ${countOf(starter.files.length, 'file')}.`,
      'None yet. A starter supplies the files that students do not hand in.',
    );
    this.describe(
      'course',
      course &&
        `${course.name}${tests.length > 0 ? `: ${countOf(tests.length, 'test')} of yours, ${hidden} hidden` : ''}.`,
      'None yet. A course file sets the points and your own tests. Choose the zip that you kept from Create an assignment, or the course file with the files that it names.',
    );
  }

  private describe(setting: Setting, text: string | undefined, otherwise: string): void {
    const label = `Remove the ${setting}`;
    const remove = button('Remove', () => this.session.configure({ [setting]: undefined }), {
      class: 'link',
      'aria-label': label,
    });
    this.given[setting].classList.toggle('hint', !text);
    update(this.given[setting], plain(text ?? otherwise), text && remove);
  }

  private pickers(setting: Setting): Child[] {
    const title = TITLES[setting];
    return [
      h('h3', {}, setting === 'course' ? 'Course file' : title),
      this.given[setting],
      h(
        'div',
        { class: 'row' },
        filesPicker(`${title} files`, (files) => this.take(setting, pickedOf(files.map(ofFile)))),
        filesPicker(`${title} folder`, (files) => this.take(setting, pickedOfListed(files)), true),
      ),
    ];
  }

  private confirm(remove: () => void): void {
    openDialog(
      `Delete ${quote(this.session.record.name)}?`,
      h('p', {}, 'Your comments and the scores that you changed will be deleted too. This cannot be undone.'),
      h(
        'div',
        { class: 'row' },
        closingButton('Keep it', () => {}, {}),
        closingButton('Delete', remove, { class: 'primary' }),
      ),
    );
  }
}
