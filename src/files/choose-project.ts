import { isScriptName } from '../languages/source.ts';
import { someOf } from '../text/plain.ts';
import { InputError } from '../text/problem.ts';
import type { LazyFile } from './lazy-file.ts';
import { baseName, folderOf, isInBuildFolder, keyOf, stepsBetween } from './paths.ts';
import { readSources, requireWithinLimits } from './read-sources.ts';
import { isPlayerName, isStudentWork, stemOf } from './student-files.ts';

const INCLUDE = /#[ \t]*include[ \t]*["<]([^">\n]{1,260}\.\w+)/g;

type Found = Pick<LazyFile, 'path'>;

const isWork = ({ path }: Found): boolean => isStudentWork(baseName(path));
const isPlayer = ({ path }: Found): boolean => isPlayerName(baseName(path));

/** The files of the language that has a player, or else other work. C++ wins a tie. */
export function inOneLanguage<File extends Found>(sources: readonly File[]): File[] {
  const [cpp, scripts] = [false, true].map((isScript) =>
    sources.filter(({ path }) => isScriptName(path) === isScript),
  ) as [File[], File[]];
  const meritOf = (files: readonly File[]): number =>
    files.some(isPlayer) ? 3 : files.some(isWork) ? 2 : Math.min(1, files.length);
  return meritOf(scripts) > meritOf(cpp) ? scripts : cpp;
}

/**
 * One file of each name. A project's home is the folder of its player, and what that lacks comes from the nearest
 * folder that is no other program's. `sources` is not empty.
 * @throws InputError if there are several projects and nothing tells which is meant, or it is past the limits.
 */
export async function chooseProject(
  all: readonly LazyFile[],
): Promise<{ chosen: readonly LazyFile[]; notes: string[] }> {
  const sources = inOneLanguage(all);
  const home = await findHome(sources);
  const others = otherPrograms(sources, home);
  const candidates = sources.filter(({ path }) => !others.some((folder) => path.startsWith(folder)));
  requireWithinLimits(candidates);

  // Of two in one folder, list.h wins over List.h.
  const rank = ({ path }: LazyFile): number =>
    2 * stepsBetween(home, folderOf(path)) + Number(baseName(path) !== keyOf(path));
  const chosen = new Map<string, LazyFile>();
  for (const file of candidates.toSorted((a, b) => rank(a) - rank(b))) {
    if (!chosen.has(keyOf(file.path))) chosen.set(keyOf(file.path), file);
  }

  const used = await dropStrays([...chosen.values()], home);
  const apart = used.filter((file) => isWork(file) && folderOf(file.path) !== home).map(({ path }) => path);
  const unused = all.filter((file) => isWork(file) && !used.includes(file)).map(({ path }) => path);
  const notes = [];
  if (unused.length > 0) notes.push(`Tested the project in ${describeFolder(home)}, and ignored ${someOf(unused)}.`);
  if (apart.length > 0) notes.push(`Used ${someOf(apart)} from outside ${describeFolder(home)}.`);
  return { chosen: used, notes };
}

async function findHome(sources: readonly LazyFile[]): Promise<string> {
  // A starter, or a submission that is only begun, may have no player.cpp.
  const players = sources.filter(isPlayer);
  // JavaScript beside TypeScript is what a compiler made of it.
  const keyFile = players.find(({ path }) => /ts$/i.test(path)) ?? players[0] ?? sources.find(isWork) ?? sources[0];
  const all = foldersWith(sources, keyOf((keyFile as LazyFile).path));
  const outsideBuilds = all.filter((folder) => !isInBuildFolder(folder));
  const folders = outsideBuilds.length > 0 ? outsideBuilds : all;

  // Copies inside a project are its backups.
  const outermost = folders.find((outer) => folders.every((folder) => folder.startsWith(outer)));
  if (outermost !== undefined) return outermost;
  const contents = folders.map((folder) => sources.filter(({ path }) => folderOf(path) === folder));
  if (await areAlike(contents.map((files) => files.filter(isWork)))) {
    const sizes = contents.map((files) => files.length);
    return folders[sizes.indexOf(Math.max(...sizes))] as string;
  }
  throw new InputError(
    `There are ${folders.length} different projects here: ${someOf(folders.map(describeFolder))}. Test one at a time.`,
  );
}

/** Whether files of one name have one text. A copy that was made to hand in has only some of them. */
async function areAlike(groups: readonly (readonly LazyFile[])[]): Promise<boolean> {
  const texts = new Map<string, string>();
  for (const files of groups) {
    for (const { name, text } of await readSources(files)) {
      if ((texts.get(keyOf(name)) ?? text) !== text) return false;
      texts.set(keyOf(name), text);
    }
  }
  return true;
}

/** Another copy of the project is one, unless the home has only the student's own files and needs the rest. */
function otherPrograms(sources: readonly LazyFile[], home: string): string[] {
  const starters = foldersWith(sources, 'player.h');
  // Any other project may keep its headers in one folder, and its main in the next.
  const hasMain = sources.some(({ path }) => folderOf(path) === home && /^main\./.test(keyOf(path)));
  if (starters.length === 0 && !sources.some(isPlayer) && !hasMain) return [];
  const copies = starters.includes(home) ? foldersWith(sources, 'player.cpp') : [];
  const unrelated = foldersWith(sources, 'main.cpp').filter((folder) => !starters.includes(folder));
  return [...copies, ...unrelated].filter((folder) => !home.startsWith(folder));
}

/** A whole project takes from the folders beside and below it only what it includes, since they may be old homework. */
async function dropStrays(files: readonly LazyFile[], home: string): Promise<readonly LazyFile[]> {
  const kept = new Set(files.filter(({ path }) => home.startsWith(folderOf(path))));
  if (kept.size === files.length || !foldersWith(files, 'player.h').includes(home)) return files;
  const stemIn = (path: string): string => stemOf(baseName(path.replaceAll('\\', '/')));
  // Grows as includes are followed. A header brings the .cpp file of its name.
  for (const file of kept) {
    const [source] = await readSources([file]);
    const included = Array.from(source?.text.matchAll(INCLUDE) ?? [], ([, path = '']) => stemIn(path));
    for (const other of files) if (included.includes(stemIn(other.path))) kept.add(other);
  }
  return [...kept];
}

function foldersWith(sources: readonly LazyFile[], key: string): string[] {
  return [...new Set(sources.filter(({ path }) => keyOf(path) === key).map(({ path }) => folderOf(path)))];
}

function describeFolder(folder: string): string {
  return folder === '' ? 'the top folder' : folder.slice(0, -1);
}
