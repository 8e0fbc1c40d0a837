import { describe, expect, test } from 'vitest';
import { loadCompiler } from '../../../src/cli/compiler.ts';
import { formatPoint } from '../../../src/grid/point.ts';
import { DEFAULT_RULES } from '../../../src/submissions/contract/submission.ts';
import { makeFilm } from '../../../src/submissions/films/make-film.ts';
import { NodeReplay } from '../../../src/submissions/films/node-replay.ts';
import { RightSearch } from '../../../src/submissions/films/right-search.ts';
import { SearchReplay } from '../../../src/submissions/films/search-replay.ts';
import { STARTER } from '../../../src/submissions/starter/starter.ts';
import { testOnBench } from '../../../src/submissions/test-submission.ts';
import { pathOfLink } from '../../../src/ui/code/watching/link-paths.ts';
import { placeNodes } from '../../../src/ui/code/watching/node-places.ts';
import { COMPILING } from '../../support/nemo.ts';
import { BREADTH_FIRST, COURSE, edited, filesOf, lineOf, OTHER_WAYS } from './course.ts';
import { planted, switchable, withSwitch } from './mutants.ts';

const compilerFor = switchable(await loadCompiler());

const benchOf = (project, mutant = -1) => testOnBench({ files: filesOf(project) }, DEFAULT_RULES, compilerFor(mutant));
/** As it comes out of the worker. */
const filmOf = (bench, request) => structuredClone(makeFilm(bench, request));
const failed = ({ report }) => report.tests.filter(({ failures }) => failures.length > 0);
const adding = (...items) => items.map((item) => ({ action: 'addRear', item }));
const textOf = (project, { file, line }) => project[file].split('\n')[line - 1].trim();

function at(replay, tick = Infinity) {
  while (replay.tick < tick && replay.step());
  return replay;
}

function itemsIn({ graph }) {
  return graph.structures().map((id) => graph.chainFrom(graph.pointersOf(id)[0]).map((node) => graph.itemOf(node)));
}

describe('a film of nodes', COMPILING, () => {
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

  test('has a frame for each new, delete and write, on the line that made it', async () => {
    const film = filmOf(await benchOf(LIST), { part: 'list', calls: [...adding(10, 20), { action: 'deleteFront' }] });
    const steps = film.frames
      .filter(({ call }) => call >= 2)
      .map(({ kind, place }) => `${kind}: ${textOf(LIST, place).split(';')[0]}`);
    expect(steps.filter((step) => !step.startsWith('return'))).toEqual([
      'new: Node* last = new Node{item, tail, nullptr}',
      'point: Node* last = new Node{item, tail, nullptr}',
      'write: tail->next = last',
      'write: tail = last',
      'write: size += 1',
      'point: Node* old = head',
      'write: head = old->next',
      'write: head->prev = nullptr',
      'delete: delete old',
      'write: size--',
    ]);
    expect(textOf(LIST, film.frames.at(-1).place)).toBe('return true;');
    expect(film.frames.at(-1).sentence).toBe('list.deleteFront() gives true.');
    expect(film.nodeFields.map(({ name }) => name)).toEqual(['item', 'next', 'prev']);
  });

  test.each([
    ['two links', LIST],
    ['owning pointers', { 'list.h': OTHER_WAYS['owning.h'] }],
    ['a stack and a queue', COURSE],
  ])('of each test that holds shows the right items after every call, and rewinds: %s', async (_, project) => {
    const bench = await benchOf(project);
    expect(failed(bench)).toEqual([]);
    for (const { part, id } of bench.report.tests.filter(({ order }) => !order)) {
      const replay = new NodeReplay(filmOf(bench, { part, test: id }));
      expect([id, replay.film.flags, replay.film.frames.length > 1]).toEqual([id, [], true]);
      const states = [];
      while (replay.step()) {
        states.push([...replay.graph.states]);
        if (replay.endsCall) expect(itemsIn(replay)).toEqual(replay.call.items.filter(Boolean));
      }
      expect(replay.endsCall).toBe(true);
      for (const state of states.toReversed()) {
        expect(replay.graph.states.filter(Boolean)).toEqual(state.filter(Boolean));
        replay.stepBack();
      }
    }
  });

  test('of the template shows its two ends, though no method makes a node yet', async () => {
    const film = filmOf(await benchOf({ 'list.h': STARTER['list.h'] }), { part: 'list', test: 'new' });
    expect(at(new NodeReplay(film)).graph.pointersOf(0)).toEqual(['null', 'null']);
  });

  test('of a ring with a sentinel blames nothing', async () => {
    const film = filmOf(await benchOf({ 'list.h': OTHER_WAYS['ring.h'] }), {
      part: 'list',
      calls: [...adding(10, 20), { action: 'deleteRear' }],
    });
    expect([film.flags, film.isCutShort]).toEqual([[], false]);
  });

  test('shows the tail stay behind on a ghost, and stops on the line of the crash', async () => {
    const bench = await benchOf(LIST, 0);
    const { id, failures } = failed(bench)[0];
    const film = filmOf(bench, { part: 'list', test: id });
    const [left, crash] = film.flags.map(({ tick }) => film.frames[tick - 1]);
    expect(left.sentence).toContain('Now tail points to a deleted node');
    expect([crash.kind, crash.place, film.opensAt]).toEqual(['crash', failures[0].place, film.frames.length]);
    const replay = at(new NodeReplay(film));
    const [, tail] = replay.graph.pointersOf(replay.graph.structures()[0]);
    expect([replay.graph.states[tail].status, placeNodes(replay).nodes.has(tail)]).toEqual(['deleted', true]);
  });

  test('lets a node leak when its call returns, and not before', async () => {
    const film = filmOf(await benchOf(LIST, 1), {
      part: 'list',
      calls: [...adding(10, 20, 30), { action: 'deleteAt', index: 1 }],
    });
    const leakedAt = (tick) =>
      at(new NodeReplay(film), tick).graph.states.filter((state) => state?.status === 'leaked').length;
    expect([leakedAt(film.frames.length - 1), leakedAt(film.frames.length)]).toEqual([0, 1]);
    expect(film.frames.at(-1).sentence).toContain('nothing leads to the node of 20');
  });

  test('draws a circle as a circle', async () => {
    const replay = at(new NodeReplay(filmOf(await benchOf(LIST, 2), { part: 'list', calls: adding(10, 20, 30) })));
    const places = placeNodes(replay);
    const [{ nodes }] = places.rings;
    expect(nodes.map((id) => replay.graph.itemOf(id))).toEqual([20, 30]);
    expect(pathOfLink(places, nodes[1], nodes[0], 1)).toMatch(/^M[\d ]+A/);
  });

  test('of an endless loop that makes nodes stays small', async () => {
    const film = filmOf(await benchOf(LIST, 3), {
      part: 'list',
      calls: [{ action: 'addFront', item: 10 }, ...adding(20)],
    });
    expect([film.frames.length < 100, film.frames.at(-1).kind, film.calls.at(-1).outcome]).toEqual([
      true,
      'crash',
      'never returns',
    ]);
    expect(placeNodes(at(new NodeReplay(film))).nodes.size).toBeLessThan(10);
  });
});

