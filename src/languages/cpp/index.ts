// C and C++: Clang turns the code into WebAssembly that reports what it does, and each run checks those reports.
export { cppLanguage } from './build.ts';
export { hasMain } from './source/units.ts';
export { Compiler, type HeaderStore } from './toolchain/compiler.ts';
export type { ClangPackage } from './toolchain/toolchain.ts';
