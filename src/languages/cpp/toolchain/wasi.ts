import { ConsoleStdout, File, type Inode, OpenFile, PreopenDirectory, WASI } from '@bjorn3/browser_wasi_shim';

/** A growing run of bytes that keeps only its beginning past a limit. */
export class Output {
  private buffer = new Uint8Array(1024);
  private length = 0;

  constructor(private readonly limit = Number.POSITIVE_INFINITY) {}

  append(source: Uint8Array, start: number, count: number): void {
    const end = Math.min(this.length + count, this.limit);
    if (end > this.buffer.length) {
      const larger = new Uint8Array(2 * end);
      larger.set(this.buffer);
      this.buffer = larger;
    }
    // Most writes are a word or two, for which a loop is faster than a view.
    for (let from = start; this.length < end; ) this.buffer[this.length++] = source[from++] as number;
  }

  get isEmpty(): boolean {
    return this.length === 0;
  }

  /** What was appended since the last time. */
  take(): Uint8Array {
    const bytes = this.buffer.slice(0, this.length);
    this.length = 0;
    return bytes;
  }
}

/** Takes what a program writes to standard output (1), standard error (2) or a file. It may give an error's number. */
export type Writer = (fd: number, memory: Uint8Array, start: number, count: number) => unknown;

/** All that a program sees of an operating system: these files in memory, an empty input, and two outputs. */
export function createSystem(args: string[], root: Map<string, Inode>, write: Writer): WASI {
  const silent = (): ConsoleStdout => new ConsoleStdout(() => {});
  const fds = [new OpenFile(new File([])), silent(), silent(), new PreopenDirectory('/', root)];
  const system = new WASI(args, [], fds, { debug: false });

  let [bytes, words] = [new Uint8Array(), new Uint32Array()];
  // Clang prints without a buffer, in hundreds of thousands of pieces, which the shim is too slow for.
  system.wasiImport.fd_write = (fd: number, pieces: number, count: number, written: number): number => {
    if (bytes.length === 0) {
      // The views are emptied whenever the memory grows.
      bytes = new Uint8Array(system.inst.exports.memory.buffer);
      words = new Uint32Array(bytes.buffer);
    }
    let total = 0;
    for (let at = pieces / 4; at < pieces / 4 + 2 * count; at += 2) {
      const error = write(fd, bytes, words[at] as number, words[at + 1] as number);
      if (error) return Number(error);
      total += words[at + 1] as number;
    }
    words[written / 4] = total;
    return 0;
  };
  return system;
}
