// A million adds and then a million deletes, at each pair of ends, beside two well-known linked lists.
import { LinkList } from 'js-sdsl';
import { Yallist } from 'yallist';
import { List } from '../../src/index.ts';
import { allowing, atLeast, milliseconds, report } from './figures.ts';
import { compare } from './measure.ts';

const ITEMS = 1_000_000;
const ROUNDS = 7;

const LISTS = {
  ours: { Class: List, front: ['addToFront', 'deleteFront'], rear: ['addToRear', 'deleteRear'], size: 'getSize()' },
  yallist: { Class: Yallist, front: ['unshift', 'shift'], rear: ['push', 'pop'], size: 'length' },
  'js-sdsl': { Class: LinkList, front: ['pushFront', 'popFront'], rear: ['pushBack', 'popBack'], size: 'size()' },
};

/** Each list gets a loop of its own, as in real code. One shared loop would time the choice of method too. */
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

const rows = [
  ['front', 'front'],
  ['rear', 'front'],
  ['rear', 'rear'],
].map(([addEnd, deleteEnd]) => {
  const work = Object.entries(LISTS).map(([name, kind]) => [name, workFor(kind, addEnd, deleteEnd)]);
  const rounds = compare(Object.fromEntries(work), ROUNDS);
  const against = (peer, bound) => [
    milliseconds(rounds.time(peer)),
    allowing(bound, atLeast(1, rounds.ratio(peer, 'ours'))),
  ];
  const name = `add at ${addEnd}, delete at ${deleteEnd}`;
  return [name, milliseconds(rounds.time('ours')), ...against('yallist'), ...against('js-sdsl', 0.4)];
});
report(['`List`', 'Ours', 'yallist', 'To yallist (target 1)', 'js-sdsl', 'To js-sdsl (target 1)'], rows);
