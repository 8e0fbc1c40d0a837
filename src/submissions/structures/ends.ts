import type { Failure } from '../contract/report.ts';
import type { Step } from '../contract/step.ts';
import type { Cast } from '../roles/cast.ts';
import { barePlace } from '../running/describe-crash.ts';
import { autopsyOf } from './autopsy.ts';
import type { TestedClass } from './trial.ts';

/** With one item, every end of a list gives the right one, so these get through. */
const PROBE: readonly Step[] = [
  { action: 'create' },
  { action: 'push', item: 10 },
  { action: 'peek' },
  { action: 'pop' },
];

/** The cause, if a stack's or queue's methods call the list's at ends that do not go together. */
export function wrongEnd(subject: TestedClass, list: Cast): Pick<Failure, 'place' | 'cause'> | undefined {
  const endOf = (name: string): string | undefined =>
    Object.entries(list.methods)
      .find(([role, method]) => method.name === name && /Front|Rear/.test(role))?.[0]
      .replace(/^[a-z]+/, '');
  const uses = autopsyOf(subject, PROBE, undefined)
    .records.slice(1, 4)
    .flatMap(({ methods: [outer, ...inner] }) => {
      const direct = inner.filter(
        ({ caller, routine }) => caller?.routine === outer?.routine.routine && caller?.file !== routine.file,
      );
      const [use, second] = direct.filter(({ routine }) => endOf(routine.routine));
      return use?.caller && !second ? [{ caller: use.caller, callee: use.routine.routine }] : [];
    });
  if (uses.length < 3) return undefined;

  const isQueue = subject.structure === 'queue';
  // The end at which each of the three methods thinks that items leave.
  const exits = uses.map(({ callee }, i) => (endOf(callee) === 'Front') !== (isQueue && i === 0));
  const odd = uses.find((_, i) => exits.filter((exit) => exit === exits[i]).length === 1);
  if (!odd) return undefined;
  const facts = uses.map(({ caller, callee }) => `${caller.routine} calls ${callee}`);
  const rule = isQueue
    ? 'A queue adds at one end, and reads and removes at the other.'
    : 'A stack does all three at the same end.';
  return { place: barePlace(odd.caller), cause: `${facts[0]}, ${facts[1]}, and ${facts[2]}. ${rule}` };
}
