import { apply, type Call } from '../exercises/structure/contract.ts';
import { OUR_METHODS, type OurRole } from '../exercises/structure/our-methods.ts';
import { countOf } from '../text/plain.ts';
import { argumentsOf, type Failure, itemsAfter, returnsItem } from './driver.ts';
import { OBJECTS } from './items.ts';

/** A longer row of items is shown by its two ends, and a longer run of calls as a loop. */
const MOST_SHOWN = 12;

/** The calls are written as code that can be pasted into a test. */
export function describeFailure({ subject, calls, values, outcome }: Failure): string {
  const { structure } = subject;
  const last = calls.at(-1) as Call;
  const did = 'threw' in outcome ? `threw ${show(outcome.threw)}` : `returned ${show(outcome.returned)}`;
  if (last.action === 'create') return `create() must return a new, empty ${structure}, but it ${did}.`;

  const nameOf = ({ onOther }: Call): string => (onOther ? 'other' : structure);
  const code = (call: Call, args = argumentsOf(call, values).map(show).join(', ')): string =>
    call.action === 'create'
      ? `const ${nameOf(call)} = create()`
      : `${nameOf(call)}.${OUR_METHODS[call.action as OurRole].name}(${args})`;
  const objects = [...OBJECTS].filter(([object]) => calls.some((call) => argumentsOf(call, values).includes(object)));
  const lines = calls.map((call) => code(call));
  const second = calls[1] as Call;
  const counted = lines.slice(1).findIndex((line, i) => line !== code(second, String(i + 1)));
  if (counted > MOST_SHOWN) lines.splice(1, counted, `for (let i = 1; i <= ${counted}; i++) ${code(second, 'i')}`);
  lines.splice(1, 0, ...objects.map(([, [name, literal]]) => `const ${name} = ${literal}`));

  const earlier = calls.slice(0, -1).filter((call) => nameOf(call) === nameOf(last));
  const items = itemsAfter(earlier, subject);
  const held = items.map((item) => show(values(item)));
  if (structure === 'stack') held.reverse();
  if (held.length > MOST_SHOWN) held.splice(MOST_SHOWN / 2, held.length - MOST_SHOWN, '…');
  const order = structure === 'stack' ? 'bottom to top' : 'front to rear';
  const expected = apply(last, items, subject);
  let should = `return ${show(returnsItem(last) ? values(Number(expected)) : expected)}`;
  if (expected === 'an error') should = 'throw an error';
  if (expected === 'anything') should = 'run without an error';

  const count = calls.filter(({ action }) => action !== 'create').length;
  return [
    `${code(last)} ${did}, but was expected to ${should}.`,
    `To see it, make ${count === 1 ? 'this' : 'these'} ${countOf(count, 'call')}:`,
    '',
    ...lines.map((line) => `  ${line};`),
    '',
    `Before the last call, ${nameOf(last)} should ${held.length === 0 ? 'be empty' : `hold ${held.join(', ')} (${order})`}.`,
    ...(calls.some(({ onOther }) => onOther)
      ? [`Two ${structure}s must not share anything: look for a static or global variable.`]
      : []),
    ...(objects.length > 0
      ? [`A ${structure} stores the same object that it was given, as one item, and compares with ===.`]
      : []),
  ].join('\n');
}

/** A faulty method may return anything, such as a node whose links run in a circle. */
function show(value: unknown): string {
  const [name] = OBJECTS.get(value) ?? [];
  if (name) return name;
  if (typeof value === 'string') return `'${value}'`;
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' && value !== null ? `an object { ${Object.keys(value).join(', ')} }` : String(value);
}
