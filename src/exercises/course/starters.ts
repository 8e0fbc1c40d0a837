// What `nemo new` can write.
import { InputError } from '../../text/problem.ts';
import { scriptStarter } from '../nemo/script-starter.ts';
import { STARTER } from '../nemo/starter.ts';

type Language = 'cpp' | 'c' | 'ts' | 'js';
/** Texts by their paths. */
type Files = Readonly<Record<string, string>>;

export interface StarterChoice {
  readonly exercise: 'nemo' | 'list' | 'explorer';
  readonly language?: Language;
  /** Whether to write a course file beside the starter. CS Explorer always has its own. */
  readonly course?: boolean;
}

// A script ends in .txt, so that no tool takes it for this project's own code.
const KIT = import.meta.glob<string>('../../kit/{cs-explorer,list,sample-test}/**', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function kit(folder: string): Files {
  const start = `../../kit/${folder}/`;
  const inside = Object.entries(KIT).filter(([path]) => path.startsWith(start));
  return Object.fromEntries(inside.map(([path, text]) => [path.slice(start.length).replace(/\.txt$/, ''), text]));
}

/** `advice` is a sentence that lacks its end. @throws InputError if the exercise is not set in that language. */
export function starterOf({ exercise, language, course }: StarterChoice): { files: Files; advice: string } {
  if (exercise === 'explorer') {
    if (language && language !== 'c') throw new InputError('CS Explorer is available only in C.');
    return { files: kit('cs-explorer'), advice: 'Start with README.md, and run "nemo test --course course.json"' };
  }
  const ending = language ?? 'cpp';
  const list = `list.${ending === 'cpp' ? 'h' : ending}`;
  const starter = exercise === 'list' ? listStarter(ending, list) : nemoStarter(ending);
  if (!course) return { files: starter, advice: `Start with README.md and ${list}, and run "nemo test"` };
  const inFolder = Object.entries(starter).map(([name, text]) => [`starter/${name}`, text]);
  return {
    files: { ...Object.fromEntries(inFolder), ...sampleCourse(ending, exercise) },
    advice: 'Add your tests to course.json, and run "nemo test starter --course course.json"',
  };
}

/** The starters besides Nemo's. */
export const otherStarters = (): Files[] => [
  kit('cs-explorer'),
  ...(['cpp', 'c', 'ts', 'js'] as const).map((language) => starterOf({ exercise: 'list', language }).files),
];

function nemoStarter(language: Language): Files {
  if (language === 'c')
    throw new InputError('Nemo is not available in C. For a linked list in C, add --exercise list.');
  return language === 'cpp' ? STARTER : scriptStarter(language);
}

function listStarter(language: Language, list: string): Files {
  const { 'README.md': readme = '', ...inC } = kit('list');
  const code = language === 'c' ? inC : { [list]: nemoStarter(language)[list]?.replace('Step 1 of 3: write', 'Write') };
  return { ...code, 'README.md': readme.replaceAll('list.c', list) };
}

function sampleCourse(language: Language, exercise: string): Files {
  const sample = kit('sample-test');
  const program = `tests/both-ends.${language}`;
  const points = exercise === 'list' ? { list: 90 } : { list: 35, stack: 15, teleport: 20, smooth: 20 };
  const tests = [{ name: 'both ends', program, output: 'tests/both-ends.out', points: 10, hidden: false }];
  return {
    'course.json': `${JSON.stringify({ version: 1, points, tests }, null, 2)}\n`,
    [program]: sample[`both-ends.${language.replace('ts', 'js')}`] ?? '',
    'tests/both-ends.out': sample['both-ends.out'] ?? '',
  };
}
