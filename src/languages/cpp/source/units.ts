import type { SourceFile } from '../../source.ts';
import { ITEM } from '../ir/cpp-types.ts';
import { lineAt, type Outline, outlineOf, type Section, withParents } from './outline.ts';
import type { Sources } from './sources.ts';

/** One line of the file that is given to the compiler: an include, or a request for code that the tests will call. */
export interface Unit {
  /** The student's file that it needs. */
  readonly file: string;
  readonly text: string;
  /** For a request, the line of its class. */
  readonly classLine?: number;
}

export const isImplementation = (name: string): boolean => /\.(c|cpp|cc|cxx|c\+\+)$/i.test(name);
export const isC = (name: string): boolean => name.endsWith('.c');
export const includeOf = (file: string): Unit => ({ file, text: `#include "${file}"` });

export const hasMain = ({ name, text }: SourceFile): boolean =>
  isImplementation(name) &&
  outlineOf(text).sections.some((one) => one.kind === 'function' && one.name === 'main' && !one.parent);

/** A file that another includes is compiled as a part of that one, since it may need what comes before it there. */
export function unitsOf(sources: Sources, files: readonly string[]): Unit[] {
  const includes = (outer: string, inner: string): boolean => sources.reachedFrom(outer).includes(inner);
  const inner = files.filter((file) => files.some((other) => includes(other, file) && !includes(file, other)));
  // Files of C++ are compiled as one and read only once, so this matters only if the outer file is left out.
  return [...files.filter((file) => !inner.includes(file)), ...inner.filter((file) => !isC(file))].map(includeOf);
}

const stemOf = (name: string): string => name.replace(/\.\w+$/, '').toLowerCase();
const classesIn = (outline: Outline | undefined): Section[] =>
  outline?.sections.filter(
    (section) =>
      section.kind === 'class' &&
      /^\w+$/.test(section.name) &&
      withParents(section.parent).every(({ kind }) => kind === 'namespace'),
  ) ?? [];

/**
 * A compiler makes code only for what is used, and the tests may use anything. These units bring in each class that
 * `included` does not have, and have Clang make every method of every class, with the tests' item in each template.
 */
export function unitsForTests(sources: Sources, included: readonly string[], others: readonly string[]): Unit[] {
  const files = new Set(included.flatMap((file) => sources.reachedFrom(file)));
  const namesIn = (file: string): string[] => classesIn(sources.outline(file)).map(({ name }) => name);
  const isNamedAfterClass = (file: string): number =>
    Number(namesIn(file).some((name) => name.toLowerCase() === stemOf(file)));
  const includes: Unit[] = [];
  // A copy of a header, or another project's, has classes whose names are taken.
  for (const header of others.toSorted((a, b) => isNamedAfterClass(b) - isNamedAfterClass(a))) {
    const [taken, names] = [[...files].flatMap(namesIn), namesIn(header)];
    if (files.has(header) || names.length === 0 || names.every((name) => taken.includes(name))) continue;
    includes.push(includeOf(header));
    for (const file of sources.reachedFrom(header)) files.add(file);
  }
  // A struct of C has no methods to ask for.
  const ofC = included.filter(isC).flatMap((file) => sources.reachedFrom(file));
  return [...includes, ...[...files].flatMap((file) => (ofC.includes(file) ? [] : requestsFor(sources, file)))];
}

function requestsFor(sources: Sources, file: string): Unit[] {
  const outline = sources.outline(file) as Outline;
  const isBalanced = outline.extraBraces === 0 && outline.sections.every(({ close }) => close !== undefined);
  return classesIn(outline).flatMap((section) => {
    const { name, template, open, close } = section;
    const parameters = template?.split(',').filter((parameter) => !parameter.includes('=')) ?? [];
    if (parameters.length > 1 || template?.trim() === '') return [];
    const namespaces = withParents(section.parent).flatMap((namespace) => namespace.name || []);
    const type = `::${[...namespaces.reverse(), name].join('::')}${template ? `<${ITEM}>` : ''}`;
    for (const method of isBalanced && !template ? outline.sections : []) {
      if (method.parent === section && method.kind === 'function' && !method.template)
        sources.edit(file, { from: method.start, to: method.start, text: '__attribute__((used)) ' });
    }
    const body = outline.code.slice(open, close);
    const helpers = [
      'create(class T&)',
      'destroy(class T&)',
      new RegExp(`\\b${name}\\s*(<\\w+>\\s*)?\\(\\s*(const\\s+)?${name}\\b`).test(body) && 'copy(class T&, class T&)',
      /\boperator\s*=(?!=)/.test(body) && 'assign(class T&, class T&)',
    ].flatMap((helper) =>
      helper ? `template void nemo_tests::Lifetime<class T>::${helper};`.replaceAll('class T', `class ${type}`) : [],
    );
    const requests = template ? [`template class ${type};`, ...helpers] : helpers;
    return requests.map((text) => ({ file, text, classLine: lineAt(outline, open) }));
  });
}
