import { chooseLanguage } from '../languages/choose.ts';
import type { Language } from '../languages/program.ts';
import type { SourceFile } from '../languages/source.ts';

let js: Promise<Language> | undefined;

function loadJs(): Promise<Language> {
  js ??= compileQuickJs();
  return js;
}

async function compileQuickJs(): Promise<Language> {
  const [{ jsLanguage }, { default: url }] = await Promise.all([
    import('../languages/js/index.ts'),
    import('@jitl/quickjs-wasmfile-release-sync/wasm?url&inline'),
  ]);
  return jsLanguage(Buffer.from(url.slice(url.indexOf(',') + 1), 'base64'));
}

async function loadCpp(): Promise<Language> {
  const [{ cppLanguage }, { loadCompiler }] = await Promise.all([
    import('../languages/cpp/index.ts'),
    import('./compiler.ts'),
  ]);
  return cppLanguage(await loadCompiler());
}

/** @throws InputError if they are C++, and its compiler is not installed. */
export function loadLanguage(files: readonly SourceFile[]): Promise<Language> {
  return chooseLanguage(files, { cpp: loadCpp, js: loadJs });
}
