import { InvalidArgumentError } from 'commander';
import { AmbiguousMazeError } from '../maze/ambiguous.ts';
import { meaningNamed, SymbolError, type SymbolRoles, type SymbolTable } from '../maze/symbols.ts';
import { InputError, type Problem } from '../text/problem.ts';

/** A text with more symbols than this is no maze that anyone would spell out. */
const MAX_FLAGS = 24;

export function parseSymbol(text: string, earlier: SymbolRoles = {}): SymbolRoles {
  const [, symbol, name = ''] = /^(.+)=([^=]*)$/s.exec(text) ?? [];
  const role = meaningNamed(name);
  if (symbol === undefined || role === undefined) {
    throw new InvalidArgumentError(
      'Use a symbol, then =, then wall, floor, start, exit or a cost from 1 to 9, as in "#=wall", space=floor or "~=5".',
    );
  }
  return { ...earlier, [symbol]: role };
}

/** If `--symbol` flags could fix this error, adds them to its message. */
export function withSymbolFlags(error: unknown): unknown {
  if (!(error instanceof SymbolError || error instanceof AmbiguousMazeError)) return error;
  const { table, problems } = error;
  if (table === undefined || table.symbols.length > MAX_FLAGS) return error;
  const leftOver = table.symbols.filter(({ role }) => role === undefined);
  const isInDoubt =
    error instanceof AmbiguousMazeError
      ? error.questions.some(({ about }) => about === 'legend')
      : table.isGuess || leftOver.length > 0;
  // An invisible character is a slip to delete, and could not be typed in a flag.
  if (!isInDoubt || leftOver.some(({ symbol }) => /^[\p{C}\p{M}]$/u.test(symbol))) return error;
  // A lone symbol in a maze that lacks just one end is likely to be that end.
  const missing = ['start', 'exit'].filter((end) => !table.symbols.some(({ role }) => role === end));
  const likely = missing.length === 1 && leftOver.length === 1 && leftOver[0]?.count === 1 ? missing[0] : 'floor';
  // A known format's own symbols need no flag.
  const flags = table.symbols
    .filter(({ role }) => table.isGuess || role === undefined)
    .map(({ symbol, role = likely }) => `--symbol ${forShell(`${symbol === ' ' ? 'space' : symbol}=${role}`)}`);
  const message = `To say what each symbol means (wall, floor, start, exit or a cost from 1 to 9), edit these options and add them: ${flags.join(' ')}`;
  return new InputError([...problems, { message }]);
}

/** For a maze that has no route with the legend that was guessed. */
export function adviceOnWall({ symbols }: SymbolTable): Problem {
  const floor = symbols.find(({ role }) => role === 'floor')?.symbol ?? ' ';
  const swap = floor === ' ' ? '' : `swap wall and floor with --wall ${forShell(floor)}, or `;
  return {
    message: `There is no route, but the meaning of the symbols was a guess. If the guess is wrong, ${swap}say what a symbol means with --symbol C=ROLE.`,
  };
}

/** Double quotes work in every shell, but some characters are still special inside them. */
function forShell(text: string): string {
  if (/^[\w=]+$/.test(text)) return text;
  return /["$`\\!]/.test(text) ? `'${text}'` : `"${text}"`;
}
