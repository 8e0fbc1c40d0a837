export interface Example {
  /** As the page shows it. */
  readonly name: string;
  readonly title: string;
  readonly text: string;
}

const FILES = import.meta.glob<string>('../../mazes/*.txt', { query: '?raw', import: 'default', eager: true });

/** These come first, in this order. Any other file is listed under its own name. */
const TITLES = new Map([
  ['reef.txt', 'Reef'],
  ['homework.txt', 'Homework'],
  ['maze_lecture.txt', 'Lecture'],
  ['open_room.txt', 'Open room'],
  ['loops.txt', 'Loops'],
  ['two_exits.txt', 'Two exits'],
  ['no_way_out.txt', 'No way out'],
  ['kelp_forest.txt', 'Kelp forest'],
  ['first_meeting.txt', 'First meeting'],
  ['open_sea.txt', 'Open sea'],
]);

/** The course has a maze.txt too, and a different one, so on screen ours goes by another name. */
const NAMES_ON_SCREEN = new Map([['maze.txt', 'homework.txt']]);

const texts = new Map(Object.entries(FILES).map(([path, text]) => [exampleNameOf(path.replace(/.*\//, '')), text]));
const listed: readonly Example[] = [...new Set([...TITLES.keys(), ...texts.keys()])].map((name) => ({
  name,
  title:
    TITLES.get(name) ??
    name
      .replace('.txt', '')
      .replace(/^check_/, 'Check: ')
      .replaceAll('_', ' '),
  text: texts.get(name) as string,
}));

/** Stored work may know an example by its file's name, so those are here too. */
export const EXAMPLES: readonly Example[] = [
  ...listed,
  ...[...NAMES_ON_SCREEN].map(([file, name]) => ({
    ...(listed.find((each) => each.name === name) as Example),
    name: file,
  })),
];

export const EXAMPLE_CHOICES = listed.map(({ name, title }) => [name, title] as const);

/** The name on screen of the example in this file of mazes/. */
export function exampleNameOf(file: string): string {
  return NAMES_ON_SCREEN.get(file) ?? file;
}

export function exampleNamed(name: string): Example {
  return EXAMPLES.find((example) => example.name === name) as Example;
}
