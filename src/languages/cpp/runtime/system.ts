import { Directory, File, type Inode, OpenFile, type WASI, wasi } from '@bjorn3/browser_wasi_shim';
import { hash } from '../../../grid/random.ts';
import type { StartOptions } from '../../program.ts';
import { UNSET_BYTE } from '../ir/sites.ts';
import { createSystem, Output } from '../toolchain/wasi.ts';
import type { Machine } from './machine.ts';
import type { StepCounter } from './step-counter.ts';

const NANOSECONDS_A_STEP = 100_000n;
/** The offset of the time to sleep in WASI's subscription, and the size of its event. */
const [TIMEOUT_AT, EVENT_BYTES] = [24, 32];
/** Printing this much counts as a step, so that no step takes long. */
const BYTES_A_STEP = 4;
const NEWLINE = 10;
const KEPT_OUTPUT_BYTES = 2 ** 20;
const MAX_WRITTEN_BYTES = 16 * 2 ** 20;

/** The operating system of a run. Its files are in memory, its clock goes by steps, and its random numbers never vary. */
export class System {
  readonly wasi: WASI;
  private readonly root = new Map<string, Inode>();
  /** What `readFile` gave for each path that was asked for. */
  private readonly given = new Map<string, Uint8Array | undefined>();
  private readonly printed = new Output(KEPT_OUTPUT_BYTES);
  private readonly decoder = new TextDecoder();
  private text = '';
  private unreadInput: Uint8Array = new Uint8Array();
  private writtenBytes = 0;
  private slept = 0n;

  constructor(
    private readonly machine: Machine,
    private readonly counter: StepCounter,
    private readonly options: StartOptions,
  ) {
    this.wasi = createSystem(['program'], this.root, (fd, memory, start, count) =>
      this.write(fd, memory.subarray(start, start + count)),
    );
    const { fd_read: read, path_open: open, path_filestat_get: stat } = this.wasi.wasiImport;
    const withFile =
      (call: typeof open) =>
      (fd: number, flags: number, path: number, length: number, ...rest: unknown[]) => {
        this.load(machine.blocks.text(path, length));
        return call?.(fd, flags, path, length, ...rest);
      };
    Object.assign(this.wasi.wasiImport, {
      path_open: withFile(open),
      path_filestat_get: withFile(stat),
      fd_read: (fd: number, pieces: number, count: number, result: number) => {
        if (fd === 0) this.offerInput();
        const status = read?.(fd, pieces, count, result);
        machine.inputs += machine.blocks.word(result);
        return status;
      },
      clock_time_get: (_clock: number, _precision: bigint, result: number) => {
        machine.inputs++;
        machine.blocks.view.setBigUint64(
          result,
          this.slept + BigInt(Math.floor(counter.steps)) * NANOSECONDS_A_STEP,
          true,
        );
        return 0;
      },
      poll_oneoff: (subscription: number, event: number, _count: number, result: number) => {
        const { view, bytes } = machine.blocks;
        this.slept += view.getBigUint64(subscription + TIMEOUT_AT, true);
        bytes.fill(0, event, event + EVENT_BYTES);
        view.setUint32(result, 1, true);
        return 0;
      },
      random_get: (start: number, count: number) => {
        for (let at = start; at < start + count; at++) machine.blocks.bytes[at] = hash(0, machine.inputs++);
        return 0;
      },
    });
  }

  get output(): string {
    if (this.text.length < KEPT_OUTPUT_BYTES && !this.printed.isEmpty)
      this.text += this.decoder.decode(this.printed.take(), { stream: true });
    return this.text;
  }

  writtenFiles(): Map<string, Uint8Array> {
    const filesIn = (folder: ReadonlyMap<string, Inode>, prefix: string): [string, Uint8Array][] =>
      [...folder].flatMap(([name, inode]) => {
        if (inode instanceof Directory) return filesIn(inode.contents, `${prefix}${name}/`);
        const [{ data }, given] = [inode as File, this.given.get(prefix + name)];
        return given?.length === data.length && given.every((byte, i) => byte === data[i])
          ? []
          : [[prefix + name, data]];
      });
    return new Map(filesIn(this.root, ''));
  }

  private write(fd: number, bytes: Uint8Array): number {
    const { machine } = this;
    this.counter.spend(1 + bytes.length / BYTES_A_STEP);
    if (fd <= 2) {
      machine.printedBytes += bytes.length;
      this.printed.append(bytes, 0, bytes.length);
      this.options.onOutput?.(bytes, fd === 2);
      return 0;
    }
    machine.inputs++;
    this.noteBytes(bytes);
    this.writtenBytes += bytes.length;
    if (this.writtenBytes > MAX_WRITTEN_BYTES)
      throw machine.error('memory', `writes more than the limit of ${MAX_WRITTEN_BYTES / 2 ** 20} MB to files`);
    return this.wasi.fds[fd]?.fd_write(bytes).ret ?? wasi.ERRNO_BADF;
  }

  /** Standard input is a file that is replaced by the next line whenever it has been read to its end, as a terminal's is. */
  private offerInput(): void {
    const input = this.wasi.fds[0] as OpenFile;
    if (input.file_pos < input.file.size) return;
    if (this.unreadInput.length === 0)
      this.unreadInput = this.noteBytes(this.options.readInput?.() ?? new Uint8Array());
    const length = this.unreadInput.indexOf(NEWLINE) + 1 || this.unreadInput.length;
    this.wasi.fds[0] = new OpenFile(new File(this.unreadInput.subarray(0, length)));
    this.unreadInput = this.unreadInput.subarray(length);
  }

  /** A file is asked for when the program first names it. */
  private load(given: string): void {
    const names = given.split('/').filter((name) => name !== '.' && name !== '');
    const path = names.join('/');
    if (this.given.has(path)) return;
    const data = this.options.readFile?.(path);
    this.given.set(path, data);
    if (data === undefined) return;
    const folder = names.slice(0, -1).reduce((parent, name) => {
      if (!parent.has(name)) parent.set(name, new Directory([]));
      return (parent.get(name) as Directory).contents;
    }, this.root);
    folder.set(names.at(-1) as string, new File(this.noteBytes(data).slice()));
  }

  /** A character that is read from here may really be the byte that stands for "never set". */
  private noteBytes(bytes: Uint8Array): Uint8Array {
    if (bytes.includes(UNSET_BYTE))
      for (const pattern of [UNSET_BYTE, UNSET_BYTE * 0x101, (UNSET_BYTE * 0x1010101) | 0])
        this.machine.realPatterns.add(pattern);
    return bytes;
  }
}
