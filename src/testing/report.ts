import { countOf } from '../text/plain.ts';
import { ANYTHING, type Contract, itemsAfter, type TestCall, THROWS } from './contract.ts';
import { declarationsFor, OBJECT_NAMES } from './objects.ts';
import { argumentsOf, type CallFailure, type Result } from './run.ts';

/** A longer row of items is shown by its two ends, and a longer streak of calls as a loop. */
const MOST_ITEMS_SHOWN = 12;

/** Calls of one method, with items that count up. */
type Streak = [TestCall, ...TestCall[]];

/** The calls are written as code that can be pasted into a test. */
export function describeFailure({ noun, order }: Contract, { calls, expected, result }: CallFailure): string {
  const last = calls.at(-1);
  if (last === undefined) return `create() must return a new, empty ${noun}, but it ${describeResult(result)}.`;
  const nameOf = ({ isOnOther }: TestCall): string => (isOnOther ? 'other' : noun);
  const code = (call: TestCall): string =>
    `${nameOf(call)}.${call.method.name}(${argumentsOf(call).map(show).join(', ')})`;
  const lines = (streak: Streak): string[] => {
    if (streak.length <= MOST_ITEMS_SHOWN) return streak.map(code);
    const [first] = streak;
    return [`for (let i = ${first.item}; i <= ${streak.at(-1)?.item}; i++) ${nameOf(first)}.${first.method.name}(i)`];
  };
  const usesOther = calls.some(({ isOnOther }) => isOnOther);
  const declarations = declarationsFor(calls.flatMap(argumentsOf));
  const held = itemsAfter(calls.slice(0, -1).filter((call) => nameOf(call) === nameOf(last)));
  return [
    `${code(last)} ${describeResult(result)}, but was expected to ${describeExpected(expected)}.`,
    `To see it, make ${calls.length === 1 ? 'this' : 'these'} ${countOf(calls.length, 'call')}:`,
    '',
    `  const ${noun} = create();`,
    ...(usesOther ? ['  const other = create();'] : []),
    ...declarations.map((line) => `  ${line};`),
    ...streaksOf(calls)
      .flatMap(lines)
      .map((line) => `  ${line};`),
    '',
    `Before the last call, ${nameOf(last)} should ${held.length === 0 ? 'be empty' : `hold ${showAll(held)} (${order})`}.`,
    ...(usesOther ? [`Two ${noun}s must not share anything: look for a static or global variable.`] : []),
    ...(declarations.length > 0
      ? [`A ${noun} holds the very object that it was given, as one item, and compares with ===.`]
      : []),
  ].join('\n');
}

function streaksOf(calls: readonly TestCall[]): Streak[] {
  const streaks: Streak[] = [];
  for (const call of calls) {
    const streak = streaks.at(-1);
    if (streak !== undefined && continues(streak, call)) streak.push(call);
    else streaks.push([call]);
  }
  return streaks;
}

function continues(streak: Streak, call: TestCall): boolean {
  const [{ method, item, isOnOther }] = streak;
  const isSameCall = call.method === method && method.takes.join() === 'item' && !call.isOnOther === !isOnOther;
  return isSameCall && typeof item === 'number' && call.item === item + streak.length;
}

function describeResult(result: Result): string {
  return 'threw' in result ? `threw ${show(result.threw)}` : `returned ${show(result.returned)}`;
}

function describeExpected(expected: unknown): string {
  if (expected === THROWS) return 'throw an error';
  return expected === ANYTHING ? 'run without an error' : `return ${show(expected)}`;
}

function showAll(items: readonly unknown[]): string {
  const shown = items.map(show);
  if (shown.length > MOST_ITEMS_SHOWN) shown.splice(MOST_ITEMS_SHOWN / 2, shown.length - MOST_ITEMS_SHOWN, '…');
  return shown.join(', ');
}

/** A faulty method may return anything, such as a node whose links run in a circle. */
function show(value: unknown): string {
  if (OBJECT_NAMES.has(value)) return OBJECT_NAMES.get(value) as string;
  if (typeof value === 'string') return `'${value}'`;
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' && value !== null ? `an object { ${Object.keys(value).join(', ')} }` : String(value);
}
