import type { MemoryReplayer } from '../languages/memory-replayer.ts';
import { GLOBALS, NONE, RESULT, type SlotId } from '../languages/recording.ts';
import { isComposite, isLiteral, isPointer, partsOf } from '../languages/values.ts';
import { countOf, joinWithAnd, quote, someOf } from '../text/plain.ts';
import { historyOf } from './node-history.ts';

/** An object with at most this many plain fields can be written on one line, as in `{3, 4}`. */
const FEW_FIELDS = 3;

/** As in `Node 20` and `next of Node 20`, to fit in a cell. */
const briefly = (name: string): string =>
  name
    .replace(/^element /, '')
    .replace(/(^| in )the (\S+)(?: holding)?/, (_, within, type) => `${within && ' of '}${type}`);

/** Puts the slots of the step on show into words. */
export class Words {
  constructor(
    private readonly memory: MemoryReplayer,
    readonly nullText = 'null',
  ) {}

  /** Whether a slot's whole value fits in `value`. */
  isShort(slot: SlotId): boolean {
    const value = this.memory.valueOf(slot);
    if (!isComposite(value) || this.text(slot) !== undefined) return true;
    return (
      value.kind === 'object' && value.parts.length <= FEW_FIELDS && value.parts.every((part) => this.isData(part))
    );
  }

  /** As in `20`, `"kelp"`, `?` or `→ Node 20`. */
  value(slot: SlotId): string {
    const value = this.memory.valueOf(slot);
    if (value === null) return this.nullText;
    if (typeof value === 'string') return quote(value, 200);
    if (isLiteral(value)) return value.text;
    if (isPointer(value)) return `→ ${briefly(this.name(value.target))}`;
    if (isComposite(value)) return this.text(slot) ?? `{${value.parts.map((part) => this.value(part)).join(', ')}}`;
    return typeof value === 'number' || typeof value === 'boolean' ? String(value) : '?';
  }

  /** An array of `char` as the C string that it holds, or `?` while none of it is set. Undefined for anything else. */
  text(slot: SlotId): string | undefined {
    if (!/^char ?\[\d+\]$/.test(this.memory.labelOf(slot).type)) return undefined;
    const characters = partsOf(this.memory.valueOf(slot)).map((part) => this.value(part));
    if (characters.every((character) => character === '?')) return '?';
    const end = characters.findIndex((character) => !/^'([ -~]|\\[^0u])'$/.test(character));
    if (characters[end] !== "'\\0'") return undefined;
    return `"${characters
      .slice(0, end)
      .map((character) => character.slice(1, -1))
      .join('')}"`;
  }

  /** As in `list.tail`, `grid[1][2]`, `the Node holding 20` or `next in the Node holding 20`. */
  name(slot: SlotId): string {
    const { memory } = this;
    const { name, region } = memory.labelOf(slot);
    const parent = memory.parentOf(slot);
    if (parent === NONE) return region === 'heap' ? `the ${this.object(slot)}` : name || 'a temporary';
    if (region !== 'heap' || memory.parentOf(parent) !== NONE) {
      return this.name(parent).replace(/(?= in the |$)/, () => this.selector(slot));
    }
    return `${this.selector(slot).replace(/^\./, '').replace(/^\[/, 'element [')} in ${this.name(parent)}`;
  }

  /** As in `.next` or `[2]`. */
  selector(part: SlotId): string {
    const { name } = this.memory.labelOf(part);
    const whole = this.memory.valueOf(this.memory.parentOf(part));
    return isComposite(whole) && whole.kind === 'array' ? `[${name}]` : `.${name}`;
  }

  /** A node is named by its item, as in `Node holding 20`. */
  object(root: SlotId): string {
    const { memory } = this;
    const type = memory.labelOf(root).type.replace(/<.*>/, '');
    const { forward, back } = historyOf(memory.recording).linksOf(root);
    const item = partsOf(memory.valueOf(root)).find((part) => !forward.includes(part) && !back.includes(part));
    const isNamed = forward.length > 0 && item !== undefined && this.isShort(item) && !isPointer(memory.valueOf(item));
    return isNamed && this.value(item) !== '?' ? `${type} holding ${this.value(item)}` : type;
  }

