import { UNSET } from '../../src/languages/values.ts';
import { FakeProgram } from '../support/fake-program.ts';

const range = (count) => Array.from({ length: count }, (_, i) => i);

/** Nodes of 10, 20 and so on, each linked to the next. */
export function chain(program, count, first = 10, back = undefined) {
  const nodes = range(count).map((i) =>
    program.make('Node', { data: first + 10 * i, next: null, ...(back && { [back]: null }) }),
  );
  for (const [i, node] of nodes.entries()) {
    if (nodes[i + 1]) node.at('next').set(nodes[i + 1]);
    if (back && nodes[i - 1]) node.at(back).set(nodes[i - 1]);
  }
  return nodes;
}

function tree(program, keys) {
  const root = program.local('root', null);
  for (const key of keys) {
    let link = root;
    while (link.value) link = link.value.at(key < link.value.at('key').value ? 'left' : 'right');
    link.set(program.make('Tree', { key, left: null, right: null }));
    program.line();
  }
  return root.value;
}

function ring(program, count, to, back = undefined) {
  const nodes = chain(program, count, 10, back);
  nodes.at(-1).at('next').set(nodes[to]);
  if (back) nodes[0].at(back).set(nodes.at(-1));
  program.local('head', nodes[0]);
  program.line();
  program.local('fast', nodes[2]);
}

const PROGRAMS = {
  insertion(program) {
    const nodes = chain(program, 3);
    const list = program.local('stack', { list: { head: nodes[0], tail: nodes[2], size: 3 } }, 'Stack<int>');
    program.line();
    program.call('insert', { this: list.at('list'), item: 15 });
    const node = program.local('node');
    program.line();
    node.set(program.make('Node', { data: 15, next: UNSET }));
    program.line();
    node.value.at('next').set(nodes[1]);
  },
  reversal(program) {
    const head = program.local('head', chain(program, 5)[0]);
    const [previous, current, next] = program.call('reverse', { previous: null, current: head.value, next: UNSET });
    for (const _ of range(3)) {
      for (const [slot, from] of [
        [next, current.value.at('next')],
        [current.value.at('next'), previous],
        [previous, current],
        [current, next],
      ]) {
        program.line();
        slot.set(from.value);
      }
    }
  },
  doubly(program) {
    const list = program.make('List', { head: null, tail: null, size: 7 });
    const nodes = chain(program, 7, 10, 'prev');
    program.local('list', list);
    list.at('head').set(nodes[0]);
    list.at('tail').set(nodes[6]);
    program.line();
    nodes[0].at('next').set(nodes[2]);
  },
  ring: (program) => ring(program, 5, 0),
  doubleRing: (program) => ring(program, 4, 0, 'prev'),
  lasso: (program) => ring(program, 5, 2),
  tree(program) {
    const root = tree(program, [50, 30, 70, 20, 40, 80, 35, 45, 90]);
    program.call('find', { node: root.at('left').value, key: 35 });
    program.line();
    program.call('find', { node: root.at('left').value.at('right').value, key: 35 });
  },
  largeTree(program) {
    tree(
      program,
      range(300).map((i) => (i * 617 + 500) % 1009),
    );
    program.local('done', true);
  },
  shared(program) {
    const [a, b] = [chain(program, 3), chain(program, 1, 1)];
    b[0].at('next').set(a[1]);
    program.local('a', { head: a[0] }, 'List');
    program.local('b', { head: b[0] }, 'List');
  },
  arrays(program) {
    const numbers = program.local('numbers', [3, 1, 4, UNSET, UNSET], 'int[5]');
    const block = program.make('int[100]', range(100));
    program.local('original', { data: block, size: 100 }, 'Vector');
    program.local('copy', { data: block, size: 100 }, 'Vector');
    program.local('p', numbers.at(2));
    program.local('n', program.make('int', 7));
    program.local(
      'who',
      program.make('Person', { name: '<b>Ann</b>', home: program.make('Point', { x: 1, y: 2 }), pet: null }),
    );
    program.line();
    block.at(50).set(-1);
  },
  grids(program) {
    program.global(
      'maze',
      range(4).map((y) => range(5).map((x) => (x * y) % 2)),
      'int[4][5]',
    );
    const rows = range(3).map((y) =>
      program.make(
        'int[6]',
        range(6).map((x) => x * y),
      ),
    );
    program.local('table', program.make('int*[3]', rows));
    program.local('row', rows[1]);
    program.local(
      'path',
      [
        { x: 1, y: 1 },
        { x: 1, y: 2 },
      ],
      'vector<Point>',
    );
    program.line();
    rows[2].at(3).set(99);
  },
  buckets(program) {
    program.local('table', program.make('Node*[4]', [chain(program, 2)[0], null, chain(program, 1, 5)[0], null]));
  },
  recursion(program) {
    const nodes = chain(program, 40);
    program.local('head', nodes[0]);
    for (const depth of range(30)) {
      program.line();
      program.call('length', { node: nodes[depth], depth });
    }
  },
  mistakes(program) {
    const nodes = chain(program, 4);
    program.local('head', nodes[0]);
    program.local('tail', nodes[2]);
    const kept = program.local('kept');
    program.line();
    kept.set(program.call('helper', { x: 1 })[0]);
    program.line();
    program.leave();
    program.end(nodes[2]);
    program.recorder.markLeaked(nodes[3]);
  },
};

export const NAMES = Object.keys(PROGRAMS);

/** Runs one of the programs above, or another like them, inside `main`. */
export function run(body) {
  const program = new FakeProgram();
  program.call('main');
  (PROGRAMS[body] ?? body)(program);
  program.line();
  return program;
}
