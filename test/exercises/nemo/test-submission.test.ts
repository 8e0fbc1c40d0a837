import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadCompiler } from '../../../src/cli/compiler.ts';
import { mazesToCheck } from '../../../src/exercises/nemo/mazes.ts';
import { DEFAULT_RULES } from '../../../src/exercises/nemo/rules.ts';
import { Parts } from '../../../src/exercises/nemo/test-parts.ts';
import { testSubmission } from '../../../src/exercises/nemo/test-submission.ts';
import type { Failure, Report } from '../../../src/exercises/report.ts';
import { compare, rightMoves } from '../../../src/exercises/search/judge/compare.ts';
import type { CheckingMaze } from '../../../src/exercises/search/program/run.ts';
import { MISTAKES, type Mistake, mistakenMoves } from '../../../src/exercises/search/trace/mistakes.ts';
import type { Compiler } from '../../../src/languages/cpp/toolchain/compiler.ts';
import { ORDERS } from '../../../src/searches/search.ts';
import { COMPILING } from '../../support/nemo.ts';
import { BREADTH_FIRST, COURSE, edited, filesOf, lineOf, OTHER_WAYS, type Project, renamed, TERMS } from './course.ts';
import { planted, switchable, withSwitch } from './mutants.ts';

let compiler: Compiler;
let languageFor: ReturnType<typeof switchable>;
beforeAll(async () => {
  compiler = await loadCompiler();
  languageFor = switchable(compiler);
});

const reportOn = async (project: Project, rules = {}, mutant = -1): Promise<Report> =>
  (await testSubmission(filesOf(project), { rules: { ...DEFAULT_RULES, ...rules }, language: languageFor(mutant) }))
    .report;
const failedIn = ({ tests }: Report): string[] =>
  tests.filter(({ failures }) => failures.length > 0).map(({ part, id }) => `${part}.${id}`);
const without = (project: Project, ...names: string[]): Project =>
  Object.fromEntries(Object.entries(project).filter(([name]) => !names.includes(name)));

/** The failures of the search alone. */
async function failuresOf(project: Project, mutant: number, rules = {}): Promise<Failure[]> {
  const parts = await Parts.build(filesOf(project), {
    rules: { ...DEFAULT_RULES, ...rules },
    language: languageFor(mutant),
  });
  return parts.testSearch().flatMap(({ failures }) => failures);
}

/** A fault: what is right, and what is put in its place. */
type Plant = readonly [right: string, wrong: string];

/** One file with all the faults, of which the variable chooses one. */
function withPlants(project: Project, file: string, plants: readonly Plant[]): Project {
  const rights = [...new Set(plants.map(([right]) => right))];
  const textFor = (right: string) =>
    plants.reduce((rest, [own, wrong], i) => (own === right ? planted(i, wrong, rest) : rest), right);
  const changed = edited(project, file, ...rights.map((right, i): [string, string] => [right, `@${i}@`]));
  return { ...changed, [file]: withSwitch(changed[file].replace(/@(\d+)@/g, (_, i) => textFor(rights[i]))) };
}

describe('right programs pass', COMPILING, () => {
  const ALL = { list: true, stack: true, queue: true, teleport: true, smooth: true };

  test('under names that no term has had, with a ring and a search that looks ahead, as Visual Studio has them', async () => {
    const clashing = edited(COURSE, 'aquarium.cpp', [
      'void Aquarium::update',
      'static char helper, LABEL;\nvoid Aquarium::update',
    ]);
    const project = { ...clashing, 'list.h': OTHER_WAYS['ring.h'], 'player.cpp': OTHER_WAYS['looks-ahead.cpp'] };
    const report = await reportOn(renamed(project, TERMS.unheardOf.replace('Aquarium:Reef', '')));
    expect(report).toMatchObject({ ok: true, search: 'dfs', parts: ALL, failures: [] });
  });

  test('breadth-first, on a list of owning pointers, beside stray files', async () => {
    const strays = { 'player - Copy.cpp': 'void Player::update() {}', 'notes.cpp': 'to do: everything' };
    const project = renamed({ ...strays, ...BREADTH_FIRST, 'list.h': OTHER_WAYS['owning.h'] }, TERMS.snake);
    const report = await reportOn(project);
    expect(report).toMatchObject({
      ok: true,
      search: 'bfs',
      parts: ALL,
      notes: [],
    });
  });
});

