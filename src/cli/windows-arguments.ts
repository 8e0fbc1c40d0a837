import { existsSync } from 'node:fs';
import { isAbsolute, normalize } from 'node:path';
import type { Command } from 'commander';

/** What may follow the required parts of a value, such as a robot's bag. */
const OPTIONAL_PART = /^(\d+|inf\w*)$/i;

/**
 * PowerShell takes `1,1` for a list, and passes it on as `1 1`, in one argument or in two. This puts the commas back,
 * for every flag whose value has commas in the help.
 */
export function restoreCommas(program: Command, args: readonly string[]): string[] {
  const options = program.commands.find((command) => command.name() === args[0])?.options ?? [];
  const restored: string[] = [];
  for (let i = 0; i < args.length; ) {
    const flag = args[i++] as string;
    restored.push(flag);
    const [, required, optional] =
      /<([\w,]+,\w+)(\[)?/.exec(options.find(({ long }) => long === flag)?.flags ?? '') ?? [];
    if (required === undefined || !/^-?\w+( -?\w+)*$/.test(args[i] ?? '')) continue;
    const parts = (args[i++] as string).split(' ');
    const isPart = (word = ''): boolean =>
      parts.length < required.split(',').length
        ? /^(-?\d+|[a-z]+)$/i.test(word)
        : optional !== undefined && OPTIONAL_PART.test(word);
    while (isPart(args[i])) parts.push(args[i++] as string);
    restored.push(parts.join(','));
  }
  return restored;
}

/** The shells of Windows leave wildcards to the program. Every list that a command takes is a list of files. */
export async function expandFileLists(command: Command): Promise<void> {
  const expand = async (value: unknown): Promise<unknown> =>
    Array.isArray(value) ? (await Promise.all(value.map(expandWildcards))).flat() : value;
  command.processedArgs = await Promise.all(command.processedArgs.map(expand));
  for (const [key, value] of Object.entries(command.opts())) command.setOptionValue(key, await expand(value));
}

/** As a Unix shell does: `*` and `?` match within a name, and a pattern that matches nothing is left as it is. */
async function expandWildcards(path: string): Promise<string[]> {
  if (!/[*?]/.test(path) || existsSync(path)) return [path];
  const { convertPathToPattern, glob } = await import('tinyglobby');
  // Brackets are common in the names of students' folders, so only the wildcards keep their special meaning.
  const pattern = convertPathToPattern(path).replace(/\\([*?])/g, '$1');
  const options = { absolute: isAbsolute(path), onlyFiles: false, expandDirectories: false };
  const found = await glob(pattern, { ...options, caseSensitiveMatch: process.platform !== 'win32' });
  return found.length > 0 ? found.map(normalize).sort() : [path];
}
