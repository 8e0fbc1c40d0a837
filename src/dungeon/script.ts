import { InputError, type Problem } from '../text/problem.ts';
import type { Piece } from './board.ts';
import type { Command, Script } from './command.ts';
import { LETTERS } from './console-text.ts';
import { EntryReader } from './reader.ts';
import { Tokenizer } from './tokens.ts';

/**
 * Reads what a player would type. A malformed or cut-off command ends the script: the commands before it are kept,
 * and `problems` says what is wrong.
 * @throws InputError if the set-up is malformed or cut off, as there is then no game at all.
 */
export function parseScript(text: string): { script: Script; problems: readonly Problem[] } {
  const tokenizer = new Tokenizer();
  const reader = new EntryReader();
  const pieces: Piece[] = [];
  const commands: Command[] = [];
  let problems: readonly Problem[] = [];
  try {
    for (const token of [...tokenizer.feed(text), ...tokenizer.end()]) {
      const entry = reader.read(token);
      if (entry?.kind === 'piece') pieces.push(entry.piece);
      if (entry?.kind === 'command') commands.push(entry.command);
    }
    const cutOff = reader.cutOff();
    if (cutOff !== undefined) problems = [cutOff];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems = error.problems;
  }
  if (reader.isSetUp) return { script: { pieces, commands }, problems };
  throw new InputError(
    problems.length > 0 ? problems : 'The script is empty. It must start with the number of pieces.',
  );
}

/** The text that `parseScript` and `nemo explore` read back as the same game. */
export function writeScript({ pieces, commands }: Script): string {
  const setUp = pieces.map(({ points, row, col }) => `${points} ${row} ${col}`);
  return `${[pieces.length, ...setUp, ...commands.map(writeCommand)].join('\n')}\n`;
}

export function writeCommand(command: Command): string {
  switch (command.kind) {
    case 'move':
      return `m ${command.way}`;
    case 'square':
      return `s ${command.corner.row} ${command.corner.col} ${command.size} ${LETTERS[command.of]}`;
    case 'rectangle':
      return `r ${command.from.row} ${command.from.col} ${command.to.row} ${command.to.col} ${LETTERS[command.of]}`;
    case 'boulder':
      return `b ${command.cell.row} ${command.cell.col}`;
    case 'hint':
      return `n ${command.size}`;
    case 'unknown':
      return command.text;
    default:
      return command.kind.charAt(0);
  }
}
