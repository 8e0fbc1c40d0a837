import { LANGUAGES } from '../../robots/languages.ts';
import type { LanguageId } from '../../robots/machine/program.ts';
import { startingRobot } from '../../robots/world/edit.ts';
import { parseCount } from '../../robots/worlds/fields.ts';
import { writeWorld } from '../../robots/worlds/index.ts';
import { plain, quote } from '../../text/plain.ts';
import { usersOrigin } from '../../timeline/origin.ts';
import { filePicker } from '../files.ts';
import type { Page } from '../frame/page.ts';
import { property, type SettingsPane } from '../widgets/settings-pane.ts';
import { downloadProgram, downloadWorld } from './downloads.ts';
import { EXAMPLE_DRAFTS, isExample, newDraft, setupOf, shortName } from './drafts/draft.ts';
import type { RobotOpener } from './opener.ts';
import type { RobotSession } from './session.ts';
import type { WorldEditor } from './world-editor.ts';

export interface RobotParts {
  readonly page: Page;
  readonly session: RobotSession;
  readonly opener: RobotOpener;
  readonly worldEditor: WorldEditor;
}

export function addRobotSettings(pane: SettingsPane, parts: RobotParts): void {
  addProgramSettings(pane, parts);
  addWorldSettings(pane, parts);
  addGoalSettings(pane, parts);

  const { page, session } = parts;
  const folder = pane.folder('Run');
  folder.wholeNumber('Step limit', 'A program that takes more steps than this is stopped, in case it never ends.', {
    get: () => session.maxSteps,
    set: (steps) => page.messages.attempt('The step limit was not changed', () => session.setMaxSteps(steps)),
  });
  const clear = folder.button('Clear breakpoints', 'Removes every breakpoint from the program.', () =>
    session.setBreakpoints([]),
  );
  pane.showWhile(() => session.draft.breakpoints.length > 0, clear);
}

function addProgramSettings(pane: SettingsPane, { session, opener }: RobotParts): void {
  const folder = pane.folder('Program');
  const examples = EXAMPLE_DRAFTS.map(
    ({ id = '', name, language }) => [id, `${name} (${LANGUAGES[language].name})`] as const,
  );
  folder.choice('Example', 'Opens a built-in program or task.', [['', 'Choose…'], ...examples], {
    get: () => session.draft.id ?? '',
    set(id: string): void {
      const example = EXAMPLE_DRAFTS.find((each) => each.id === id);
      if (example) opener.openDraft(example);
    },
  });
  const languages = Object.entries(LANGUAGES).map(([id, { name }]) => [id, name] as const);
  folder.choice<string>('New', 'Starts a new program in this language.', [['', 'Choose…'], ...languages], {
    get: () => '',
    set: (language) => opener.openDraft(newDraft(language as LanguageId), usersOrigin()),
  });
  const name = folder.text('Name', 'What this program is called in My work and in downloads.', {
    get: () => session.draft.name,
    set: (text) => text.trim() !== '' && session.rename(shortName(text.trim())),
  });
  folder.button('Download program', 'Saves the program as a text file.', () => downloadProgram(session.draft));
  pane.showWhile(() => !isExample(session.draft), name);
}

function addWorldSettings(pane: SettingsPane, { page, session, opener, worldEditor }: RobotParts): void {
  const folder = pane.folder('World');
  folder.choice(
    'World',
    'Which of this program’s worlds the robot runs in.',
    () => session.draft.setups.map(({ name }, index) => [index, plain(name)] as const),
    {
      get: () => session.draft.chosen,
      set: (index) => opener.chooseWorld(index),
    },
  );
  for (const [label, side] of [
    ['Width', 'width'],
    ['Height', 'height'],
  ] as const) {
    folder.wholeNumber(label, `The ${side} of the world, in cells. A RobotSim world is always square.`, {
      get: () => session.world[side],
      set(cells: number): void {
        const { width, height } = session.isRobotSimWorld ? { width: cells, height: cells } : session.world;
        worldEditor.apply({ width, height, [side]: cells });
      },
    });
  }
  const bag = folder.text('Bag', 'How many beepers the robot starts with: a number, or "infinite".', {
    get: () => String(startingRobot(session.world).bag).replace('Infinity', 'infinite'),
    set(text: string): void {
      const count = parseCount(text.trim());
      if (count !== undefined) worldEditor.apply({ robot: { bag: count } });
      else page.messages.error(`Bag takes a whole number of beepers or "infinite", but not ${quote(text)}.`);
    },
  });
  folder.button('Download world', 'Saves this world as a file.', () => {
    const { name, world } = setupOf(session.draft);
    downloadWorld(name, '', world?.text ?? writeWorld(session.world));
  });
  const remove = folder.button('Remove world', 'Removes this world from the program.', async () => {
    const { setups, chosen } = session.draft;
    const neighbor = chosen === 0 ? 1 : chosen - 1;
    await opener.chooseWorld(neighbor);
    if (session.draft.setups === setups && session.draft.chosen === neighbor)
      worldEditor.undoably(() => session.setSetups(setups.toSpliced(chosen, 1), Math.max(0, chosen - 1)));
  });
  pane.showWhile(() => session.draft.setups.length > 1 && !isExample(session.draft), remove);
  pane.showWhile(() => !session.isRobotSimWorld, bag);
  pane.showWhile(() => session.hasWorlds, folder);
}

function addGoalSettings(pane: SettingsPane, { session, opener, worldEditor }: RobotParts): void {
  const folder = pane.folder('Goal', false);
  folder.hint('').append(filePicker('Open goal', (file) => opener.openGoal(file)));
  const asks = { facing: false, output: true };
  folder.button(
    'Make this tick the goal',
    'From now on, the program passes if it ends with the world as it is on screen.',
    () => {
      const { scene, output } = session.run.machine;
      const expected = {
        facing: asks.facing ? scene.robot?.facing : undefined,
        output: asks.output && output.length > 0 ? [...output] : undefined,
      };
      worldEditor.apply({ contents: { robot: scene.robot, beepers: scene.beepers }, expected }, 'goal');
    },
  );
  folder.toggle(
    'Include direction',
    'The goal that you make also says which way the robot must face.',
    property(asks, 'facing'),
  );
  folder.toggle(
    'Include output',
    'The goal that you make also says what the program must print.',
    property(asks, 'output'),
  );
  const save = folder.button('Download goal', 'Saves the goal as a file.', () => {
    const { name, goal } = setupOf(session.draft);
    if (goal) downloadWorld(name, '.goal', goal.text);
  });
  const remove = folder.button('Remove goal', 'Stops checking the program against a goal in this world.', () =>
    worldEditor.undoably(() => session.changeSetup({ goal: undefined })),
  );
  pane.showWhile(() => session.run.goal !== undefined, save, remove);
  pane.showWhile(() => session.canHaveGoal, folder);
}
