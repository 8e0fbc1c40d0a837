import { describe, expect, test } from 'vitest';
import { loadCompiler } from '../../../src/cli/compiler.ts';
import { mazesToCheck } from '../../../src/exercises/nemo/mazes.ts';
import { recordTest } from '../../../src/exercises/nemo/record-test.ts';
import { DEFAULT_RULES } from '../../../src/exercises/nemo/rules.ts';
import { STARTER } from '../../../src/exercises/nemo/starter.ts';
import { testSubmission } from '../../../src/exercises/nemo/test-submission.ts';
import { RightSearch } from '../../../src/exercises/search/program/right-search.ts';
import { SearchReplayer } from '../../../src/exercises/search/program/search-replayer.ts';
import { formatPoint } from '../../../src/grid/point.ts';
import { MemoryReplayer } from '../../../src/languages/memory-replayer.ts';
import { partsOf, targetOf } from '../../../src/languages/values.ts';
import { COMPILING } from '../../support/nemo.ts';
import { BREADTH_FIRST, COURSE, edited, filesOf, lineOf, OTHER_WAYS } from './course.ts';
import { planted, switchable, withSwitch } from './mutants.ts';

const languageFor = switchable(await loadCompiler());

const buildOf = (project, mutant = -1, rules = {}) =>
  testSubmission(filesOf(project), { rules: { ...DEFAULT_RULES, ...rules }, language: languageFor(mutant) });
/** As it comes out of the worker. */
const recordingOf = (build, request) => structuredClone(recordTest(build, request));
const failed = ({ report }) => report.tests.filter(({ failures }) => failures.length > 0);
const adding = (...items) => items.map((item) => ({ action: 'addRear', item }));
const textOf = (project, { file, line }) => project[file].split('\n')[line - 1].trim();

function at(replay, tick = Infinity) {
  while (replay.tick < tick && replay.step());
  return replay;
}

/** The items along `next` from the list's head, and the node that is its tail. */
function listIn(memory) {
  const field = (object, name) =>
    memory.valueOf(partsOf(memory.valueOf(object)).find((slot) => memory.labelOf(slot).name === name));
  const list = memory.globals().find((slot) => memory.labelOf(slot).name === 'list');
  const items = [];
  for (let node = targetOf(field(list, 'head')); node !== undefined; node = targetOf(field(node, 'next')))
    items.push(field(node, 'item'));
  return { items, tail: targetOf(field(list, 'tail')) };
}

describe('a recording of nodes', COMPILING, () => {
  const LIST = {
    'list.h': withSwitch(
      edited(
        COURSE,
        'list.h',
        [
          '  tail = tail->prev;\n  delete tail->next;\n  tail->next = nullptr;',
          planted(
            0,
            'tail->prev->next = nullptr; delete tail;',
            'tail = tail->prev;\n  delete tail->next;\n  tail->next = nullptr;',
          ),
        ],
        ['delete gone;', planted(1, '', 'delete gone;')],
        ['size += 1;', `size += 1; ${planted(2, 'if (size == 3) last->next = head->next;', '')}`],
        ['size++;', `size++; ${planted(3, 'while (size == 1) first->next = new Node{item, first, first->next};', '')}`],
      )['list.h'],
    ),
  };

  const play = async (mutant, calls, project = LIST) => {
    const shown = recordingOf(await buildOf(project, mutant), { part: 'list', calls });
    return { ...shown, memory: new MemoryReplayer(shown.recording) };
  };

  test('has a step for each line, with the frames and the nodes as they are then', async () => {
    const { memory, calls, flags } = await play(-1, [...adding(10, 20, 30), { action: 'deleteAt', index: 1 }]);
    expect([flags, calls.at(-1).outcome]).toEqual([[], 'returns true']);
    while (!memory.placeAt() || !textOf(LIST, memory.placeAt()).includes('delete gone')) memory.step();
    const variables = partsOf(memory.valueOf(memory.frames().at(-1))).map((slot) => memory.labelOf(slot).name);
    expect(variables).toEqual(expect.arrayContaining(['this', 'index', 'gone']));
    expect([memory.heap().length, listIn(at(memory)).items, memory.heap().length]).toEqual([3, [10, 30], 2]);
  });

  test('of a ring with a sentinel blames nothing', async () => {
    expect((await play(-1, adding(10, 20), { 'list.h': OTHER_WAYS['ring.h'] })).flags).toEqual([]);
  });

  test('of the template stops at the first method to write', async () => {
    const { flags } = await play(-1, adding(10), { 'list.h': STARTER['list.h'] });
    expect(flags[0].label).toContain('To do: write List::addToRear');
  });

  test('opens where the tail stays on a deleted node, and ends on the line of the crash', async () => {
    const { memory, opensAt, rightCalls } = await play(0, [
      ...adding(10, 20),
      { action: 'deleteRear' },
      { action: 'getRear' },
    ]);
    expect(at(memory, opensAt).remark.message).toContain('leaves tail pointing to a node that was deleted');
    expect(memory.statusOf(listIn(memory).tail)).toBe('freed');
    expect([textOf(LIST, at(memory).placeAt()), rightCalls]).toEqual(['return tail->item;', 4]);
  });

  test('lets a node leak when its call returns, and not before', async () => {
    const { memory } = await play(1, [...adding(10, 20, 30), { action: 'deleteAt', index: 1 }]);
    const statuses = () => memory.heap().map((node) => memory.statusOf(node));
    expect(at(memory) && statuses()).toEqual(['live', 'leaked', 'live']);
    expect(memory.stepBack() && statuses()).toEqual(['live', 'live', 'live']);
  });

  test('of an endless loop that makes nodes stays small', async () => {
    const { recording, calls } = await play(3, [{ action: 'addFront', item: 10 }]);
    expect([calls.at(-1).outcome, recording.steps.place.length < 500]).toEqual(['does not return', true]);
  });
});

