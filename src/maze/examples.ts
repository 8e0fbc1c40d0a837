export interface Example {
  /** The file's name in mazes/. */
  readonly name: string;
  readonly title: string;
  readonly text: string;
}

const FILES = import.meta.glob<string>('../../mazes/*.txt', { query: '?raw', import: 'default', eager: true });

/** These come first, in this order. Any other file is listed under its own name. */
const TITLES = new Map([
  ['reef.txt', 'Reef'],
  ['maze.txt', 'Homework'],
  ['maze_lecture.txt', 'Lecture'],
  ['open_room.txt', 'Open room'],
  ['loops.txt', 'Loops'],
  ['two_exits.txt', 'Two exits'],
  ['no_way_out.txt', 'No way out'],
]);

const texts = new Map(Object.entries(FILES).map(([path, text]) => [path.replace(/.*\//, ''), text]));

export const EXAMPLES: readonly Example[] = [...new Set([...TITLES.keys(), ...texts.keys()])].map((name) => ({
  name,
  title:
    TITLES.get(name) ??
    name
      .replace('.txt', '')
      .replace(/^check_/, 'Check: ')
      .replaceAll('_', ' '),
  text: texts.get(name) as string,
}));

export const EXAMPLE_CHOICES = EXAMPLES.map(({ name, title }) => [name, title] as const);

export function exampleNamed(name: string): Example {
  return EXAMPLES.find((example) => example.name === name) as Example;
}
