import type { Command } from 'commander';
import { ConsoleGame } from '../../dungeon/console-game.ts';
import { ASK_FOR_COUNT } from '../../dungeon/console-text.ts';
import { type Token, Tokenizer } from '../../dungeon/tokens.ts';
import { decodeText, encodingOf } from '../../text/decode.ts';
import { insideFence } from '../../text/fence.ts';
import { countOf } from '../../text/plain.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { examples } from '../arguments.ts';
import { FileError, loadFile, nameOf } from '../input.ts';
import { colors, printErrors, printNotes, write } from '../output.ts';

type Chunks = AsyncIterable<string> | readonly string[];

const MAX_FILE_BYTES = 8 * 2 ** 20;
/** Limits the notes about a file that is wrong throughout. */
const MAX_NOTES = 10;
const PIECE_COLORS = { monster: colors.red, boulder: colors.yellow, potion: colors.green };

const HELP = `
Type the number of pieces, then "points row col" for each: -9 to -1 is a monster,
0 a boulder, 1 to 9 a potion. Then defeat every monster and stay alive:
  m u|d|l|r            move up, down, left or right
  h                    show your position and health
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
    .description('play CS Explorer, from a file or on standard input and output')
    .argument(
      '[script]',
      'a file of what a player would type; if it has only the setup, you then play in the terminal',
      '-',
    )
    .addHelpText('after', HELP)
    .addHelpText('after', examples('nemo explore', 'nemo explore game.txt > expected.txt'))
    .action(explore);
}

async function explore(script: string): Promise<void> {
  let path = script;
  let notes = 0;
  const note = (problem: Problem): void => {
    if (isTyped(path) || ++notes <= MAX_NOTES) printNotes([problem], nameOf(path));
  };
  const consoleGame = new ConsoleGame((piece, kind) => PIECE_COLORS[kind](piece), note);
  const text = await openText(path);
  await write(ASK_FOR_COUNT);
  await play(consoleGame, text, path);
  const isOnlySetUp = path !== '-' && !consoleGame.hasHadCommand && consoleGame.cutOff === undefined;
  if (isOnlySetUp && isTyped('-') && process.stdout.isTTY) {
    path = '-';
    await play(consoleGame, await openText(path), path);
  }
  if (notes > MAX_NOTES) {
    const message = `${countOf(notes - MAX_NOTES, 'more command is', 'more commands are')} unknown.`;
    printNotes([message], nameOf(path));
  }
}

async function play(consoleGame: ConsoleGame, text: Chunks, path: string): Promise<void> {
  for await (const tokens of tokensOf(text)) {
    try {
      for (const token of tokens) {
        await write(consoleGame.answer(token));
        if (consoleGame.isOver) return;
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // A person can retype the line. In a file, every later token might be taken for something that it is not.
      if (!isTyped(path)) throw new FileError(nameOf(path), error.problems);
      printErrors(error.problems, nameOf(path));
      await write(consoleGame.prompt);
    }
  }
  if (consoleGame.cutOff !== undefined) printNotes([consoleGame.cutOff], nameOf(path));
}

function isTyped(path: string): boolean {
  return path === '-' && process.stdin.isTTY === true;
}

/** A file is read whole, so that a bad one is refused before anything is printed. Standard input may never end. */
async function openText(path: string): Promise<Chunks> {
  if (path === '-') return readInput();
  return [await loadFile(path, MAX_FILE_BYTES, (bytes) => insideFence(decodeText(bytes)))];
}

/** The text as it arrives: from a terminal, a line at a time. */
async function* readInput(): AsyncIterable<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    const isFirst = decoder === undefined;
    decoder ??= new TextDecoder(encodingOf(chunk));
    try {
      const text = decodeText(decoder.decode(chunk, { stream: true }));
      yield isFirst ? insideFence(text) : text;
    } catch (error) {
      throw error instanceof InputError ? new FileError(nameOf('-'), error.problems) : error;
    }
  }
}

async function* tokensOf(text: Chunks): AsyncIterable<Token[]> {
  const tokenizer = new Tokenizer();
  for await (const chunk of text) yield tokenizer.feed(chunk);
  yield tokenizer.end();
}
