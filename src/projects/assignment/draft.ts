// An assignment while a teacher sets it. Numbers are kept as they were typed, and are checked when it is saved.
import { type Course, readCourse } from '../../exercises/course/course-file.ts';
import { starterOf } from '../../exercises/course/starters.ts';
import { structureIn } from '../../exercises/nemo/any-files.ts';
import { isNemoProject } from '../../files/student-files.ts';
import type { SourceFile } from '../../languages/source.ts';
import { codeOf } from '../programs.ts';

export const LANGUAGES = { cpp: 'C++', c: 'C', ts: 'TypeScript', js: 'JavaScript' };
export const STARTERS = { nemo: 'Nemo', list: 'A linked list alone', explorer: 'CS Explorer', own: 'My own files' };
export type Ending = keyof typeof LANGUAGES;
export type StarterName = keyof typeof STARTERS;

/** A text that is empty is left out of the course file. */
export interface DraftTest {
  readonly name: string;
  readonly points: string;
  readonly isHidden: boolean;
  readonly program: string;
  /** Of the program's file, if it is not that of the starter's language. */
  readonly ending?: string;
  readonly input: string;
  readonly output: string;
}

export interface Draft {
  readonly name: string;
  readonly starter: StarterName;
  /** For our own starters. */
  readonly language: Ending;
  /** They stay while another starter is chosen. */
  readonly ownFiles: readonly SourceFile[];
  readonly points: Readonly<Record<string, string>>;
  readonly tests: readonly DraftTest[];
  /** What else a course file had that was opened, with the text of each maze by its name. */
  readonly settings: Partial<Pick<Course, 'order' | 'names' | 'firstIndex' | 'required'>>;
  readonly mazes: Readonly<Record<string, string>>;
}

const NEMO_POINTS = { list: '40', stack: '20', teleport: '20', smooth: '20' };

export const NEW_TEST: DraftTest = { name: '', points: '10', isHidden: false, program: '', input: '', output: '' };
export const NEW_DRAFT: Draft = {
  name: '',
  starter: 'nemo',
  language: 'cpp',
  ownFiles: [],
  points: NEMO_POINTS,
  tests: [],
  settings: {},
  mazes: {},
};

export function languagesOf(starter: StarterName): Ending[] {
  return starter === 'explorer' ? ['c'] : starter === 'nemo' ? ['cpp', 'ts', 'js'] : ['cpp', 'c', 'ts', 'js'];
}

/** All that students get to edit and to read. */
export function starterFiles({ starter, language, ownFiles }: Draft): readonly SourceFile[] {
  if (starter === 'own') return ownFiles;
  const files = Object.entries(starterOf({ exercise: starter, language }).files);
  // CS Explorer's course file and its tests are in the draft.
  return files.flatMap(([name, text]) => (name === 'course.json' || name.includes('/') ? [] : { name, text }));
}

/** The language of the starter, whichever that is. */
export function endingOf({ starter, language, ownFiles }: Draft): Ending {
  if (starter !== 'own') return language;
  const has = (ending: RegExp): boolean => codeOf(ownFiles).some(({ name }) => ending.test(name));
  if (has(/[jt]s$/i)) return has(/ts$/i) ? 'ts' : 'js';
  return has(/\.c$/i) && !has(/\.c\w+$/i) ? 'c' : 'cpp';
}

/** With the usual points of that starter. CS Explorer's tests come and go with it, unless they were edited. */
export function withStarter(draft: Draft, starter: StarterName): Draft {
  const languages = languagesOf(starter);
  const language = languages.includes(draft.language) ? draft.language : (languages[0] as Ending);
  const given = explorerTests();
  const own = draft.tests.filter((test) => !given.some((one) => JSON.stringify(one) === JSON.stringify(test)));
  const added = starter === 'explorer' ? given.filter(({ name }) => !own.some((test) => test.name === name)) : [];
  const changed = { ...draft, starter, language, tests: [...added, ...own] };
  return { ...changed, points: { ...usualPoints(changed), course: draft.points.course ?? '' } };
}

function usualPoints(draft: Draft): Draft['points'] {
  const files = codeOf(starterFiles(draft));
  if (isNemoProject(files)) return NEMO_POINTS;
  const parts = draft.starter === 'explorer' ? [] : [...new Set(files.flatMap((file) => structureIn(file) ?? []))];
  return Object.fromEntries(parts.map((part) => [part, String(parts.length === 3 ? 30 : 100 / parts.length)]));
}

function explorerTests(): DraftTest[] {
  const { files } = starterOf({ exercise: 'explorer' });
  return (readCourse(files['course.json'] ?? '').tests ?? []).map(({ name, points, input = '', output = '' }) => ({
    ...NEW_TEST,
    name,
    points: String(points),
    input: files[input] ?? '',
    output: files[output] ?? '',
  }));
}
