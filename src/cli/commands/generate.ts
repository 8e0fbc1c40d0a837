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
    .addOption(new Option('--kind <name>', 'how it is made').choices(Object.keys(MAZE_KINDS)).default('backtracker'))
    .addOption(
      new Option('--size <WxH>', 'columns and rows, with the border')
        .argParser(parseSize)
        .default({ width: 41, height: 21 }, '41x21'),
    )
    .option('--seed <N>', 'the same seed gives the same maze', wholeNumber(0, MAX_SEED), 1)
    .option('--loops <percent>', 'how many walls to open up afterwards, from 0 to 100', wholeNumber(0, 100), 0)
    .option('--kelp <percent>', 'how much of the water is kelp, from 0 to 100', wholeNumber(0, 100), 0)
    .addHelpText('after', examples('nemo generate --kind prim --size 31x15 --seed 7 --loops 10 > maze.txt'))
    .action(({ size, ...recipe }: GenerateFlags) => write(writeMaze(generateMaze({ ...recipe, ...size }))));
}

function parseSize(text: string): Size {
  const match = /^\s*(\d{1,9})\s*[x×]\s*(\d{1,9})\s*$/i.exec(text);
  if (match === null) throw new InvalidArgumentError('Give the width and the height, as in 31x15.');
  return { width: Number(match[1]), height: Number(match[2]) };
}
