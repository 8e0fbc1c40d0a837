import COMMON from './common.h?raw';
import PRELUDE from './prelude.h?raw';
import RUNTIME from './runtime.cpp?raw';
import { type ClangPackage, type Files, Toolchain, type ToolResult } from './toolchain.ts';

/** Somewhere to keep the precompiled header and runtime between processes. It may forget, but may not give other bytes. */
export interface HeaderStore {
  read(key: string): Promise<Uint8Array | undefined>;
  write(key: string, header: Uint8Array): Promise<void>;
}

export const MEMORY_BYTES = 256 * 2 ** 20;
/** The program's own stack is at the bottom of its memory, above a table that `blocks.ts` keeps for runtime.cpp. */
export const TABLE_BYTES = 2 ** 20;
export const STACK_BYTES = 9 * 2 ** 20;

/** Deeper ones would exhaust the compiler's own stack. */
const MAX_TEMPLATE_DEPTH = 128;

const words = (text: string): string[] => text.trim().split(/\s+/);

// Clang's driver would take a run of its own to work these out.
const CLANG = words('clang++ -cc1 -triple wasm32-unknown-wasip1 -disable-free -fvisibility=hidden -o -');
const BOTH_LANGUAGES = words(`
  -resource-dir /usr -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1 -fgnuc-version=4.2.1
  -fms-extensions -Wno-everything -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL`);
const CPP = [
  ...words(`
    -internal-isystem /usr/include/c++/v1 -std=gnu++20 -fcxx-exceptions -fexceptions -fno-threadsafe-statics
    -ftemplate-depth=${MAX_TEMPLATE_DEPTH}`),
  ...BOTH_LANGUAGES,
];
const WITH_PRELUDE = words('-include-pch nemo-prelude.pch -fno-validate-pch -x c++');
const TO_HEADER = words('-emit-pch -fpch-instantiate-templates -x c++-header nemo-prelude.h');
const TO_RUNTIME = [
  ...words(
    `-emit-obj -O2 -DTABLE_BYTES=${TABLE_BYTES} -DSTACK_BYTES=${STACK_BYTES} -fno-builtin-malloc -fno-builtin-calloc -fignore-exceptions`,
  ),
  ...WITH_PRELUDE,
];
// Without the sanitizer itself, its flag only marks where each scope begins and ends.
const TO_IR = words(`
  -emit-llvm -debug-info-kind=limited -fsanitize-address-use-after-scope -disable-llvm-passes -disable-llvm-verifier
  -mconstructor-aliases -ferror-limit 100 -fno-caret-diagnostics -Werror=shift-count-overflow`);
const TO_OBJECT = words('-emit-obj -disable-llvm-verifier -x ir');
const EXPORTS = words(
  '__heap_base __stack_pointer __THREW__ nemo_site nemo_fuel nemo_isObserved nemo_match nemo_messageOf exit',
);
const LINK = words(`
  wasm-ld -m wasm32 -o - -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-reactor.o --entry _initialize
  --import-undefined --warn-unresolved-symbols --allow-multiple-definition --strip-debug --export-table
  --wrap=fflush --wrap=pthread_create --stack-first -z stack-size=${STACK_BYTES} --max-memory=${MEMORY_BYTES}`);
const LIBRARIES = words(`
  -lc++ -lc++abi -lc-printscan-long-double -lc -lwasi-emulated-process-clocks -lwasi-emulated-signal
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a`);

export interface Dialect {
  /** Whether anything is caught. If not, a `throw` ends the program at once, and calls cost less. */
  catchesExceptions: boolean;
  /** Whether templates are parsed last and only if they are used, as Visual Studio does. */
  parsesTemplatesLate: boolean;
  /** Whether C has `bool` without a header, and no longer the old ways to declare functions. */
  isC23: boolean;
  /** Whether C may call a function that is not declared. It is an error at first, so that one that we know gets its type. */
  allowsUndeclared: boolean;
}

/** The three steps from C or C++ to WebAssembly. What a step makes is its `stdout`. */
export class Compiler {
  private constructor(
    private readonly tools: Toolchain,
    private readonly prelude: Files,
    private readonly runtime: Uint8Array,
  ) {}

  static async create(clang: ClangPackage, store?: HeaderStore): Promise<Compiler> {
    const tools = new Toolchain(clang);
    const make = async (args: readonly string[], files: Files): Promise<Uint8Array> => {
      const key = [clang.version, ...CPP, ...args, COMMON, PRELUDE, files['runtime.cpp']].join('\n');
      const kept = await store?.read(key);
      if (kept) return kept;
      const { ok, stdout, stderr } = await tools.run([...CLANG, ...CPP, ...args], files);
      if (!ok) throw new Error(`The C++ compiler does not work: ${stderr}`);
      await store?.write(key, stdout);
      return stdout;
    };
    const source = { 'nemo-prelude.h': PRELUDE, 'nemo-common.h': COMMON };
    const prelude = { ...source, 'nemo-prelude.pch': await make(TO_HEADER, source) };
    return new Compiler(
      tools,
      prelude,
      await make([...TO_RUNTIME, 'runtime.cpp'], { ...prelude, 'runtime.cpp': RUNTIME }),
    );
  }

  /** C or C++, as the name's ending says, to LLVM's assembly language, which is called IR. */
  translate(name: string, files: Files, dialect: Dialect): Promise<ToolResult> {
    const cpp = [
      ...CPP,
      ...(dialect.catchesExceptions ? [] : ['-fignore-exceptions']),
      ...(dialect.parsesTemplatesLate ? ['-fdelayed-template-parsing'] : []),
      ...WITH_PRELUDE,
    ];
    const c = [
      ...BOTH_LANGUAGES,
      dialect.isC23 ? '-std=gnu23' : '-std=gnu17',
      ...(dialect.allowsUndeclared ? [] : ['-Werror=implicit-function-declaration']),
      ...words('-include nemo-common.h -x c'),
    ];
    return this.tools.run([...CLANG, ...(name.endsWith('.c') ? c : cpp), ...TO_IR, name], {
      ...files,
      ...this.prelude,
    });
  }

  /** IR to an object file. */
  assemble(ir: string, { catchesExceptions }: Dialect): Promise<ToolResult> {
    const flags = catchesExceptions ? ['-mllvm', '-enable-emscripten-cxx-exceptions'] : [];
    return this.tools.run([...CLANG, ...flags, ...TO_OBJECT, 'input'], { input: ir });
  }

  /** Object files to WebAssembly. Of two definitions the first counts, and a function with none becomes an import. */
  link(objects: readonly Uint8Array[], exports: readonly string[]): Promise<ToolResult> {
    const files = Object.fromEntries([...objects, this.runtime].map((object, i) => [`${i}.o`, object]));
    const exported = [...EXPORTS, ...exports].map((name) => `--export=${name}`);
    return this.tools.run([...LINK, ...exported, ...Object.keys(files), ...LIBRARIES], files);
  }
}
