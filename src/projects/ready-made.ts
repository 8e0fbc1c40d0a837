import { STARTER } from '../exercises/nemo/starter.ts';
import type { SourceFile } from '../languages/source.ts';

const EXAMPLE = import.meta.glob<string>('./example/*', { query: '?raw', import: 'default', eager: true });
const PROGRAMS = import.meta.glob<string>('./programs/*', { query: '?raw', import: 'default', eager: true });

/** What `nemo new` writes. */
export const TEMPLATE_FILES: readonly SourceFile[] = Object.entries(STARTER).map(([name, text]) => ({ name, text }));

/** A small project with one pointer bug and one search bug. It must have no list, no stack and no fish that searches by itself. */
export const EXAMPLE_FILES: readonly SourceFile[] = Object.entries(EXAMPLE).map(([path, text]) => ({
  name: path.slice('./example/'.length),
  text,
}));

export const NEW_PROGRAM: SourceFile = {
  name: 'main.cpp',
  text: '#include <iostream>\nusing namespace std;\n\nint main() {\n  \n  return 0;\n}\n',
};

/** Short programs that teach, by their titles. */
export const EXAMPLE_PROGRAMS: ReadonlyMap<string, SourceFile> = new Map(
  Object.entries({
    'Reversing a list': 'reverse.cpp',
    'A recursive maze search': 'maze.cpp',
    'A shallow copy': 'shallow-copy.cpp',
    'A use after free, in C': 'use-after-free.c',
    'A binary search tree': 'tree.cpp',
  }).map(([title, name]) => [title, { name, text: PROGRAMS[`./programs/${name}`] ?? '' }]),
);

/** Whether these are the example's files, edited or not. */
export function isExample(files: readonly SourceFile[]): boolean {
  return EXAMPLE_FILES.every(({ name }) => files.some((file) => file.name === name));
}
