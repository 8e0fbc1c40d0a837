import { InputError } from '../../../text/problem.ts';

/** The smallest WebAssembly program: `\0asm` and a version. */
const EMPTY_PROGRAM = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** @throws InputError */
export async function requireWebAssembly(): Promise<void> {
  try {
    await WebAssembly.compile(EMPTY_PROGRAM);
  } catch {
    throw new InputError(
      "Running code needs WebAssembly, which this browser or site refuses. A site’s Content-Security-Policy needs 'wasm-unsafe-eval' in script-src.",
    );
  }
}