describe('a film of a search', COMPILING, () => {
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
    const bench = await benchOf(SEARCH);
    for (const part of ['smooth', 'teleport']) {
      const film = filmOf(bench, { part, test: 'branches' });
      const replay = new SearchReplay(film);
      const { player } = replay;
      const right = new RightSearch(player, film);
      expect([film.parting, film.diagnoses, film.notes]).toEqual([undefined, [], []]);
      while (replay.step()) {
        expect(player.nemo).toBe(right.player.nemo);
        for (const structure of player.structures.filter(
          ({ info }) => info.name !== 'm_parents' && (part === 'smooth' || info.role !== 'way'),
        ))
          expect(cellsOf(player, structure)).toEqual(cellsOf(player, right.cellsFor(structure)));
      }
      expect(right.cellsFor(player.backtrack) !== undefined).toBe(part === 'smooth');
      expect(film.prints[0]).toEqual({ tick: 1, text: 'at 3\n' });
    }
    const replay = at(new SearchReplay(filmOf(bench, { part: 'smooth', test: 'corridor' })), 1);
    replay.showLine(1);
    expect(replay.sentence(1)).toBe(`Line ${lineOf(SEARCH, 'player.cpp', 'm_todo.pop()')}: m_todo.pop() takes (1,1).`);
    expect(replay.player.frontier.getSize()).toBe(0);
  });

  test('parts from ours at the tick that the report names, in the user’s own maze too', async () => {
    const bench = await benchOf(SEARCH, 0);
    for (const { part, id, failures } of failed(bench)) {
      const film = filmOf(bench, { part, test: id });
      expect(film.parting?.tick ?? film.crash.tick).toBe(failures[0].tick);
    }
    const maze = { name: 'mine', text: 'E S  \nXXXXX\n' };
    expect(filmOf(bench, { part: 'teleport', maze }).diagnoses).toEqual([]);
    expect(filmOf(bench, { part: 'smooth', maze }).parting).toMatchObject({
      tick: 4,
      expected: { x: 4, y: 1 },
      actual: { x: 3, y: 1 },
    });
  });

  test('that floods is endless in every maze, and its film stays small', async () => {
    const bench = await benchOf(SEARCH, 1);
    expect(
      failed(bench)
        .find(({ id }) => id === 'large')
        .failures.at(-1),
    ).toMatchObject({ fault: 'endless', place: { line: lineOf(SEARCH, 'player.cpp', 'spam') } });
    const film = filmOf(bench, { part: 'smooth', test: 'large' });
    expect([film.log.events.length < 100_000, film.prints.at(-1).text.length < 3000]).toEqual([true, true]);
    expect(at(new SearchReplay(film)).sentence(undefined)).toContain('never gets out of this loop');
  });

  test('keeps a point that is off the map', async () => {
    const film = filmOf(await benchOf(SEARCH, 2), { part: 'smooth', test: 'corridor' });
    const { player } = at(new SearchReplay(film), film.parting.tick);
    expect(player.log.pointOf(player.nemo)).toEqual({ x: -7, y: 900 });
  });

  test('that swims breadth-first is compared by its pops', async () => {
    const film = filmOf(await benchOf(BREADTH_FIRST), { part: 'smooth', test: 'room' });
    const { player } = at(new SearchReplay(film));
    const right = new RightSearch(player, film);
    expect([right.goesByPops, right.player.nemo, film.parting]).toEqual([true, player.nemo, undefined]);
  });
});
