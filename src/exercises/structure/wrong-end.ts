import type { Diagnosis } from '../report.ts';
import type { Call } from './contract.ts';
import type { TestedClass } from './tested-class.ts';
import { TracedRun } from './traced-run.ts';

/** With one item, every end of a list gives the right one, so these get through. */
const PROBE: readonly Call[] = [
  { action: 'create' },
  { action: 'push', item: 10 },
  { action: 'peek' },
  { action: 'pop' },
];

/** The cause, if a stack's or queue's methods call the list's at ends that do not go together. */
export function wrongEnd(subject: TestedClass, list: TestedClass): Pick<Diagnosis, 'place' | 'cause'> | undefined {
  const endOf = (name: string): string | undefined =>
    Object.entries(list.methods)
      .find(([role, method]) => method.name === name && /Front|Rear/.test(role))?.[0]
      .replace(/^[a-z]+/, '');
  const uses = new TracedRun(subject, PROBE).traces.slice(1).flatMap(({ entered, method }) => {
    const [use, second] = entered.filter(
      ({ caller, callee }) => caller?.function === method && callee.owner === list.type && endOf(callee.name),
    );
    return use?.caller && !second ? [{ caller: use.caller, callee: use.callee.name }] : [];
  });
  if (uses.length < 3) return undefined;

  const isQueue = subject.structure === 'queue';
  // The end at which each of the three methods thinks that items leave.
  const exits = uses.map(({ callee }, i) => (endOf(callee) === 'Front') !== (isQueue && i === 0));
  const odd = uses.find((_, i) => exits.filter((exit) => exit === exits[i]).length === 1);
  if (!odd) return undefined;
  const facts = uses.map(({ caller, callee }) => `${caller.function.name} calls ${callee}`);
  const rule = isQueue
    ? 'A queue adds at one end, and reads and removes at the other.'
    : 'A stack adds, reads and removes at the same end.';
  return { place: odd.caller.place, cause: `${facts[0]}, ${facts[1]}, and ${facts[2]}. ${rule}` };
}
