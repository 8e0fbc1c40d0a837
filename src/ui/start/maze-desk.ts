import { DEFAULT_SETTINGS } from '../../aquarium/settings.ts';
import { EXAMPLES } from '../../maze/examples.ts';
import { readMaze } from '../../maze/formats/read-maze.ts';
import type { Maze } from '../../maze/maze.ts';
import { readAnswers } from '../aquarium/saved-answers.ts';
import { readRunSettings, unpackWholeMaze } from '../aquarium/saved-run.ts';
import { readTeaching, restoreTeaching, saveTeaching } from '../aquarium/saved-teaching.ts';
import { downloadWithKelp } from '../mazes/download-maze.ts';
import { mazeThumbnail } from '../mazes/maze-thumbnail.ts';
import type { Shared } from '../mazes/shared.ts';
import { readLineUp } from '../race/line-up.ts';
import type { RaceSession } from '../race/race-session.ts';
import { type Desk, restoreSpeed, saveSpeed, type WorkKind } from '../saved/desk.ts';
import { recordOf, wholeNumberOf } from '../saved/fields.ts';
import { packMaze } from '../saved/packed-maze.ts';
import { versionedRecordOf } from '../saved/version.ts';

const VERSION = 3;

export const MAZE_WORK: WorkKind = {
  id: 'maze',
  label: 'Maze',
  tabs: ['aquarium', 'race'],
  thumbnail: (content) => mazeThumbnail(mazeIn(content)),
  download: ({ name, content }, tell) => downloadWithKelp(mazeIn(content), name, tell),
};

/** A maze with its run and its race. Three tabs show it, so it is there before any of them. */
export function mazeDesk({ session, opener }: Shared, racing: RaceSession): Desk {
  const { timeline } = session;
  return {
    kind: MAZE_WORK.id,
    read() {
      const { origin, name, maze, settings, quiz } = session;
      const { predict, byLine, line, ...breakpoints } = saveTeaching(session);
      const [answers, lanes, scenarios] = [quiz.records, racing.lineUp, opener.scenarios.save()];
      const race = { raceTick: racing.destination, raceSpeed: saveSpeed(racing.timeline) };
      return {
        origin,
        name,
        content: { version: VERSION, maze: packMaze(maze), settings, breakpoints, answers, lanes, scenarios },
        view: { tick: timeline.destination, predict, byLine, line, speed: saveSpeed(timeline), ...race },
      };
    },
    open({ name, content, view }, origin) {
      const maze = mazeIn(content);
      const { settings = DEFAULT_SETTINGS, breakpoints, lanes, scenarios } = recordOf(content, 'maze');
      const place = recordOf(view, 'view');
      const runSettings = readRunSettings(maze, settings);
      const teaching = readTeaching({ ...recordOf(breakpoints, 'list of breakpoints'), ...place });
      const given = readAnswers(content, maze, runSettings);
      const [tick, raceTick] = [wholeNumberOf(place.tick, 'tick'), wholeNumberOf(place.raceTick, 'tick')];
      const lineUp = readLineUp(lanes);

      if (scenarios !== undefined) opener.scenarios.restore(scenarios, { name, draft: maze });
      session.open(maze, name, runSettings, origin);
      restoreTeaching(session, teaching, tick, given);
      racing.setLineUp(lineUp, raceTick);
      restoreSpeed(timeline, place.speed);
      restoreSpeed(racing.timeline, place.raceSpeed);
    },
    rename: (name) => session.rename(name),
  };
}

/** Work from the first release may name an example in place of a maze. */
function mazeIn(content: unknown): Maze {
  const { maze } = versionedRecordOf(content, 'maze', VERSION);
  const example = EXAMPLES.find(({ name }) => name === maze);
  return example ? readMaze(example.text).maze : unpackWholeMaze(maze);
}
