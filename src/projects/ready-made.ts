import { scriptStarter } from '../exercises/nemo/script-starter.ts';
import { STARTER } from '../exercises/nemo/starter.ts';
import type { SourceFile } from '../languages/source.ts';

const EXAMPLE = import.meta.glob<string>('./example/*', { query: '?raw', import: 'default', eager: true });
// These end in .txt, so that no tool takes them for this project's own code.
const SCRIPT_EXAMPLE = import.meta.glob<string>('./script-example/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const PROGRAMS = import.meta.glob<string>('./programs/*', { query: '?raw', import: 'default', eager: true });

/** A small project with one pointer bug and one search bug. It must have no list, no stack and no fish that searches by itself. */
export const EXAMPLE_FILES: readonly SourceFile[] = Object.entries(EXAMPLE).map(([path, text]) => ({
  name: path.slice('./example/'.length),
  text,
}));

/** The same in TypeScript, which needs no compiler. */
const SCRIPT_EXAMPLE_FILES: readonly SourceFile[] = [
  ...Object.entries(SCRIPT_EXAMPLE).map(([path, text]) => ({ name: path.replace(/^.*\/|\.txt$/g, ''), text })),
  ...EXAMPLE_FILES.filter(({ name }) => name === 'README.md'),
];

/** What someone without code of their own can begin with, in one language. */
export interface StartingPoints {
  readonly title: string;
  /** What `nemo new` writes. */
  readonly template: readonly SourceFile[];
  readonly newProgram: SourceFile;
  /** Short programs that teach, by their titles. */
  readonly programs: ReadonlyMap<string, SourceFile>;
  readonly example: readonly SourceFile[];
}

const filesOf = (texts: Readonly<Record<string, string>>): SourceFile[] =>
  Object.entries(texts).map(([name, text]) => ({ name, text }));

const programsOf = (names: Readonly<Record<string, string>>): Map<string, SourceFile> =>
  new Map(
    Object.entries(names).map(([title, name]) => [title, { name, text: PROGRAMS[`./programs/${name}.txt`] ?? '' }]),
  );

/** By the ending of a file in that language. */
export const STARTING_POINTS: Readonly<Record<'cpp' | 'ts' | 'js', StartingPoints>> = {
  cpp: {
    title: 'C or C++',
    template: filesOf(STARTER),
    newProgram: {
      name: 'main.cpp',
      text: '#include <iostream>\nusing namespace std;\n\nint main() {\n  \n  return 0;\n}\n',
    },
    programs: programsOf({
      'Reversing a list': 'reverse.cpp',
      'A recursive maze search': 'maze.cpp',
      'A shallow copy': 'shallow-copy.cpp',
      'A use after free, in C': 'use-after-free.c',
      'A binary search tree': 'tree.cpp',
    }),
    example: EXAMPLE_FILES,
  },
  ts: {
    title: 'TypeScript',
    template: filesOf(scriptStarter('ts')),
    newProgram: { name: 'main.ts', text: "console.log('Hello');\n\n" },
    programs: programsOf({ 'Reversing a list': 'reverse.ts', 'Private fields in a tree': 'tree.ts' }),
    example: SCRIPT_EXAMPLE_FILES,
  },
  js: {
    title: 'JavaScript',
    template: filesOf(scriptStarter('js')),
    newProgram: { name: 'main.js', text: "console.log('Hello');\n\n" },
    programs: programsOf({ 'Two counters in closures': 'closures.js', 'A shallow copy': 'shallow-copy.js' }),
    example: SCRIPT_EXAMPLE_FILES,
  },
};

/** Whether these are the example's files, edited or not. */
export function isExample(files: readonly SourceFile[]): boolean {
  return [EXAMPLE_FILES, SCRIPT_EXAMPLE_FILES].some((example) =>
    example.every(({ name }) => files.some((file) => file.name === name)),
  );
}
