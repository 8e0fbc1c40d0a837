import type { SourceFile } from '../../source.ts';
import { withoutComments } from './outline.ts';

export const WINDOWS_HEADER = 'nemo-windows.h';
export const CONSOLE_HEADER = 'nemo-conio.h';
export const ALL_HEADERS = 'nemo-stdc++.h';

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*(["<])([^">\n]+)[">]/gm;
/** The headers that other compilers have and ours has not. */
const STAND_INS: readonly (readonly [RegExp, string])[] = [
  [/^stdc\+\+\.h$/, ALL_HEADERS],
  [/^windows\.h$/i, WINDOWS_HEADER],
  [/^(stdafx|pch|targetver|sdkddkver|tchar|conio|crtdbg|direct|dos|io|process)\.h$/i, CONSOLE_HEADER],
];

const baseName = (path: string): string => path.replace(/.*[\\/]/, '');

function standInFor(name: string): string | undefined {
  return STAND_INS.find(([pattern]) => pattern.test(name))?.[1];
}

/** The file that an include means, whatever its folder and letter case. */
function fileFor(path: string, files: readonly SourceFile[]): SourceFile | undefined {
  return files.find(({ name }) => name.toLowerCase() === baseName(path).toLowerCase());
}

/** The names that a file includes in quotes and that the submission lacks. */
export function missingIncludes({ text }: SourceFile, files: readonly SourceFile[]): string[] {
  return [...withoutComments(text).matchAll(INCLUDE)]
    .filter(([, quote, path = '']) => quote === '"' && !fileFor(path, files))
    .map(([, , path = '']) => baseName(path))
    .filter(
      (name) => !standInFor(name) && !/^(assert|std\w+|string|math|time|limits|ctype|unistd)\.h$|^\w+$/.test(name),
    );
}

/** These files, and all that they include. */
export function withIncluded(roots: readonly SourceFile[], files: readonly SourceFile[]): SourceFile[] {
  const found = new Set(roots);
  for (const { text } of found) {
    for (const [, , path = ''] of withoutComments(text).matchAll(INCLUDE)) {
      const file = fileFor(path, files);
      if (file) found.add(file);
    }
  }
  return [...found];
}

/** The text as it is compiled: read only once, with includes that our compiler finds, and each line in its place. */
export function withOurIncludes(text: string, files: readonly SourceFile[]): string {
  const fixed = text.replace(INCLUDE, (line, _quote, path: string) => {
    const name = fileFor(path, files)?.name ?? standInFor(baseName(path));
    if (name !== undefined) return `#include "${name}"`;
    // Windows finds <String> too.
    return line.replace(path, path.toLowerCase());
  });
  return `#pragma once\n#line 1\n${fixed}\n`;
}
