import type { SourceFile } from '../../source.ts';

/** TypeScript wins over the JavaScript that is made from it. */
const ENDINGS = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'];

export const isRelative = (path: string): boolean => /^\.{0,2}\/|^\.\.?$/.test(path);

/** Without parsing it, so one in a comment counts too. */
export const relativeImportsIn = (text: string): string[] =>
  Array.from(text.matchAll(/\b(?:from|import|require)\s*\(?\s*['"](\.[^'"\n]*)['"]/g), ([, path = '']) => path);

/** The files that an import may mean, the likeliest first. */
export function pathsFor(path: string): string[] {
  const stem = path.replace(/\.[cm]?[jt]s$|\/$/i, '');
  const stems = /\.[cm]?[jt]s$/i.test(path) ? [stem] : [stem, `${stem}/index`];
  return stems.flatMap((one) => ENDINGS.map((ending) => `${one}.${ending}`));
}

/** Folders and letter case make no difference. */
export function resolve(path: string, files: readonly SourceFile[]): SourceFile | undefined {
  const names = pathsFor(path).map((one) => one.replace(/^.*\//, '').toLowerCase());
  return names.flatMap((wanted) => files.filter(({ name }) => name.toLowerCase() === wanted))[0];
}

export const hasExports = ({ text }: SourceFile): boolean => /^\s*(export\b|(module\.)?exports\b)/m.test(text);

/** The files that no other imports. If some of them export nothing, the rest are libraries that are not used yet. */
export function entryPointsOf(files: readonly SourceFile[]): string[] {
  const imported = files.flatMap(({ text }) => relativeImportsIn(text).map((path) => resolve(path, files)));
  const roots = files.filter((file) => !imported.includes(file) && resolve(file.name, files) === file);
  const programs = roots.filter((file) => !hasExports(file));
  return (programs.length > 0 ? programs : roots).map(({ name }) => name);
}