describe('a list alone', COMPILING, () => {
  const list = (style: string) =>
    readFileSync(new URL(`../../verdicts/solutions/list/${style}.h`, import.meta.url), 'utf8');

  test.each([
    ['a virtual destructor', 'getters'],
    ['methods that return auto', 'cpp20'],
    ['a node class that has List in its name', 'cpp98'],
  ])('is found and passes, with %s', async (_, style) => {
    expect(await reportOn({ 'list.h': list(style) })).toMatchObject({ ok: true, parts: { list: true } });
  });

  test('with nodes that cannot be read, is not taken for the stack that inherits from it', async () => {
    const inherited = readFileSync(new URL('../../verdicts/solutions/stack/inherited.h', import.meta.url), 'utf8');
    const stack = inherited.replace('  void pop()', '  void pushBack(const T& item) { this->addToRear(item); }\n$&');
    const { parts, readings } = await reportOn({ 'list.h': list('base-node'), 'stack.h': stack });
    expect(parts).toMatchObject({ list: true, stack: true });
    const methods = readings.find(({ part }) => part === 'stack').methods;
    expect(methods.map(({ name, role }) => [name, role])).toEqual([
      ['push', 'push'],
      ['peek', 'peek'],
      ['pushBack', undefined],
      ['pop', 'pop'],
      ['printStack', 'print'],
      ['getSize', 'size'],
      ['isEmpty', 'isEmpty'],
    ]);
  });

  test('is told of a syntax error first, even if it is no template', async () => {
    const { failures } = await reportOn({ 'list.h': 'int one() {\n  return 1\n}\nclass List {};' });
    expect(failures).toMatchObject([{ fault: 'compile', place: { file: 'list.h', line: 2 } }]);
  });
});

