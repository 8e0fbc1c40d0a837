import { existsSync, readdirSync } from 'node:fs';
import type { Command } from 'commander';

const WILDCARD = /[*?]/;
const IS_WINDOWS = process.platform === 'win32';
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
export function expandFileLists(command: Command): void {
  const expand = (value: unknown): unknown => (Array.isArray(value) ? value.flatMap(expandWildcards) : value);
  command.processedArgs = command.processedArgs.map(expand);
  for (const [key, value] of Object.entries(command.opts())) command.setOptionValue(key, expand(value));
}

/** As a Unix shell does: `*` and `?` match within a name, and a pattern that matches nothing is left as it is. */
function expandWildcards(pattern: string): string[] {
  if (!WILDCARD.test(pattern) || existsSync(pattern)) return [pattern];
  let paths = [''];
  for (const part of pattern.split(IS_WINDOWS ? /([\\/])/ : /(\/)/)) {
    paths = paths.flatMap((path) => (WILDCARD.test(part) ? namesLike(part, path) : [part]).map((name) => path + name));
  }
  const found = paths.filter((path) => existsSync(path));
  return found.length > 0 ? found : [pattern];
}

function namesLike(part: string, folder: string): string[] {
  const source = part
    .replace(/[.+^${}()|[\]\\]/g, '\\$&')
    .replaceAll('?', '.')
    .replace(/\*+/g, '.*');
  const matcher = new RegExp(`^${part.startsWith('.') ? '' : '(?!\\.)'}${source}$`, IS_WINDOWS ? 'isu' : 'su');
  try {
    return readdirSync(folder || '.')
      .filter((name) => matcher.test(name))
      .sort();
  } catch {
    // It is no folder, or not one that may be read.
    return [];
  }
}
