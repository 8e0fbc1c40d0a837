// The game that a player in TypeScript or JavaScript is tested in. It runs beside the student's files, unseen.
import { readFileSync } from 'node:fs';
import * as exported from './player';

function readAquarium(smooth) {
  const rows = readFileSync('maze.txt', 'utf8').split('\n');
  const cells = new Map();
  const cell = (x, y) => {
    const key = `${x} ${y}`;
    if (!cells.has(key)) cells.set(key, Object.freeze({ x, y, isOpen: (rows[y]?.[x] ?? 'X') !== 'X', cost: 1 }));
    return cells.get(key);
  };
  const find = (symbol) => {
    const y = rows.findIndex((row) => row.includes(symbol));
    return cell(rows[y]?.indexOf(symbol) ?? -1, y);
  };
  return Object.freeze({ start: find('S'), exit: find('E'), smooth, cell });
}

export class NemoGame {
  constructor(smooth) {
    const Player = exported.Player ?? exported.default;
    if (typeof Player !== 'function') return;
    const aquarium = readAquarium(smooth);
    this.player = Player.prototype ? new Player(aquarium) : Player(aquarium);
  }

  canUpdate() {
    return typeof this.player.update === 'function';
  }

  update() {
    this.player.update();
  }

  position() {
    const { x, y } = this.player.position ?? {};
    return Number.isInteger(x) && Number.isInteger(y) ? { x, y } : null;
  }

  state() {
    return this.player.state;
  }
}
