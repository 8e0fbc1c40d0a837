import type { Adjustment, GradeRow } from '../../grading/grade-class.ts';
import { identityOf, type Student } from '../../grading/student.ts';
import { Signal } from '../../timeline/signal.ts';
import { isSameJson } from '../documents/same-json.ts';
import { browserStore, windowStore } from '../documents/web-storage.ts';
import { newId } from '../my-work/document-store.ts';
import { ClassRun } from './class-run.ts';
import { type Change, CLASS_VERSION, type Settings, type StoredClass, type StoredFiles } from './class-schema.ts';
import type { ClassStore } from './class-store.ts';
import { type Picked, rosterOf, storedFilesOf, studentsIn } from './read-class.ts';

/** For the tab bar, which is made before the classes can be read. */
export const hasClasses = (): boolean => browserStore.read('has-classes') === true;

/** The class on show, its grading and the teacher's changes. A method that reads or stores waits for the one before. */
export class ClassSession {
  readonly changed = new Signal();
  /** All that are stored. */
  classes: readonly StoredClass[] = [];
  /** While no class is open it has no students, and its settings are for the next one. */
  record: StoredClass;
  run: ClassRun | undefined;
  /** Whether the browser has refused to store something of this class. */
  isUnstored = false;
  private files: StoredFiles = [];
  private changes = new Map<string, Change>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: ClassStore,
    private readonly defaults: Settings,
  ) {
    this.record = this.blank();
  }

  /** With the teacher's changes. */
  get rows(): GradeRow[] {
    return (this.run?.rows ?? []).map((row) => ({ ...row, adjustment: this.changeOf(row) }));
  }

  /** Why the teacher should look again at a change of theirs, if they should. */
  doubtAbout(row: GradeRow): string | undefined {
    const change = this.changeOf(row);
    if (change && change.checksum !== this.checksumOf(row))
      return 'This student resubmitted after your change. Your change still applies.';
    if (change?.score !== undefined && change.outOf !== row.grade.outOf && this.run?.state === 'done')
      return `You gave this score out of ${change.outOf}, but the assignment is now out of ${row.grade.outOf}.`;
    return undefined;
  }

  /** Opens the class that this window had, or else the newest. */
  resume(): Promise<void> {
    return this.inTurn(async () => {
      const all = await this.store.classes();
      await this.show(all.find(({ id }) => id === windowStore.read('class')) ?? all[0]);
    });
  }

  /** Without an id, no class is open. */
  open(id?: string): Promise<void> {
    return this.inTurn(async () => this.show((await this.store.classes()).find((one) => one.id === id)));
  }

  /**
   * A newer download of a class takes the place of the old one. It is known by having at least half of that one's work
   * unchanged, or with `isNewer`, any student of the open class. @throws InputError
   */
  take(picked: Picked, isNewer = false): Promise<{ students: Student[]; isKnown: boolean }> {
    return this.inTurn(async () => {
      const files = await storedFilesOf(picked);
      const { students } = await studentsIn(files);
      const roster = await rosterOf(students);
      const now = new Map(roster);
      const isEarlier = (one: StoredClass): boolean => {
        if (isNewer) return one === this.record && one.roster.some(([identity]) => now.has(identity));
        const work = one.roster.filter(([, checksum]) => checksum !== '');
        const same = work.filter(([identity, checksum]) => now.get(identity) === checksum);
        return same.length > 0 && 2 * same.length >= work.length;
      };
      const earlier = [this.record, ...(await this.store.classes())].find(isEarlier);
      const fresh = { ...(this.run ? this.blank() : this.record), name: picked.name, createdAt: Date.now() };
      const record = { ...(earlier ?? fresh), roster };
      const isStored = await this.store.putClass(record, files);
      await this.show(record, files);
      this.isUnstored ||= !isStored;
      return { students, isKnown: earlier !== undefined };
    });
  }

  configure(settings: Partial<Settings & { name: string }>): Promise<void> {
    return this.inTurn(async () => {
      this.record = { ...this.record, ...settings };
      if (!this.run) return;
      if ('starter' in settings || 'course' in settings) this.grade();
      if (!(await this.store.putClass(this.record))) this.isUnstored = true;
    });
  }

  /** With no score and no comment, it undoes a change. */
  adjust(row: GradeRow, { score, comment }: Adjustment): void {
    const [{ id }, identity, { outOf }] = [this.record, identityOf(row.student), row.grade];
    const change = { version: CLASS_VERSION, identity, score, comment, checksum: this.checksumOf(row), outOf };
    this.changes.set(identity, change);
    if (!this.classes.some((one) => one.id === id) || !this.store.putChange(id, change)) this.isUnstored = true;
    this.changed.emit();
  }

  /** Whether deleting the class would lose more than can be dropped again. */
  get hasChanges(): boolean {
    return [...this.changes.values()].some(isReal);
  }

  remove(): Promise<void> {
    return this.inTurn(async () => {
      this.run?.stop();
      await this.store.remove(this.record.id);
      await this.show(undefined);
    });
  }

  /** Takes in what other windows have done. */
  catchUp(): Promise<void> {
    return this.inTurn(async () => {
      if (!this.run || this.isUnstored) return;
      const stored = (await this.store.classes()).find(({ id }) => id === this.record.id);
      const basisOf = ({ roster, starter, course }: StoredClass): unknown => [roster, starter, course];
      if (!stored || !isSameJson(basisOf(stored), basisOf(this.record))) return this.show(stored);
      [this.record, this.changes] = [stored, this.store.changes(stored.id)];
    });
  }

  grade(): void {
    this.run?.stop();
    this.run = new ClassRun(this.record, this.files, this.store, () => this.changed.emit());
    this.changed.emit();
  }

  /** @throws InputError, having changed nothing, if what is stored is damaged. */
  private async show(record: StoredClass | undefined, given?: StoredFiles): Promise<void> {
    const files = given ?? (record ? await this.store.files(record.id) : []);
    const keepsUnstored = this.isUnstored && record?.id === this.record.id;
    if (!keepsUnstored) [this.changes, this.isUnstored] = [this.store.changes(record?.id ?? ''), false];
    this.run?.stop();
    [this.record, this.files, this.run] = [record ?? this.blank(), files, undefined];
    windowStore.write('class', record?.id ?? '');
    if (record) this.grade();
  }

  private changeOf({ student }: GradeRow): Change | undefined {
    const change = this.changes.get(identityOf(student));
    return change && isReal(change) ? change : undefined;
  }

  private checksumOf({ student }: GradeRow): string {
    return this.record.roster.find(([identity]) => identity === identityOf(student))?.[1] ?? '';
  }

  private blank(): StoredClass {
    return { version: CLASS_VERSION, id: newId(), name: '', createdAt: 0, roster: [], ...this.defaults };
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work).finally(async () => {
      this.classes = await this.store.classes();
      browserStore.write('has-classes', this.classes.length > 0);
      this.changed.emit();
    });
    this.queue = result.catch(() => {});
    return result;
  }
}

function isReal({ score, comment }: Change): boolean {
  return score !== undefined || comment !== '';
}