describe('a fault in a list', COMPILING, () => {
  const at = (text: string) => ({ file: 'list.h', line: lineOf(COURSE, 'list.h', text) });
  const CASES: [name: string, plant: Plant, failure: object][] = [
    [
      'tail left on a deleted node',
      ['tail = head;', ''],
      {
        fault: 'wrong-result',
        place: at('delete old;'),
        message: 'list.deleteFront() leaves tail pointing to a node that was deleted.',
      },
    ],
    [
      'a read after delete',
      ['delete old;', 'delete old; head = old->next;'],
      {
        fault: 'crash',
        place: at('delete old;'),
        message: expect.stringMatching(/follows old, which points to a Node that deleteFront\(\) deleted on line/),
      },
    ],
    [
      'a second delete',
      ['delete gone;', 'delete gone; delete gone;'],
      {
        fault: 'crash',
        place: at('delete gone;'),
        message: expect.stringContaining('deletes gone, which points to a Node that deleteItem() deleted'),
      },
    ],
    [
      'a null pointer',
      ['tail = first;', 'tail->next = first;'],
      { fault: 'crash', place: at('tail = first;'), message: 'addToFront() follows tail, which is nullptr.' },
    ],
    [
      'a pointer without a value',
      ['at++;', 'Node* lost; at += lost->next != nullptr;'],
      { fault: 'crash', place: at('at++;'), message: 'findItem() follows lost, which was never given a value.' },
    ],
    [
      'a failed assert',
      ['++size;', 'assert(size < 0);'],
      { fault: 'crash', place: at('++size;'), message: 'addItem() stops at a failed assert(size < 0).' },
    ],
    [
      'a throw',
      ['++size;', 'throw 1;'],
      { fault: 'crash', place: at('++size;'), message: expect.stringContaining('throws') },
    ],
    [
      'recursion without end',
      ['++size;', 'return addItem(index, item);'],
      { fault: 'crash', message: expect.stringContaining('overflows the call stack') },
    ],
    [
      'recursion with large frames',
      ['++size;', 'char big[9000]; big[index] = 1; return addItem(index, item);'],
      { fault: 'crash', message: expect.stringContaining('overflows the call stack') },
    ],
    [
      'too much memory',
      ['++size;', 'new char[1 << 30];'],
      { fault: 'crash', place: at('++size;'), message: expect.stringContaining('256 MB') },
    ],
    [
      'a loop without end around one that ends',
      ['index--;', 'node = head; for (int i = 0; i < 9; i++) std::cout << i;'],
      { fault: 'endless', place: at('while (index > 0)') },
    ],
    [
      'a leak',
      ['delete gone;', ''],
      {
        fault: 'leak',
        place: at('Node* last = new'),
        cause: expect.stringMatching(/list.deleteItem\(1\).* does not delete it/),
      },
    ],
    [
      'a link that is only followed later',
      ['after->prev = fresh;', ''],
      { message: expect.stringMatching(/^list.addItem\(1, 70\) leaves prev in the node holding 20 pointing to/) },
    ],
    [
      'a wrong pointer',
      ['tail = last;', 'tail = head;'],
      {
        fault: 'wrong-result',
        place: at('tail = last;'),
        message: expect.stringContaining('leaves tail pointing to the node holding'),
      },
    ],
    [
      'a reader that is wrong',
      ['return tail->item;', 'return head->item;'],
      { place: at('::getRear'), cause: expect.stringContaining('look at getRear') },
    ],
    [
      'a missing return',
      ['return -1;', ''],
      { place: at('::findItem'), message: expect.stringContaining('returns no value') },
    ],
    [
      'a static variable',
      ['return head->item;', 'static T first = head->item; return first;'],
      { fault: 'wrong-result' },
    ],
    [
      'a shallow copy',
      ['*this = other;', 'head = other.head; tail = other.tail; size = other.size;'],
      { part: 'list' },
    ],
    [
      'a size that only a long list outgrows',
      ['size += 1;', 'size = (unsigned char)(size + 1);'],
      { fault: 'wrong-result' },
    ],
  ];
  const project = withPlants(
    { 'list.h': COURSE['list.h'] },
    'list.h',
    CASES.map(([, plant]) => plant),
  );
  const reports: Record<string, Promise<Report>> = {};
  function reportFor(name: string) {
    const mutant = CASES.findIndex(([own]) => own === name);
    reports[name] ??= reportOn(project, {}, mutant);
    return reports[name];
  }

  test.each(CASES)('is named with its line: %s', async (name, _, failure) => {
    expect((await reportFor(name)).failures[0]).toMatchObject(failure);
  });

  test('is shown by the shortest calls', async () => {
    const { failures } = await reportFor('a null pointer');
    expect(failures).toHaveLength(1);
    expect(failures[0].exhibits[0].lines).toEqual(['List<int> list;', 'list.addToFront(70);  // crashes']);
  });

  test('costs only the tests that need that method', async () => {
    expect(failedIn(await reportFor('a reader that is wrong'))).toEqual(['list.get-rear']);
    expect(failedIn(await reportFor('a leak'))).toEqual(['list.leaks']);
  });

  test('leaves the other parts null, and lists what was not tested', async () => {
    expect(await reportOn(project)).toMatchObject({
      ok: true,
      search: null,
      parts: { list: true, stack: null, smooth: null },
      readings: expect.arrayContaining([
        expect.objectContaining({
          methods: expect.arrayContaining([expect.objectContaining({ name: 'countOf', isTested: false })]),
        }),
      ]),
    });
  });
});

