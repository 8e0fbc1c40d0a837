import type { Language } from '../../../languages/program.ts';
import { requireWebAssembly } from './web-assembly.ts';

let language: Language | undefined;

/** TypeScript and JavaScript. QuickJS is in the page itself, and is not read before this. @throws InputError */
export async function loadJs(): Promise<Language> {
  if (language) return language;
  await requireWebAssembly();
  const [{ jsLanguage }, { default: url }] = await Promise.all([
    import('../../../languages/js/index.ts'),
    import('@jitl/quickjs-wasmfile-release-sync/wasm?url&inline'),
  ]);
  // A Content-Security-Policy may forbid fetching even a data: address.
  const bytes = Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (character) => character.charCodeAt(0));
  language = await jsLanguage(bytes);
  return language;
}
