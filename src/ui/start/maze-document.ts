import type { AquariumSession } from '../../aquarium/session.ts';
import { settingsFor } from '../../aquarium/settings.ts';
import { PAGE_ALGORITHMS } from '../../searches/catalog.ts';
import { type DocumentAdapter, type DocumentKind, restoreSpeed, saveSpeed } from '../documents/document.ts';
import { packMaze } from '../documents/packed-maze.ts';
import { downloadWithKelp } from '../mazes/download-maze.ts';
import { mazeThumbnail } from '../mazes/maze-thumbnail.ts';
import type { ScenarioOpener } from '../mazes/scenario-opener.ts';
import type { RaceSession } from '../race/race-session.ts';
import { MAZE_DOCUMENT, MAZE_VERSION, type MazeDocument } from './maze-schema.ts';
import { sheetsFromTicks } from './tick-answers.ts';

export const MAZE_KIND: DocumentKind<MazeDocument> = {
  id: 'maze',
  label: 'Maze',
  tabs: ['aquarium', 'race'],
  schema: MAZE_DOCUMENT,
  thumbnail: ({ content }) => mazeThumbnail(content.maze),
  summary({ content: { maze, answers } }) {
    const entries = 'byTick' in answers ? [] : answers.flatMap((sheet) => sheet.entries);
    const answered = entries.filter(({ outcome }) => outcome !== 'skipped');
    const right = answered.filter(({ outcome }) => outcome === 'right');
    const score = answered.length > 0 ? `, ${right.length} of ${answered.length} predictions right` : '';
    return `${maze.width} × ${maze.height}${score}`;
  },
  download: ({ name, content }, tell) => downloadWithKelp(content.maze, name, tell),
};

/** Three tabs show the maze, so its adapter is made before any of them. */
export function mazeAdapter(
  session: AquariumSession,
  racing: RaceSession,
  scenarios: ScenarioOpener,
): DocumentAdapter<MazeDocument> {
  const { timeline, breakpoints } = session;
  return {
    kind: MAZE_KIND,
    read() {
      const { origin, name, maze, settings, quiz, cellNumbers } = session;
      const { onStateChange, onBite, cells } = breakpoints;
      const content = {
        version: MAZE_VERSION,
        maze: packMaze(maze),
        settings,
        breakpoints: {
          onStateChange,
          onBite,
          cells: [...cells],
          ...(cellNumbers !== 'order' && { numbers: cellNumbers }),
        },
        answers: quiz.records,
        lanes: racing.lineUp,
        scenarios: scenarios.save(),
      };
      const view = {
        tick: session.awaited?.tick ?? timeline.destination,
        predict: session.isPredicting,
        byLine: timeline.stepsByLine,
        line: session.awaited?.line ?? timeline.destinationLine ?? null,
        speed: saveSpeed(timeline),
        raceTick: racing.destination,
        raceSpeed: saveSpeed(racing.timeline),
      };
      return { origin, name, content, view };
    },
    /** A link hands out a quiz without its answers, and has no room for a file of scenarios. */
    share() {
      const { name, content, view } = this.read();
      return { name, content: { ...Object(content), answers: [], scenarios: undefined }, view };
    },
    open({ name, content, view }, origin) {
      const { maze, answers } = content;
      const { onStateChange, onBite, cells, numbers } = content.breakpoints;
      const settings = settingsFor(maze, content.settings, PAGE_ALGORITHMS);
      if (content.scenarios) scenarios.restore(content.scenarios, { name, draft: maze });
      const sheets = 'byTick' in answers ? sheetsFromTicks(answers.byTick, maze, settings) : answers;
      session.open(maze, name, settings, origin, { answers: sheets, breakpoints: cells });

      Object.assign(breakpoints, { onStateChange, onBite });
      session.cellNumbers = numbers;
      session.setPredicting(view.predict);
      timeline.setStepsByLine(view.byLine);
      session.travel(view.tick, view.line ?? undefined);
      racing.setLineUp(content.lanes, view.raceTick);
      restoreSpeed(timeline, view.speed);
      restoreSpeed(racing.timeline, view.raceSpeed);
    },
    rename: (name) => session.rename(name),
  };
}
