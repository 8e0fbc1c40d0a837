import { STARTER } from '../exercises/nemo/starter.ts';
import type { SourceFile } from '../languages/source.ts';

const EXAMPLE = import.meta.glob<string>('./example/*', { query: '?raw', import: 'default', eager: true });

/** What `nemo new` writes. */
export const TEMPLATE_FILES: readonly SourceFile[] = Object.entries(STARTER).map(([name, text]) => ({ name, text }));

/** A small project with one pointer bug and one search bug. It must have no list, no stack and no fish that searches by itself. */
export const EXAMPLE_FILES: readonly SourceFile[] = Object.entries(EXAMPLE).map(([path, text]) => ({
  name: path.slice('./example/'.length),
  text,
}));

/** Whether these are the example's files, edited or not. */
export function isExample(files: readonly SourceFile[]): boolean {
  return EXAMPLE_FILES.every(({ name }) => files.some((file) => file.name === name));
}
