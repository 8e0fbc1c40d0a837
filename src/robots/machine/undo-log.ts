import { IntLog } from '../../collections/int-log.ts';
import type { RankedText, Value } from './program.ts';

/** The low two bits of a logged value say what it is. A large number takes two more entries. */
const [SMALL, TEXT, UNSET, LARGE] = [0, 1, 2, 3];
const SMALL_LIMIT = 2 ** 29;
const WORD = 2 ** 32;

/** An IntLog that also holds variables' values, nearly all of them in one entry. */
export class UndoLog extends IntLog {
  /** The newest entry. */
  peek(): number {
    return this.get(this.getSize() - 1);
  }

  pushValue(value: Value | undefined): void {
    if (value === undefined) this.push(UNSET);
    else if (typeof value !== 'number') this.push((value.rank << 2) | TEXT);
    else if (Math.abs(value) < SMALL_LIMIT) this.push((value << 2) | SMALL);
    else {
      this.push(value | 0);
      this.push(Math.floor(value / WORD));
      this.push(LARGE);
    }
  }

  popValue(texts: readonly RankedText[]): Value | undefined {
    const entry = this.pop();
    const tag = entry & 3;
    if (tag === LARGE) return this.pop() * WORD + (this.pop() >>> 0);
    if (tag === TEXT) return texts[entry >> 2];
    return tag === SMALL ? entry >> 2 : undefined;
  }
}
