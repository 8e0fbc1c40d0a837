// Adding, renaming and deleting the files of a project.
import { keyOf } from '../files/paths.ts';
import type { SourceFile } from '../languages/source.ts';
import { quote } from '../text/plain.ts';
import { InputError } from '../text/problem.ts';
import { fileNamed, type Project } from './project.ts';

/** A name that Windows, macOS, Linux and an `#include` all take. */
const FILE_NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .+-]{0,80}\.[\w+]{1,10}$/u;

/** @throws InputError if the name cannot be used. */
export function withNewFile(project: Project, name: string, text = ''): Project {
  requireFreeName(project, name);
  return { ...project, files: [...project.files, { name, text }], created: [...project.created, name] };
}

/** @throws InputError if the name cannot be used. */
export function withRenamedFile(project: Project, file: SourceFile, name: string): Project {
  return name === file.name ? project : withNewFile(withoutFile(project, file), name, file.text);
}

export function withoutFile(project: Project, file: SourceFile): Project {
  return {
    ...project,
    files: project.files.filter(({ name }) => name !== file.name),
    created: project.created.filter((name) => name !== file.name),
  };
}

function requireFreeName({ files, originals }: Project, name: string): void {
  if (!FILE_NAME.test(name)) {
    throw new InputError(
      'Use only letters, digits, spaces, - and _ in a file name, and end it with an extension such as .cpp, .h, .c, .ts or .txt.',
    );
  }
  const isData = originals.some(({ path, isTested }) => !isTested && keyOf(path) === keyOf(name));
  if (isData || fileNamed(files, name)) throw new InputError(`The project already has a file called ${quote(name)}.`);
}
