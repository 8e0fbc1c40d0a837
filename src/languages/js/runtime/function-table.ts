// QuickJS calls its rejection tracker through a function pointer, which in WebAssembly is an index into a table.
// This build neither exports that table nor has a way to set the tracker, so both are added here.

/** The export `w`, which nothing here calls, is at this offset in the file. */
const UNUSED_EXPORT = 2329;
/** "The first table", in as many bytes as the function that it replaces. */
const FIRST_TABLE = [1, 0x80, 0];

/** @param bytes the file `@jitl/quickjs-wasmfile-release-sync/wasm`, which this changes */
export function compileQuickJs(bytes: Uint8Array<ArrayBuffer>): Promise<WebAssembly.Module> {
  bytes.set(FIRST_TABLE, UNUSED_EXPORT);
  return WebAssembly.compile(bytes);
}

/** A value comes as its 64 bits. */
type Tracker = (context: number, promise: bigint, reason: bigint, isHandled: number) => void;

const [I32, I64] = [0x7f, 0x7e];
const NAME = [1, 'f'.charCodeAt(0)];
const section = (id: number, entry: number[]): number[] => [id, entry.length + 1, 1, ...entry];
/** A table takes only WebAssembly's own functions. This module imports a tracker, and exports it as one. */
const ADAPTER = Uint8Array.from([
  ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
  ...section(1, [0x60, 5, I32, I64, I64, I32, I32, 0]),
  ...section(2, [...NAME, ...NAME, 0, 0]),
  ...section(7, [...NAME, 0, 0]),
]);
let adapter: WebAssembly.Module | undefined;

/** Returns a function pointer to the tracker. */
export function addTracker(exports: WebAssembly.Exports, tracker: Tracker): number {
  adapter ??= new WebAssembly.Module(ADAPTER);
  const table = exports.w as WebAssembly.Table;
  const index = table.grow(1);
  table.set(index, new WebAssembly.Instance(adapter, { f: { f: tracker } }).exports.f);
  return index;
}