describe('a recording of a search', COMPILING, () => {
  const SEARCH = edited(
    { ...COURSE, 'player.cpp': withSwitch(COURSE['player.cpp']) },
    'player.cpp',
    ['    m_way.pop();', `    m_way.pop(); ${planted(0, 'm_way.pop();', '')}`],
    [
      '  m_todo.pop();',
      `  m_todo.pop(); std::cout << "at " << target.x << std::endl; ${planted(1, 'if (target.x == 3) for (;;) { std::cout << "spam" << std::endl; m_todo.push(target); }', '')} ${planted(2, 'if (target.x == 3) target = Point(-7, 900);', '')}`,
    ],
  );
  const cellsOf = ({ log }, structure) => Array.from(structure.cells(), (cell) => formatPoint(log.pointOf(cell)));

  test('that is right keeps level with ours, with its structures, its lines and its prints', async () => {
    const build = await buildOf(SEARCH);
    for (const part of ['smooth', 'teleport']) {
      const recording = recordingOf(build, { part, test: 'branches' });
      const replay = new SearchReplayer(recording);
      const { replayer } = replay;
      const right = new RightSearch(replayer, recording);
      expect([recording.difference, recording.diagnoses, recording.notes]).toEqual([undefined, [], []]);
      while (replay.step()) {
        expect(replayer.nemo).toBe(right.replayer.nemo);
        for (const structure of replayer.structures.filter(
          ({ info }) => info.name !== 'm_parents' && (part === 'smooth' || info.role !== 'way'),
        ))
          expect(cellsOf(replayer, structure)).toEqual(cellsOf(replayer, right.cellsFor(structure)));
      }
      expect(right.cellsFor(replayer.backtrack) !== undefined).toBe(part === 'smooth');
      expect(recording.prints[0]).toEqual({ tick: 1, text: 'at 3\n' });
    }
    const replay = at(new SearchReplayer(recordingOf(build, { part: 'smooth', test: 'corridor' })), 1);
    replay.showLine(1);
    expect(replay.sentence(1)).toBe(`Line ${lineOf(SEARCH, 'player.cpp', 'm_todo.pop()')}: m_todo.pop() takes (1,1).`);
    expect(replay.replayer.frontier.getSize()).toBe(0);
  });

  test('parts from ours at the tick that the report names, in the user’s own maze too', async () => {
    const build = await buildOf(SEARCH, 0);
    for (const { part, id, failures } of failed(build)) {
      const recording = recordingOf(build, { part, test: id });
      expect(recording.difference?.tick ?? recording.crash.tick).toBe(failures[0].tick);
    }
    const maze = { name: 'mine', text: 'E S  \nXXXXX\n' };
    expect(recordingOf(build, { part: 'teleport', maze }).diagnoses).toEqual([]);
    expect(recordingOf(build, { part: 'smooth', maze }).difference).toMatchObject({
      tick: 4,
      expected: { x: 4, y: 1 },
      actual: { x: 3, y: 1 },
    });
  });

  test('that floods is endless in every maze, and its recording stays small', async () => {
    const build = await buildOf(SEARCH, 1);
    expect(
      failed(build)
        .find(({ id }) => id === 'large')
        .failures.at(-1),
    ).toMatchObject({ fault: 'endless', place: { line: lineOf(SEARCH, 'player.cpp', 'spam') } });
    const recording = recordingOf(build, { part: 'smooth', test: 'large' });
    expect([recording.log.events.length < 100_000, recording.prints.at(-1).text.length < 3000]).toEqual([true, true]);
    expect(at(new SearchReplayer(recording)).sentence(undefined)).toMatch(
      /stopped in this loop.*kept allocating memory and printing/,
    );
  });

  test('keeps a point that is off the map', async () => {
    const recording = recordingOf(await buildOf(SEARCH, 2), { part: 'smooth', test: 'corridor' });
    const { replayer } = at(new SearchReplayer(recording), recording.difference.tick);
    expect(replayer.log.pointOf(replayer.nemo)).toEqual({ x: -7, y: 900 });
  });

  test('that swims breadth-first is compared by its pops', async () => {
    const mazes = { room: mazesToCheck(undefined).find(({ name }) => name === 'room').text };
    const recording = recordingOf(await buildOf(BREADTH_FIRST, -1, { mazes }), { part: 'smooth', test: 'room' });
    const { replayer } = at(new SearchReplayer(recording));
    const right = new RightSearch(replayer, recording);
    expect([right.goesByPops, right.replayer.nemo, recording.difference]).toEqual([true, replayer.nemo, undefined]);
  });
});
