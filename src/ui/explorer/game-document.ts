import * as v from 'valibot';
import { kindOf, pointsAt, SIZE, START, setUp } from '../../dungeon/board.ts';
import { parseScript, writeScript } from '../../dungeon/script.ts';
import { MAX_SEED } from '../../grid/random.ts';
import { type DocumentAdapter, type DocumentKind, restoreSpeed, saveSpeed } from '../documents/document.ts';
import { NAME, UNCHECKED, versionUpTo, WHOLE_NUMBER } from '../documents/schema.ts';
import { download } from '../files.ts';
import type { ExplorerSession } from './session.ts';

const VERSION = 1;
const COLORS = { monster: 'danger', potion: 'exit', boulder: 'ink-soft' };

const SCRIPT = v.pipe(
  v.string(),
  v.transform((text) => parseScript(text)),
  v.check(({ problems }) => problems.length === 0),
  v.transform(({ script }) => script),
);
const GAME = v.object({
  name: NAME,
  content: v.object({ version: versionUpTo(VERSION), script: SCRIPT }),
  view: v.object({ tick: WHOLE_NUMBER, seed: v.pipe(WHOLE_NUMBER, v.maxValue(MAX_SEED)), speed: UNCHECKED }),
});
type GameDocument = v.InferOutput<typeof GAME>;

export const GAME_KIND: DocumentKind<GameDocument> = {
  id: 'game',
  label: 'Explorer game',
  tabs: ['explorer'],
  schema: GAME,
  thumbnail({ content }) {
    const board = setUp(content.script.pieces);
    const colorAt = (col: number, row: number): string => {
      const points = pointsAt(board, { row, col });
      if (points !== null) return COLORS[kindOf(points)];
      if (row === START.row && col === START.col) return 'brain';
      return (row + col) % 2 === 0 ? 'line' : 'surface-hover';
    };
    return { width: SIZE, height: SIZE, colorAt };
  },
  download: ({ name, content }) => download(name.replace(/(\.txt)?$/, '.txt'), writeScript(content.script)),
};

export function gameAdapter(session: ExplorerSession): DocumentAdapter<GameDocument> {
  return {
    kind: GAME_KIND,
    read() {
      const { origin, name, game, seed, timeline } = session;
      const content = { version: VERSION, script: writeScript(game.script) };
      return { origin, name, content, view: { tick: timeline.destination, seed, speed: saveSpeed(timeline) } };
    },
    open({ name, content, view }, origin) {
      session.open(content.script, name, origin, view.tick);
      session.seed = view.seed;
      restoreSpeed(session.timeline, view.speed);
    },
    rename(name) {
      session.name = name;
    },
  };
}
