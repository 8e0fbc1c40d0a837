// A page carries the compiler as text: each file gzipped, in base64, and cut into pieces.

/** The files of `@yowasp/clang` that are used: the tools, and the standard library. */
export const COMPILER_FILES = ['llvm.core.wasm', 'llvm-resources.tar'] as const;
export type CompilerFile = (typeof COMPILER_FILES)[number];

/** Where a server has them, from the page's own address. */
export const COMPILER_FOLDER = 'compiler/';
/** Names the file that an element holds a piece of. */
export const PIECE_ATTRIBUTE = 'data-compiler';

/** In characters. No piece is so large that reading it holds up the page. */
const PIECE = 2 ** 20;
/** A multiple of 3, so that these stretches of base64 can be joined. */
const BYTES_AT_ONCE = 3 * 2 ** 13;

export async function packFile(file: Blob): Promise<string> {
  const bytes = await through(file.stream(), new CompressionStream('gzip'));
  const parts: string[] = [];
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE) {
    parts.push(btoa(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + BYTES_AT_ONCE))));
  }
  return parts.join('');
}

export function unpackFile(packed: string): Promise<Uint8Array<ArrayBuffer>> {
  const characters = atob(packed);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  // Not through a Blob, which WebKit's workers cannot read in a page that is a file.
  return through(new Response(bytes).body as ReadableStream, new DecompressionStream('gzip'));
}

/** The HTML that carries the compiler. `packed` gives a file as `packFile` does. */
export async function compilerElements(packed: (name: CompilerFile) => Promise<string>): Promise<Blob> {
  const lines = [
    '<!-- Clang, LLD and libc++ of the LLVM project, under the Apache License 2.0 with LLVM Exceptions -->\n',
  ];
  for (const name of COMPILER_FILES) {
    const text = await packed(name);
    for (let at = 0; at < text.length; at += PIECE) {
      lines.push(`<script type="text/plain" ${PIECE_ATTRIBUTE}="${name}">${text.slice(at, at + PIECE)}</script>\n`);
    }
  }
  return new Blob(lines);
}

async function through(
  bytes: ReadableStream,
  stream: CompressionStream | DecompressionStream,
): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await new Response(bytes.pipeThrough(stream)).arrayBuffer());
}