  private isData(slot: SlotId): boolean {
    const value = this.memory.valueOf(slot);
    return value !== null && !isPointer(value) && (!isComposite(value) || this.text(slot) !== undefined);
  }
}

/** What changed since the step before, as in `makes a new Node, and sets size to 1`. Empty if nothing did. */
export function describeChanges(memory: MemoryReplayer, nullText?: string): string {
  const words = new Words(memory, nullText);
  const { values, statuses } = memory.changed();
  const objects = [...statuses].filter((slot) => memory.labelOf(slot).region === 'heap');
  const phrases = (
    [
      ['live', 'makes', 'a new'],
      ['freed', 'deletes', 'the'],
      ['leaked', 'loses the last pointer to', 'the'],
    ] as const
  ).flatMap(([status, verb, article]) => {
    const some = objects.filter((object) => memory.statusOf(object) === status);
    if (some.length > 1) return `${verb} ${countOf(some.length, 'object')}`;
    return some.map((object) => `${verb} ${article} ${words.object(object)}`);
  });
  const set = [...values].filter((slot) => {
    if (isComposite(memory.valueOf(slot)) || memory.statusOf(slot) !== 'live') return false;
    return !(
      statuses.has(memory.rootOf(slot)) &&
      (memory.labelOf(slot).region === 'heap' || words.value(slot) === '?')
    );
  });
  const [only] = set;
  if (set.length > 1)
    phrases.push(
      `sets ${someOf(
        set.map((slot) => words.name(slot)),
        4,
      )}`,
    );
  else if (only !== undefined) {
    const target = memory.targetOf(only);
    const result = target === undefined ? ` to ${words.value(only)}` : `, which now points to ${words.name(target)}`;
    phrases.push(`sets ${words.name(only)}${result}`);
  }
  for (const slot of values) {
    const value = memory.valueOf(slot);
    const isOld = memory.statusOf(slot) === 'live' && !statuses.has(memory.rootOf(slot));
    // A container that loses elements may have no value that is new.
    if (set.length === 0 && isOld && isComposite(value) && value.kind === 'array')
      phrases.push(`leaves ${words.name(slot)} with ${countOf(value.parts.length + (value.omitted ?? 0), 'element')}`);
  }
  const [from = 0, to = 0] = [memory.tick - 2, memory.tick - 1].map((step) => memory.recording.steps.output[step]);
  const printed = memory.recording.output.slice(from, to).replace(/\n$/, '');
  if (to > from) phrases.push(`prints ${printed === '' ? 'a newline' : quote(printed.replaceAll('\n', ' '), 40)}`);
  return phrases.length === 2 ? phrases.join(', and ') : joinWithAnd(phrases);
}

/** One sentence on what the line that just ran did, or else the step's remark. */
export function describeStep(memory: MemoryReplayer, nullText?: string): string {
  const { remark, tick, recording } = memory;
  if (remark) return remark.message;
  const [before = NONE, frame = NONE] = [tick - 2, tick - 1].map((step) => recording.steps.frame[step]);
  if (frame === NONE) return tick === 0 ? 'Nothing has run yet.' : 'No function is running.';
  const { name } = memory.labelOf(frame);
  const line = memory.previousPlace()?.line;
  if (before === NONE || line === undefined) return `${name} begins.`;
  // A frame's number is higher than that of any frame before it.
  if (frame > before) return `Line ${line} calls ${name}.`;
  const last = partsOf(memory.valueOf(frame)).at(-1) ?? GLOBALS;
  if (memory.labelOf(last).name === RESULT) {
    const words = new Words(memory, nullText);
    const target = memory.targetOf(last);
    if (target !== undefined) return `${name} returns a pointer to ${words.name(target)}.`;
    return `${name} returns${words.isShort(last) ? ` ${words.value(last)}` : ''}.`;
  }
  const changes = describeChanges(memory, nullText);
  if (frame === before) return `Line ${line} ${changes || 'changes nothing in memory'}.`;
  const callee = memory.labelOf(before).name;
  return `${callee} has returned to ${callee === name ? `the ${name} that called it` : name}.${changes && ` Line ${line} ${changes}.`}`;
}
