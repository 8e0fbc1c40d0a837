import { type Command, InvalidArgumentError, Option } from 'commander';
import { MAX_SEED } from '../../grid/random.ts';
import { generateMaze } from '../../maze/generators/generate-maze.ts';
import { MAZE_KINDS, type MazeKind } from '../../maze/generators/kinds.ts';
import { writeMaze } from '../../maze/write-maze.ts';
import { examples, wholeNumber } from '../arguments.ts';
import { write } from '../output.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

interface GenerateFlags {
  readonly kind: MazeKind;
  readonly size: Size;
  readonly seed: number;
  readonly loops: number;
  readonly kelp: number;
}

export function addGenerate(program: Command): void {
  program
    .command('generate')
    .description('print a new maze in the aquarium format')
    .addOption(
      new Option('--kind <name>', 'the algorithm that builds the maze')
        .choices(Object.keys(MAZE_KINDS))
        .default('backtracker'),
    )
    .addOption(
      new Option('--size <WxH>', 'the number of columns and rows, including the border')
        .argParser(parseSize)
        .default({ width: 41, height: 21 }, '41x21'),
    )
    .option('--seed <N>', 'the random seed; the same seed always makes the same maze', wholeNumber(0, MAX_SEED), 1)
    .option(
      '--loops <percent>',
      'the percentage of walls to remove to make loops, from 0 to 100',
      wholeNumber(0, 100),
      0,
    )
    .option('--kelp <percent>', 'the percentage of the water that is kelp, from 0 to 100', wholeNumber(0, 100), 0)
    .addHelpText('after', examples('nemo generate --kind prim --size 31x15 --seed 7 --loops 10 > maze.txt'))
    .action(({ size, ...recipe }: GenerateFlags) => write(writeMaze(generateMaze({ ...recipe, ...size }))));
}

function parseSize(text: string): Size {
  const match = /^\s*(\d{1,9})\s*[x×]\s*(\d{1,9})\s*$/i.exec(text);
  if (match === null) throw new InvalidArgumentError('Use a width and a height, as in 31x15.');
  return { width: Number(match[1]), height: Number(match[2]) };
}
