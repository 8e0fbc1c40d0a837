// What the releases stored must open for ever. Never edit a sample: a new format gets a new one.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { AquariumSession } from '../../../src/aquarium/session.ts';
import { PROJECT_KIND, saveProject } from '../../../src/ui/code/project/project-document.ts';
import { parse } from '../../../src/ui/documents/schema.ts';
import { documentsOfTab } from '../../../src/ui/documents/tab-states.ts';
import { contentOfDrawing, DRAWING_KIND } from '../../../src/ui/editor/drawing-document.ts';
import { GAME_KIND, gameAdapter } from '../../../src/ui/explorer/game-document.ts';
import { ExplorerSession } from '../../../src/ui/explorer/session.ts';
import { ScenarioOpener } from '../../../src/ui/mazes/scenario-opener.ts';
import { convertOldEntries } from '../../../src/ui/my-work/release-1.ts';
import { RaceSession } from '../../../src/ui/race/race-session.ts';
import { RobotJobs } from '../../../src/ui/robots/jobs/robot-jobs.ts';
import { ROBOT_KIND, robotAdapter } from '../../../src/ui/robots/robot-document.ts';
import { RobotSession } from '../../../src/ui/robots/session.ts';
import { readFragment } from '../../../src/ui/share/link.ts';
import { MAZE_KIND, mazeAdapter } from '../../../src/ui/start/maze-document.ts';
import { CALLS_KIND, writeCalls } from '../../../src/ui/structures/calls-document.ts';

const sample = (name) => JSON.parse(readFileSync(`test/browser/stored-formats/${name}`, 'utf8'));
const asJson = (value) => JSON.parse(JSON.stringify(value));
const KINDS = [MAZE_KIND, DRAWING_KIND, CALLS_KIND, ROBOT_KIND, GAME_KIND, PROJECT_KIND];
const read = (kind, data) => parse(KINDS.find(({ id }) => id === kind).schema, data);
const STORED = sample('documents-2.json');
const storedAs = (kind) => STORED.findLast((each) => each.kind === kind);

function newMazeAdapter() {
  const session = new AquariumSession();
  return mazeAdapter(session, new RaceSession(session, () => false), new ScenarioOpener({ refresh() {} }, session));
}

const through = (create) => async (document) => {
  const adapter = create();
  await adapter.open(document, {}, 'chosen');
  return adapter.read();
};

/** For each kind: opens a parsed document, and returns what the page would store for it. */
const STORE_AGAIN = {
  maze: through(newMazeAdapter),
  game: through(() => gameAdapter(new ExplorerSession())),
  robot: through(() => robotAdapter(new RobotSession(new RobotJobs(undefined)))),
  drawing: ({ content, view }) => ({ content: contentOfDrawing(content), view }),
  calls: (document) => writeCalls(document, document.speed),
  project: ({ content, view }) => ({ content: saveProject(content), view }),
};
const storeAgain = async (kind, data) => asJson(await STORE_AGAIN[kind](read(kind, data)));

describe('the second release', () => {
  test.each(STORED)('its $kind $name opens, and is stored the same again', async (document) => {
    const { kind, content, view } = document;
    const again = await storeAgain(kind, document);
    const input = { text: '', isClosed: false };
    const added = kind === 'project' ? { version: 3, originals: [], conflicts: [], created: [], input } : {};
    const shown = kind === 'calls' ? { links: 2, stepsLeft: 0 } : {};
    expect([again.content, again.view]).toEqual([
      { ...content, ...added },
      { ...view, ...shown },
    ]);
  });

  test('its links hold what its documents do', async () => {
    const links = sample('tab-links-2.json').map(({ fragment }) => readFragment(fragment));
    const [aquarium, race, editor, structures, robots, explorer, rules, code] = links.map((link) =>
      documentsOfTab(link.tab, link),
    );
    const { maze, settings, lanes } = storedAs('maze').content;
    expect(await storeAgain('maze', aquarium.maze)).toMatchObject({
      content: { maze, settings },
      view: { tick: 4, predict: true, speed: '60' },
    });
    expect(await storeAgain('maze', race.maze)).toMatchObject({ content: { maze, lanes }, view: { raceTick: 3 } });
    for (const [kind, data] of Object.entries({ drawing: editor.drawing, ...structures, ...explorer })) {
      const { content, view } = storedAs(kind);
      expect(await storeAgain(kind, data)).toMatchObject({ content, view });
    }
    const { program, worlds } = storedAs('robot').content;
    expect(await storeAgain('robot', robots.robot)).toMatchObject({
      content: { program, worlds: [worlds[1]], breakpoints: [3] },
      view: { tick: 1 },
    });
    expect(read('project', rules.project).content).toMatchObject({ files: [], rules: { order: 'NESW' } });
    expect(read('project', code.project).content.files).toEqual(storedAs('project').content.files);
  });
});

