// A million adds and then a million deletes, at each pair of ends, beside two well-known linked lists.
import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { LinkList } from 'js-sdsl';
import { Yallist } from 'yallist';
import { List } from '../../src/index.ts';
import { allowing, atLeast, milliseconds, report } from './figures.ts';
import { Rounds, timed } from './measure.ts';

const ITEMS = 1_000_000;
const ROUNDS = 5;
const REPEATS = 8;

const LISTS = {
  ours: { Class: List, front: ['addToFront', 'deleteFront'], rear: ['addToRear', 'deleteRear'], size: 'getSize()' },
  yallist: { Class: Yallist, front: ['unshift', 'shift'], rear: ['push', 'pop'], size: 'length' },
  'js-sdsl': { Class: LinkList, front: ['pushFront', 'popFront'], rear: ['pushBack', 'popBack'], size: 'size()' },
};

/** The loop names its methods, as real code does. Looking them up would be timed too. */
function workFor(kind, addEnd, deleteEnd) {
  const loop = new Function(
    'list',
    `for (let i = 0; i < ${ITEMS}; i++) list.${kind[addEnd][0]}(i);
     const full = list.${kind.size};
     for (let i = 0; i < ${ITEMS}; i++) list.${kind[deleteEnd][1]}();
     return [full, list.${kind.size}];`,
  );
  return () => loop(new kind.Class());
}

/** The collector's state outlasts a turn, and slows whichever list comes first in a round. So each turn is a process. */
function timeInProcess(name, ends) {
  return Number(execFileSync(process.execPath, [process.argv[1], name, ...ends]));
}

function rowFor(ends) {
  const rounds = new Rounds();
  for (let i = 0; i < ROUNDS; i++)
    rounds.add(Object.fromEntries(Object.keys(LISTS).map((name) => [name, timeInProcess(name, ends)])));
  const against = (peer, bound) => [
    milliseconds(rounds.time(peer)),
    allowing(bound, atLeast(1, rounds.ratio(peer, 'ours'))),
  ];
  const name = `add at ${ends[0]}, delete at ${ends[1]}`;
  return [name, milliseconds(rounds.time('ours')), ...against('yallist'), ...against('js-sdsl', 0.7)];
}

const [name, ...ends] = process.argv.slice(2);
if (name) {
  const work = workFor(LISTS[name], ...ends);
  const total = timed(() => {
    for (let i = 0; i < REPEATS; i++) deepStrictEqual(work(), [ITEMS, 0]);
  });
  process.stdout.write(String(total / REPEATS));
} else {
  const rows = [
    ['front', 'front'],
    ['rear', 'front'],
    ['rear', 'rear'],
  ].map(rowFor);
  report(['`List`', 'Ours', 'yallist', 'To yallist (target 1)', 'js-sdsl', 'To js-sdsl (target 1)'], rows);
}