describe('a fault in a search', COMPILING, () => {
  const line = (text: string) => lineOf(COURSE, 'player.cpp', text);
  const CASES: [name: string, plant: Plant, fault: string, at: string | undefined, cause: string | undefined][] = [
    [
      'two pops',
      ['m_way.pop();', 'm_way.pop(); m_way.pop();'],
      'jump',
      'm_way.pop',
      `Line ${line('m_way.pop')} pops m_way twice in this tick`,
    ],
    ['no pop', ['m_way.pop();', ''], 'stops-early', 'm_way.peek', 'm_way is not popped in this tick'],
    [
      'a cell twice on the way back',
      ['m_way.push(target);', 'm_way.push(target); m_way.push(target);'],
      'idle',
      'm_way.peek',
      'm_way contained it twice',
    ],
    ['an empty way back', ['m_way.push(target);', ''], 'crash', 'm_way.peek', 'Nothing was ever pushed on it'],
    [
      'teleporting always',
      ['setPosition(m_way.peek());', 'm_swims = false; return update();'],
      'mode',
      'setPosition(target)',
      'straight to the target',
    ],
    ['no mark', ['m_seen.addToRear(next);', ''], 'wrong-cell', 'm_todo.push(next)', 'It was not added to m_seen then'],
    [
      'a mark without a push',
      ['m_todo.push(next);', 'if (next.y <= getPosition().y) m_todo.push(next);'],
      'stops-early',
      'm_seen.addToRear',
      'but is not pushed on m_todo',
    ],
    [
      'a pushed wall',
      ['consider(Point(target.x, target.y + 1));', 'm_todo.push(Point(target.x, target.y + 1));'],
      'wall',
      'target.y + 1',
      'that cell is a wall',
    ],
    [
      'south before west',
      [
        'consider(Point(target.x - 1, target.y));',
        'consider(Point(target.x, target.y + 1)); consider(Point(target.x - 1, target.y));',
      ],
      'neighbour-order',
      'm_todo.push(next)',
      'are pushed south (line',
    ],
    [
      'a dropped target',
      ['m_todo.pop();', 'm_todo.pop(); m_todo.pop();'],
      'stops-early',
      'm_todo.pop',
      'pops m_todo twice. That removes',
    ],
    [
      'a peek when there is no way out',
      ['setState(State::STUCK);', 'm_todo.peek();'],
      'crash',
      'State::STUCK',
      'while it is empty. Check m_todo.isEmpty() first',
    ],
    [
      'stuck on the exit',
      ['setState(State::FREEDOM);', 'setState(State::FREEDOM); setState(State::STUCK);'],
      'final-state',
      'State::FREEDOM',
      'sets STUCK, which overwrites it',
    ],
    [
      'stuck at a dead end',
      ['setState(State::BACKTRACK);', 'setState(State::STUCK);'],
      'stops-early',
      'State::BACKTRACK',
      'while m_todo still holds',
    ],
    [
      'free too soon',
      ['setState(State::LOOKING);', 'setState(State::FREEDOM);'],
      'stops-early',
      'State::LOOKING',
      'which is not the exit',
    ],
    [
      'never stuck',
      ['setState(State::STUCK);', ''],
      'final-state',
      'Player::update',
      'm_todo is empty, but STUCK is not set',
    ],
    ['nothing written', ['/* begin */', 'return;'], 'stops-early', 'Player::update', 'Write that first'],
    [
      'a flood of prints',
      ['m_todo.pop();', 'for (;;) std::cout << std::string(100000, 120);'],
      'endless',
      'm_todo.pop',
      undefined,
    ],
    [
      'a file outside',
      ['m_todo.pop();', 'assert(std::ifstream("/usr/include/stdio.h"));'],
      'crash',
      'm_todo.pop',
      undefined,
    ],
    [
      'a function without a body',
      ['m_todo.pop();', 'void nowhere(int); nowhere(1);'],
      'compile',
      'm_todo.pop',
      undefined,
    ],
  ];
  const marked = edited(COURSE, 'player.cpp', ['void Player::update() {', 'void Player::update() { /* begin */']);
  const project = withPlants(
    marked,
    'player.cpp',
    CASES.map(([, plant]) => plant),
  );
  const failuresFor = (name: string, rules = {}) =>
    failuresOf(
      project,
      CASES.findIndex(([own]) => own === name),
      rules,
    );

  test.each(CASES)('has the cause that the record shows: %s', async (name, _, fault, at, cause) => {
    const [failure] = await failuresFor(name);
    expect([failure.fault, failure.place?.line]).toEqual([fault, at && line(at)]);
    expect(failure.cause).toEqual(cause && expect.stringContaining(cause));
  });

  test('is shown in the maze, with what was done and held', async () => {
    const [{ part, tick, exhibits }] = await failuresFor('a cell twice on the way back');
    expect([part, tick]).toEqual(['smooth', 6]);
    expect(exhibits[0].lines.at(-1)).toBe('@ was (6,3)   + should be (5,3)   @ yours (6,3)');
    expect(exhibits[1].lines).toContain(`line ${line('m_way.peek')}: m_way.peek() returns (6,3)`);
    expect(exhibits[2].lines).toEqual(['Top (5,1) (3,1) Bottom (correct)']);
  });

  test('that goes wrong and later crashes gives both', async () => {
    const failures = await failuresFor('two pops', { mazes: { one: 'XXXXXXX\nXES   X\nXXXXXXX\n' } });
    expect(Array.from(failures, ({ fault }) => fault)).toEqual(['jump', 'crash']);
  });

  test('is none if the course allows that order, or any', async () => {
    expect([...(await failuresFor('south before west', { order: 'SWEN' }))]).toEqual([]);
    expect([...(await failuresFor('south before west', { order: 'any' }))]).toEqual([]);
    expect([...(await failuresFor('a dropped target', { order: 'any' }))]).not.toEqual([]);
  });

  test.each(['dfs', 'bfs'] as const)('cannot hide in an order, as our mazes tell all 24 apart in %s', (algorithm) => {
    const mazes = mazesToCheck(undefined).map(({ maze }) => maze);
    const runs = ORDERS.map((order) =>
      mazes.map((maze) => [...rightMoves(maze, { algorithm, order, teleport: true })]).join(';'),
    );
    expect(new Set(runs).size).toBe(24);
  });
});