test('every entry of the first release’s storage becomes documents that open', () => {
  const stored = Object.entries(sample('storage-every-tab-1.json'));
  const entries = new Map(stored.map(([key, json]) => [key.replace('stacked-nemo/1/', ''), JSON.parse(json)]));
  const converted = convertOldEntries(entries);
  const used = converted.flatMap(({ names }) => names);
  expect([...entries.keys()].filter((name) => !used.includes(name))).toEqual(['page']);
  const documents = converted.flatMap((each) => each.documents);
  for (const document of documents) read(document.kind, document);
  expect(new Set(documents.map(({ kind }) => kind))).toEqual(new Set(['maze', 'drawing', 'robot', 'game', 'calls']));
});

test('a link has neither the quiz’s answers nor the scenarios', () => {
  for (const document of STORED.filter(({ kind }) => kind === 'maze')) {
    const adapter = newMazeAdapter();
    adapter.open(read('maze', document), {}, 'chosen');
    expect(asJson(adapter.share(false).content)).toEqual({ ...document.content, answers: [], scenarios: undefined });
  }
});

describe('a damaged document', () => {
  function withField(kind, path, value) {
    const [copy, keys] = [asJson(storedAs(kind)), path.split('.')];
    keys.slice(0, -1).reduce((part, key) => part[key], copy)[keys.at(-1)] = value;
    return asJson(copy);
  }

  test.each(KINDS)('of a later version is refused as that: $id', ({ id }) => {
    expect(() => read(id, { name: 'Later', content: { version: 9 } })).toThrow('made by a newer version');
  });

  test.each([
    ['maze', 'name', undefined],
    ['maze', 'content.version', 0],
    ['maze', 'content.maze.width', -2],
    ['maze', 'content.maze.tiles', 'é'],
    ['maze', 'content.settings.algorithm', 'constructor'],
    ['maze', 'content.settings.sharks', 0.5],
    ['maze', 'content.lanes', [{ algorithm: 'dfs', teleport: true }]],
    ['maze', 'content.lanes.1.algorithm', null],
    ['maze', 'content.answers', [7]],
    ['maze', 'view.raceTick', -1],
    ['drawing', 'content.text', 7],
    ['game', 'content.script', '0 b one 1'],
    ['game', 'view.seed', 2 ** 32],
    ['calls', 'content.calls.Queue', undefined],
    ['calls', 'content.calls.Queue.0.1', 7],
    ['calls', 'view.kind', 'Heap'],
    ['robot', 'content.language', 'constructor'],
    ['robot', 'content.breakpoints.0', 0],
    ['robot', 'view.chosen', 2],
    ['project', 'content.files.0.name', '../list.h'],
    ['project', 'content.rules.order', 'NNNN'],
  ])('is refused with the name of the field: %s %s', (kind, path, value) => {
    expect(() => read(kind, withField(kind, path, value))).toThrow(`The field "${path}" is missing or damaged.`);
  });

  test('with a call that its structure lacks is refused', () => {
    expect(() => read('calls', withField('calls', 'content.calls.Queue.0.0', 'push'))).toThrow('no method called');
  });

  test.each([
    ['content.maze.start', -1],
    ['content.maze.start', 0],
    ['content.maze.start', 99],
    ['content.maze.tiles', '@'.repeat(12)],
    ['content.maze.width', 12],
    ['content.settings.order', 'NNNN'],
    ['content.scenarios', { text: 'nonsense', index: 0 }],
  ])('changes nothing: a maze with %s %j', (path, value) => {
    const adapter = newMazeAdapter();
    const before = adapter.read();
    const open = () => adapter.open(read('maze', withField('maze', path, value)), {}, 'chosen');
    expect(open).toThrow(expect.objectContaining({ name: 'InputError' }));
    expect(adapter.read()).toEqual(before);
  });
});
