import type { RunError } from '../../run-error.ts';
import { type Origin, uncaughtError } from './errors.ts';
import { type Address, Tag } from './heap.ts';
import type { Machine } from './machine.ts';
import type { QuickJs } from './quickjs.ts';

/** Several exceptions can be under way at once, in rejected promises. Beyond these, the oldest lose their lines. */
const MAX_ORIGINS = 100;

/** Knows where each exception began, and which rejected promises nothing handles. */
export class Exceptions {
  /** By the value that was thrown. The handle keeps that alive, so that no later one gets its address. */
  private readonly origins = new Map<string, { readonly origin: Origin; readonly handle: Address | undefined }>();
  /** By the address of the promise. */
  private readonly unhandled = new Map<Address, RunError>();

  constructor(
    private readonly machine: Machine,
    private readonly engine: QuickJs,
  ) {}

  get firstUnhandled(): RunError | undefined {
    return this.unhandled.values().next().value;
  }

  originOf(value: Address): Origin | undefined {
    return this.origins.get(this.identityOf(value))?.origin;
  }

  /** This value is thrown on the line that is running. */
  begin(value: Address, isOnPurpose: boolean): Origin {
    const { machine, engine, origins } = this;
    const origin = { frames: [...machine.frames], calls: machine.calls(), site: machine.site, isOnPurpose };
    for (const frame of origin.frames) frame.freeze();
    this.end(value);
    const object = machine.heap.objectAt(value);
    origins.set(this.identityOf(value), { origin, handle: object ? engine.newValue(Tag.object, object) : undefined });
    if (origins.size > MAX_ORIGINS) this.forget(origins.keys().next().value as string);
    return origin;
  }

  end(value: Address): void {
    this.forget(this.identityOf(value));
  }

  /** A promise is rejected that has no handler so far. */
  reject(promise: Address, reason: Address): void {
    const origin = this.originOf(reason) ?? this.begin(reason, true);
    this.machine.heap.keep(promise);
    this.unhandled.set(promise, uncaughtError(this.machine, reason, origin));
  }

  /** A rejected promise gets its first handler. */
  handle(promise: Address): void {
    if (this.unhandled.delete(promise)) this.machine.heap.unkeep(promise);
  }

  private forget(identity: string): void {
    const handle = this.origins.get(identity)?.handle;
    this.origins.delete(identity);
    if (handle !== undefined) this.engine.release(handle);
  }

  private identityOf(value: Address): string {
    const { heap } = this.machine;
    return `${heap.tagAt(value)} ${heap.tagAt(value) === Tag.undefined ? 0 : heap.word(value)}`;
  }
}