test.each(Object.keys(MISTAKES) as Mistake[])('our mazes show the common mistake %s', (mistake) => {
  const settings = { algorithm: 'dfs', order: 'WENS', teleport: false } as const;
  const shows = ({ maze }: CheckingMaze) => {
    const moves = Array.from(rightMoves(maze, settings), (cell) => maze.pointOf(cell));
    return !compare(maze, moves, mistakenMoves(maze, settings, mistake)).isWhole;
  };
  expect(mazesToCheck(undefined).some(shows)).toBe(true);
});

describe('the parts', COMPILING, () => {
  test('are each blamed only for their own faults', async () => {
    const badList = edited(COURSE, 'list.h', ['    tail->next = last;\n', '']);
    const badQueue = edited(badList, 'queue.h', ['items.getFront()', 'items.getRear()']);
    const project = edited(badQueue, 'player.cpp', ['    m_way.pop();\n', '']);
    const { parts, failures } = await reportOn(project);
    const firstOf = (part: string) => failures.find((failure) => failure.part === part);
    expect(parts).toMatchObject({ list: false, stack: true, queue: false, teleport: false, smooth: false });
    expect(failures[0].message).toMatch(/^list.addToRear\(\d+\) leaves next in the node holding \d+ as nullptr/);
    expect(firstOf('queue')).toMatchObject({
      place: { file: 'queue.h', line: 9 },
      cause: expect.stringContaining('getNext calls getRear'),
    });
    expect(firstOf('teleport').cause).toContain('so the bug is in your List');
    expect(
      failures.find(({ part, cause }) => part === 'smooth' && cause.includes('This run had a working')),
    ).toMatchObject({
      part: 'smooth',
      cause: expect.stringContaining('m_way is not popped'),
    });
  });

  test('are tested although another does not compile or lacks a role', async () => {
    const broken = edited(COURSE, 'player.cpp', ['m_todo.pop();', 'm_todo.pop()']);
    const { parts, failures } = await reportOn(renamed(broken, 'dequeue:print'));
    expect(parts).toMatchObject({ list: true, stack: true, queue: false, teleport: false, smooth: false });
    expect(failures.flatMap(({ exhibits }) => exhibits[0]?.lines)).toContain('"names": { "queue.pop": "its name" }');
    expect(failures[0]).toMatchObject({
      fault: 'compile',
      place: { file: 'player.cpp', line: lineOf(COURSE, 'player.cpp', 'm_todo.pop') },
      message: "The code does not compile: expected ';' after expression.",
    });
  });

  test('may each be right, and still disagree on what a miss is', async () => {
    const { parts, failures } = await reportOn(edited(COURSE, 'list.h', ['return -1;', 'return -7;']));
    expect(parts).toMatchObject({ list: true, smooth: false });
    expect(failures[0].cause).toMatch(
      /^findItem returns -7 for an item that is not there, but line 12 of aquarium.h compares/,
    );
  });

  test('fail if the game would never hear of the exit, or if only a small maze works', async () => {
    const deaf = edited(COURSE, 'player.h', ['getState() == State::FREEDOM', 'false']);
    const { tests } = await reportOn(edited(deaf, 'player.cpp', ['(next) &&', '(next) && m_seen.getSize() < 100 &&']));
    const failureOn = (maze) => tests.find(({ part, id }) => part === 'smooth' && id === maze).failures[0];
    expect(failureOn('corridor').message).toBe('foundExit() returns false while the state is FREEDOM.');
    expect([failureOn('sealed-room'), failureOn('large').cause]).toEqual([
      undefined,
      expect.stringContaining('not pushed'),
    ]);
  });

  test('do not compile if a template lacks its closing brace', async () => {
    const project = edited({ 'list.h': COURSE['list.h'] }, 'list.h', ['  size++;\n}', '  size++;\n']);
    expect((await reportOn(project)).failures).toMatchObject([
      {
        fault: 'compile',
        place: { file: 'list.h', line: lineOf(COURSE, 'list.h', '::addToFront') },
        message: expect.stringContaining('a } is missing in addToFront()'),
      },
    ]);
  });

  test('of an edition with one mode are smooth, and teleport if the code does that rightly', async () => {
    const header = edited(COURSE, 'aquarium.h', [', bool swims', '']);
    const oneMode = edited(header, 'aquarium.cpp', [', bool swims) {', ') { bool swims = mutant < 0;']);
    const project = { ...oneMode, 'aquarium.cpp': withSwitch(oneMode['aquarium.cpp']) };
    expect((await reportOn(project)).parts).toMatchObject({ teleport: null, smooth: true });
    const teleporting = await reportOn(project, {}, 0);
    expect(teleporting).toMatchObject({ ok: false, parts: { teleport: true, smooth: false } });
    expect(teleporting.failures[0].fault).toBe('mode');
  });
});

test.each([
  [{}, /no submission/],
  [
    without(COURSE, 'player.h', 'actor.h', 'point.h', 'aquarium.h', 'aquarium.cpp'),
    /missing: player.h, aquarium.h\..*--starter/,
  ],
  [without(COURSE, 'aquarium.cpp'), /missing: aquarium.cpp\./],
  [without(COURSE, 'point.h'), /missing: point.h\./],
])('what cannot be tested is refused (%#)', async (project, message) => {
  await expect(reportOn(project)).rejects.toThrow(message);
});
