import { Directory, File, type Inode } from '@bjorn3/browser_wasi_shim';
import { parseTar } from 'nanotar';
import { trapOf } from './traps.ts';
import { createSystem, Output } from './wasi.ts';

/** The two files of `@yowasp/clang` that are used. Node and the page each get them in their own way. */
export interface ClangPackage {
  readonly version: string;
  /** `gen/llvm.core.wasm`: every tool in one program. */
  readonly program: WebAssembly.Module;
  /** `gen/llvm-resources.tar`: the standard library. */
  readonly resources: Uint8Array;
}

export type Files = Readonly<Record<string, string | Uint8Array>>;

export interface ToolResult {
  readonly ok: boolean;
  readonly stdout: Uint8Array;
  readonly stderr: string;
}

/**
 * Runs Clang and its linker. The package's own runner copies a whole file on each write to it, which takes 13 s
 * for one translation where this takes a fraction of one.
 */
export class Toolchain {
  private readonly program: WebAssembly.Module;
  private readonly usr = new Directory([]);

  constructor({ program, resources }: ClangPackage) {
    this.program = program;
    const folders = new Map([['', this.usr]]);
    for (const { name, type, data = new Uint8Array() } of parseTar(resources)) {
      const path = name.split('/').filter((part) => part !== '');
      const entry = type === 'directory' ? new Directory([]) : readOnlyFile(data);
      if (entry instanceof Directory) folders.set(path.join('/'), entry);
      folders.get(path.slice(0, -1).join('/'))?.contents.set(path.at(-1) ?? '', entry);
    }
  }

  /** The tool sees `files` and the standard library, and nothing of it is kept. */
  async run(args: readonly string[], files: Files): Promise<ToolResult> {
    const root = new Map<string, Inode>(Object.entries(files).map(([name, data]) => [name, readOnlyFile(data)]));
    root.set('usr', this.usr);
    const [stdout, stderr] = [new Output(), new Output(2 ** 20)];
    const system = createSystem(['llvm', ...args], root, (fd, memory, start, count) =>
      (fd === 1 ? stdout : stderr).append(memory, start, count),
    );
    const instance = await WebAssembly.instantiate(this.program, { wasi_snapshot_preview1: system.wasiImport });
    let ok = false;
    try {
      ok = system.start(instance as Parameters<typeof system.start>[0] & WebAssembly.Instance) === 0;
    } catch (error) {
      // Code that is nested deeply enough exhausts the tool's stack or memory.
      if (trapOf(error) === undefined) throw error;
    }
    return { ok, stdout: stdout.take(), stderr: new TextDecoder().decode(stderr.take()) };
  }
}

function readOnlyFile(data: string | Uint8Array): File {
  const file = new File([], { readonly: true });
  // The constructor would copy the bytes.
  file.data = typeof data === 'string' ? new TextEncoder().encode(data) : data;
  return file;
}
