import PRELUDE from './cpp/prelude.h?raw';
import { type ClangPackage, type Files, Toolchain, type ToolResult } from './toolchain.ts';

/** Somewhere to keep the precompiled header between processes. It may forget, but may not give other bytes. */
export interface HeaderStore {
  read(key: string): Promise<Uint8Array | undefined>;
  write(key: string, header: Uint8Array): Promise<void>;
}

export const MEMORY_BYTES = 256 * 2 ** 20;
/** Twice what Windows gives. More would slow the start of each of the many runs. */
export const STACK_BYTES = 2 * 2 ** 20;

const words = (text: string): string[] => text.trim().split(/\s+/);

// Clang's driver would take a run of its own to work these out.
const CLANG = words('clang++ -cc1 -triple wasm32-unknown-wasip1 -disable-free -fvisibility=hidden -o -');
const LANGUAGE = words(`
  -resource-dir /usr -internal-isystem /usr/include/wasm32-wasip1/c++/v1 -internal-isystem /usr/include/c++/v1
  -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1
  -std=c++17 -fgnuc-version=4.2.1 -fcxx-exceptions -fexceptions -fignore-exceptions -fno-threadsafe-statics
  -fms-extensions -Wno-everything`);
const LATE_TEMPLATES = '-fdelayed-template-parsing';
const TO_HEADER = words('-emit-pch -fpch-instantiate-templates -x c++-header nemo-prelude.h');
const TO_IR = words(`
  -emit-llvm -include-pch nemo-prelude.pch -fno-validate-pch -debug-info-kind=line-tables-only -fdump-record-layouts
  -ferror-limit 1 -fno-caret-diagnostics -disable-llvm-passes -disable-llvm-verifier -mconstructor-aliases -x c++`);
const TO_OBJECT = words('-emit-obj -disable-llvm-verifier -x ir');
const LINK = words(`
  wasm-ld -m wasm32 -o - -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-reactor.o --entry _initialize
  --import-undefined --allow-multiple-definition --strip-all --export=__heap_base --export=__stack_pointer
  --stack-first -z stack-size=${STACK_BYTES} --max-memory=${MEMORY_BYTES}`);
const LIBRARIES = words('-lc++ -lc++abi -lc /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a');

/** The three steps from C++ to WebAssembly. What a step makes is its `stdout`. */
export class Compiler {
  private constructor(
    private readonly tools: Toolchain,
    private readonly header: Uint8Array,
  ) {}

  static async create(clang: ClangPackage, store?: HeaderStore): Promise<Compiler> {
    const tools = new Toolchain(clang);
    const args = [...CLANG, ...LANGUAGE, LATE_TEMPLATES, ...TO_HEADER];
    const key = [clang.version, ...args, PRELUDE].join('\n');
    let header = await store?.read(key);
    if (header === undefined) {
      const { ok, stdout, stderr } = await tools.run(args, { 'nemo-prelude.h': PRELUDE });
      if (!ok) throw new Error(`The C++ compiler does not work: ${stderr}`);
      header = stdout;
      await store?.write(key, header);
    }
    return new Compiler(tools, header);
  }

  /**
   * C++ to the layout of each class, followed by LLVM's assembly language, which is called IR.
   * @param isEager whether to parse templates where they stand. Otherwise they are parsed last, and only if used.
   */
  translate(name: string, files: Files, isEager = false): Promise<ToolResult> {
    const all = { ...files, 'nemo-prelude.h': PRELUDE, 'nemo-prelude.pch': this.header };
    return this.tools.run([...CLANG, ...LANGUAGE, ...(isEager ? [] : [LATE_TEMPLATES]), ...TO_IR, name], all);
  }

  /** IR to an object file. */
  assemble(ir: string): Promise<ToolResult> {
    return this.tools.run([...CLANG, ...TO_OBJECT, 'input'], { input: ir });
  }

  /** Object files to WebAssembly. Of two definitions the first counts, and a function with none becomes an import. */
  link(objects: readonly Uint8Array[]): Promise<ToolResult> {
    const files = Object.fromEntries(objects.map((object, i) => [`${i}.o`, object]));
    return this.tools.run([...LINK, ...Object.keys(files), ...LIBRARIES], files);
  }
}
