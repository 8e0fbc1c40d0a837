import { joinWithAnd } from '../text/plain.ts';
import { type Board, boardOf, codeOf, isOnCycle, itemsFrom, lostItems, withPointers } from './board.ts';
import type { PointerStep } from './lesson.ts';
import type { Feedback } from './question.ts';

interface Assignment {
  readonly code: string;
  readonly before: Board;
}

/** The student changes one pointer at a time. A change that loses a node, or makes a cycle, must be undone. */
export class PointerActivity {
  picture: Board;
  feedback: Feedback | undefined;
  isBroken = false;
  private readonly history: Assignment[] = [];
  /** The pointers of the finished list, and any other that the step asks for. */
  private readonly wanted: readonly (readonly [pointer: string, target: string | null])[];

  constructor(readonly step: PointerStep) {
    const { first, items, added, variables, goal } = step;
    this.picture = boardOf(first, items, { ...variables, ...(added && { newNode: added[0] }) });
    if (added) {
      const [item, index] = added;
      this.picture = {
        ...withPointers(this.picture, { [item]: null }),
        items: items.toSpliced(index, 0, item),
        added: item,
      };
    }
    const finished = withPointers(this.picture, goal);
    const names = new Set([first, ...itemsFrom(finished, first), ...Object.keys(goal)]);
    this.wanted = Array.from(names, (name) => [name, finished.pointers[name] ?? null]);
  }

  get isDone(): boolean {
    return !this.isBroken && this.wanted.every(([pointer, target]) => this.picture.pointers[pointer] === target);
  }

  /** The student's moves so far, as lines of code. */
  get code(): string[] {
    return this.history.map(({ code }) => code);
  }

  /** Points a variable, or the `next` of the node with this item, to a node. */
  assign(pointer: string, target: string): void {
    const before = this.picture;
    if (this.isBroken || this.isDone) return;
    if (before.pointers[pointer] === target) {
      this.feedback = { mood: 'neutral', text: `${this.nameOf(pointer)} already points to ${target}.` };
      return;
    }
    this.history.push({ code: codeOf(before, pointer, target), before });
    this.picture = withPointers(before, { [pointer]: target });
    const damage = this.damageOf(before, pointer, target);
    this.isBroken = damage !== undefined;
    this.feedback = damage === undefined ? this.judge(pointer, target) : { mood: 'bad', text: damage };
  }

  undo(): void {
    const last = this.isDone ? undefined : this.history.pop();
    if (last === undefined) return;
    this.picture = last.before;
    this.isBroken = false;
    this.feedback = undefined;
  }

  /** Names a move that is needed, and is safe now. */
  hint(): void {
    const { picture } = this;
    const move = this.wanted.find(
      ([pointer, target]) =>
        !this.isBroken && target && picture.pointers[pointer] !== target && !this.damageOf(picture, pointer, target),
    );
    const text = move ? `Point ${this.nameOf(move[0])} to ${move[1]}.` : 'Undo your last change.';
    this.feedback = { mood: 'neutral', text };
  }

  private damageOf(before: Board, pointer: string, target: string): string | undefined {
    const after = withPointers(before, { [pointer]: target });
    const [lost, old] = [lostItems(after), before.pointers[pointer]];
    if (lost.length > 0) {
      const loss = `${joinWithAnd(lost)} ${lost.length === 1 ? 'is' : 'are'} lost`;
      const harm = this.isKept(lost)
        ? 'no code can reach a node without a pointer'
        : 'it can never be freed, which is a memory leak';
      return `Not quite. ${this.nameOf(pointer)} was the only pointer to ${old}, so ${loss}: ${harm}. Undo, and make another pointer point to ${old} first.`;
    }
    if (isOnCycle(after, target))
      return `Not quite. Following \`next\` from ${target} now leads back to ${target}, so a loop over this list would never end. Undo that.`;
    return undefined;
  }

  private isKept(items: readonly string[]): boolean {
    return this.wanted.some(([pointer]) => items.includes(pointer));
  }

  private judge(pointer: string, target: string): Feedback {
    if (this.isDone) return { mood: 'good', text: `Right. ${this.step.why}` };
    const change = `${this.nameOf(pointer)} now points to ${target}, and no node is lost`;
    if (this.wanted.some(([name, wanted]) => name === pointer && wanted === target))
      return { mood: 'good', text: `Good. ${change}. Which pointer must change next?` };
    return { mood: 'neutral', text: `${change}, but the task does not need that. Undo it, or ask for a hint.` };
  }

  private nameOf(pointer: string): string {
    return this.picture.variables.includes(pointer) ? `\`${pointer}\`` : `${pointer}’s \`next\``;
  }
}
