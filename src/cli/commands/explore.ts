import type { Command } from 'commander';
import { ASK_FOR_COUNT } from '../../dungeon/console-text.ts';
import { Dialogue } from '../../dungeon/dialogue.ts';
import { type InputToken, Tokenizer } from '../../dungeon/tokens.ts';
import { decodeText } from '../../text/decode.ts';
import { InputError } from '../../text/problem.ts';
import { examples } from '../arguments.ts';
import { FileError, nameOf } from '../input.ts';
import { colours, printErrors, printNotes, write } from '../output.ts';

const STDIN = nameOf('-');
const PIECE_COLOURS = { monster: colours.red, boulder: colours.yellow, potion: colours.green };

const HELP = `
Type the number of pieces, then "points row col" for each: -9 to -1 is a monster,
0 a boulder, 1 to 9 a potion. Then defeat every monster and stay alive:
  m u|d|l|r            move up, down, left or right
  h                    show your place and health
  c                    show each piece's points
  s row col size M|H   sum the monsters or potions in a square
  r r1 c1 r2 c2 M|H    the same in a rectangle
  b row col            drop a boulder
  n size               get a hint
  a                    let the monsters attack
  q                    quit`;

export function addExplore(program: Command): void {
  program
    .command('explore')
    .description('play CS Explorer on standard input and output')
    .addHelpText('after', HELP)
    .addHelpText('after', examples('nemo explore', 'nemo explore < game.txt > expected.txt'))
    .action(explore);
}

async function explore(): Promise<void> {
  const dialogue = new Dialogue((text, kind) => PIECE_COLOURS[kind](text));
  await write(ASK_FOR_COUNT);
  for await (const tokens of readTokens()) {
    try {
      for (const token of tokens) {
        await write(dialogue.answer(token));
        if (dialogue.isOver) return;
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // A person can retype the line. In a file, every later token might be taken for something that it is not.
      if (!process.stdin.isTTY) throw new FileError(STDIN, error.problems);
      printErrors(error.problems, STDIN);
      await write(dialogue.prompt);
    }
  }
  if (dialogue.cutOff !== undefined) printNotes([dialogue.cutOff], STDIN);
}

/** The tokens as they arrive: from a terminal, a line at a time. */
async function* readTokens(): AsyncIterable<InputToken[]> {
  const tokenizer = new Tokenizer();
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) yield tokenizer.feed(decodeText(chunk));
  yield tokenizer.end();
}
