import { type EventLog, endsTick, valueIn } from './event-log.ts';
import type { Operation } from './events.ts';

/** A place in a log. */
export interface LogPosition {
  readonly log: EventLog;
  /** How many events have been played. */
  readonly position: number;
}

/**
 * One part of a run's state, rebuilt from the log. It plays or undoes events only when it is read, so a part that
 * nobody reads costs nothing. Each method that reads begins with `catchUp`.
 */
export abstract class Replica {
  protected readonly log: EventLog;
  /** The tick of the event that is being played or undone. */
  protected tick = 0;
  /** How many events this part has played. */
  private played = 0;
  /** The log's operations by their numbers, with undefined for those that do not change this part. */
  private readonly relevant: (Operation | undefined)[] = [];

  constructor(private readonly replayer: LogPosition) {
    this.log = replayer.log;
  }

  /** O(events between its own position and the replayer's). */
  catchUp(): void {
    if (this.played !== this.replayer.position) this.goTo(this.replayer.position);
  }

  /** Only such events are played and undone. */
  protected abstract isChangedBy(operation: Operation): boolean;
  protected abstract play(operation: Operation, value: number): void;
  protected abstract undo(operation: Operation, value: number, position: number): void;

  private goTo(position: number): void {
    const { log, relevant } = this;
    while (relevant.length < log.operations.length) {
      const operation = log.operations[relevant.length] as Operation;
      relevant.push(this.isChangedBy(operation) ? operation : undefined);
    }
    let at = this.played;
    for (; at < position; at++) {
      const event = log.packedAt(at);
      const operation = relevant[log.operationNumberOf(event, at)];
      if (operation !== undefined) this.play(operation, valueIn(event));
      if (endsTick(event)) this.tick++;
    }
    while (at > position) {
      const event = log.packedAt(--at);
      const operation = relevant[log.operationNumberOf(event, at)];
      if (endsTick(event)) this.tick--;
      if (operation !== undefined) this.undo(operation, valueIn(event), at);
    }
    this.played = position;
  }
}
