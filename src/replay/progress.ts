import { IntLog } from '../collections/int-log.ts';
import type { Cell } from '../maze/maze.ts';
import type { Operation } from './events.ts';
import { Replica } from './replica.ts';
import { STATES, type State } from './state.ts';

/** Where each fish is, and the search's state. */
export class Progress extends Replica {
  private readonly cells = [...this.log.starts];
  /** Each state so far, as its index in STATES. */
  private readonly states = new IntLog();

  get fish(): readonly Cell[] {
    this.catchUp();
    return this.cells;
  }

  get state(): State {
    this.catchUp();
    const changes = this.states.getSize();
    return changes === 0 ? 'LOOKING' : (STATES[this.states.get(changes - 1)] as State);
  }

  protected isChangedBy({ kind }: Operation): boolean {
    return kind === 'move' || kind === 'state';
  }

  protected play({ kind, subject }: Operation, value: number): void {
    if (kind === 'move') this.cells[subject] = value;
    else this.states.push(value);
  }

  protected undo({ kind, subject }: Operation, _value: number, position: number): void {
    if (kind === 'move') this.cells[subject] = this.log.fishBefore(position, subject);
    else this.states.pop();
  }
}
