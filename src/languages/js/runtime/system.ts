// All that a program can reach outside itself. `library/` makes Node's functions out of these few.
import type { StartOptions } from '../../program.ts';
import type { Machine } from './machine.ts';
import type { StepCounter } from './step-counter.ts';

const BYTES_A_STEP = 4;
const KEPT_OUTPUT = 2 ** 20;
const MAX_WRITTEN_BYTES = 16 * 2 ** 20;
/** Time is counted in steps, so that every run is the same. */
export const START_TIME = Date.UTC(2025, 0, 1);
const STEPS_A_MILLISECOND = 1000;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export class System {
  output = '';
  /** Whether `output` has standard error too, as a terminal does. What a tested method prints is judged without it. */
  keepsErrors = false;
  readonly written = new Map<string, Uint8Array>();
  private readonly input = new TextDecoder();
  private writtenBytes = 0;
  private slept = 0;

  constructor(
    private readonly machine: Machine,
    private readonly counter: StepCounter,
    private readonly options: StartOptions,
  ) {}

  get now(): number {
    return START_TIME + this.slept + this.counter.steps / STEPS_A_MILLISECOND;
  }

  /** Gives a text, or nothing if there is none. @throws RunError */
  answer(request: string, first: string, second: string): string | undefined {
    const { machine, options } = this;
    this.counter.spend(1 + Math.floor((first.length + second.length) / BYTES_A_STEP));
    const path = (): string => first.replaceAll('\\', '/').replace(/^(\.?\/)+/, '');
    switch (request) {
      case 'print':
      case 'printError':
        if ((request === 'print' || this.keepsErrors) && this.output.length < KEPT_OUTPUT) this.output += first;
        options.onOutput?.(encoder.encode(first), request === 'printError');
        return undefined;
      case 'readInput': {
        const bytes = options.readInput?.();
        return bytes?.length ? this.input.decode(bytes, { stream: true }) : undefined;
      }
      case 'readFile': {
        const isOutside = path().split('/').includes('..');
        const bytes = this.written.get(path()) ?? (isOutside ? undefined : options.readFile?.(path()));
        return bytes && decoder.decode(bytes);
      }
      case 'writeFile':
      case 'appendFile': {
        const bytes = encoder.encode(
          (request === 'appendFile' ? (this.answer('readFile', first, '') ?? '') : '') + second,
        );
        this.writtenBytes += bytes.length - (this.written.get(path())?.length ?? -first.length);
        if (this.writtenBytes > MAX_WRITTEN_BYTES)
          throw machine.error('memory', `writes more than the limit of ${MAX_WRITTEN_BYTES / 2 ** 20} MB to files`);
        this.written.set(path(), bytes);
        return undefined;
      }
      case 'sleep':
        this.slept += Number(first) || 0;
        return undefined;
      default:
        throw machine.error('exit', 'ends the program by calling process.exit', { status: Number(first) || 0 });
    }
  }
}
