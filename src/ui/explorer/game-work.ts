import { kindOf, pointsAt, SIZE, START, setUp } from '../../dungeon/board.ts';
import { writeScript } from '../../dungeon/script.ts';
import { download } from '../files.ts';
import { type Desk, restoreSpeed, saveSpeed, type WorkKind } from '../saved/desk.ts';
import { recordOf } from '../saved/fields.ts';
import { readScript, restoreGame, saveGame } from './saved-game.ts';
import type { ExplorerSession } from './session.ts';

const COLOURS = { monster: 'danger', potion: 'exit', boulder: 'ink-soft' };

export const GAME_WORK: WorkKind = {
  id: 'game',
  label: 'Explorer game',
  tabs: ['explorer'],
  thumbnail(content) {
    const board = setUp(readScript(content).pieces);
    const colourAt = (col: number, row: number): string => {
      const points = pointsAt(board, { row, col });
      if (points !== null) return COLOURS[kindOf(points)];
      if (row === START.row && col === START.col) return 'brain';
      return (row + col) % 2 === 0 ? 'line' : 'surface-hover';
    };
    return { width: SIZE, height: SIZE, colourAt };
  },
  download: ({ name, content }) => download(name.replace(/(\.txt)?$/, '.txt'), writeScript(readScript(content))),
};

export function gameDesk(session: ExplorerSession): Desk {
  return {
    kind: GAME_WORK.id,
    read() {
      const { tick, seed, ...content } = saveGame(session);
      const { origin, name, timeline } = session;
      return { origin, name, content, view: { tick, seed, speed: saveSpeed(timeline) } };
    },
    open({ name, content, view }, origin) {
      const place = recordOf(view, 'view');
      restoreGame(session, { ...recordOf(content, 'game'), ...place }, name, origin);
      restoreSpeed(session.timeline, place.speed);
    },
    rename(name) {
      session.name = name;
    },
  };
}
