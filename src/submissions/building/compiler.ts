import PRELUDE from './cpp/prelude.h?raw';

export type Files = Readonly<Record<string, string | Uint8Array>>;

/** What is used of `@yowasp/clang`. Node and the page each load it in their own way. */
export interface Llvm {
  readonly version: string;
  runLLVM(args: string[] | null, files: Files, options: object): unknown;
}

/** Somewhere to keep the precompiled header between processes. It may forget, but may not give other bytes. */
export interface HeaderStore {
  read(key: string): Promise<Uint8Array | undefined>;
  write(key: string, header: Uint8Array): Promise<void>;
}

/** What came of running one tool. */
export interface ToolResult {
  /** Undefined if the tool failed. */
  readonly output: Uint8Array | undefined;
  readonly stdout: string;
  readonly stderr: string;
}

export const MEMORY_BYTES = 256 * 2 ** 20;
const STACK_BYTES = 8 * 2 ** 20;

const words = (text: string): string[] => text.trim().split(/\s+/);

// Clang's driver would take a run of its own to work these out.
const CLANG = words('clang++ -cc1 -triple wasm32-unknown-wasip1 -disable-free -fvisibility=hidden -o output');
const LANGUAGE = words(`
  -resource-dir /usr -internal-isystem /usr/include/wasm32-wasip1/c++/v1 -internal-isystem /usr/include/c++/v1
  -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1
  -std=c++17 -fgnuc-version=4.2.1 -fcxx-exceptions -fexceptions -fignore-exceptions -fno-threadsafe-statics
  -fdelayed-template-parsing -fms-extensions -Wno-everything`);
const TO_IR = words(`
  -emit-llvm -include-pch prelude.pch -fno-validate-pch -debug-info-kind=line-tables-only -fdump-record-layouts
  -ferror-limit 1 -fno-caret-diagnostics -disable-llvm-passes -disable-llvm-verifier -mconstructor-aliases`);
const LINK = words(`
  wasm-ld -m wasm32 -o output -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-reactor.o --entry _initialize
  --import-undefined --allow-multiple-definition --strip-all --export=__heap_base
  --stack-first -z stack-size=${STACK_BYTES} --max-memory=${MEMORY_BYTES}`);
const LIBRARIES = words('-lc++ -lc++abi -lc /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a');

/** Clang and its linker. Each run sees the files that it is given and the standard library, and keeps nothing. */
export class Compiler {
  private constructor(
    private readonly llvm: Llvm,
    private readonly header: Uint8Array,
  ) {}

  static async create(llvm: Llvm, store?: HeaderStore): Promise<Compiler> {
    const args = [
      ...CLANG,
      ...LANGUAGE,
      ...words('-emit-pch -fpch-instantiate-templates -x c++-header nemo-prelude.h'),
    ];
    const key = [llvm.version, ...args, PRELUDE].join('\n');
    let header = await store?.read(key);
    if (header === undefined) {
      const { output, stderr } = await runTool(llvm, args, { 'nemo-prelude.h': PRELUDE });
      if (output === undefined) throw new Error(`The C++ compiler does not work: ${stderr}`);
      header = output;
      await store?.write(key, header);
    }
    return new Compiler(llvm, header);
  }

  /** C++ to LLVM's assembly language. The layout of each class goes to `stdout`. */
  translate(name: string, files: Files): Promise<ToolResult> {
    const all = { ...files, 'nemo-prelude.h': PRELUDE, 'prelude.pch': this.header };
    return runTool(this.llvm, [...CLANG, ...LANGUAGE, ...TO_IR, '-x', 'c++', name], all);
  }

  /** LLVM's assembly language to an object file. */
  assemble(ir: string): Promise<ToolResult> {
    return runTool(this.llvm, [...CLANG, ...words('-emit-obj -disable-llvm-verifier -x ir input')], { input: ir });
  }

  /** Object files to WebAssembly. Of two definitions the first counts, and a function with none becomes an import. */
  link(objects: readonly Uint8Array[]): Promise<ToolResult> {
    const files = Object.fromEntries(objects.map((object, i) => [`${i}.o`, object]));
    return runTool(this.llvm, [...LINK, ...Object.keys(files), ...LIBRARIES], files);
  }
}

async function runTool(llvm: Llvm, args: string[], files: Files): Promise<ToolResult> {
  const text = { stdout: '', stderr: '' };
  const collect = (stream: keyof typeof text) => {
    const decoder = new TextDecoder();
    return (bytes: Uint8Array | null): void => {
      if (bytes) text[stream] += decoder.decode(bytes, { stream: true });
    };
  };
  const options = { stdout: collect('stdout'), stderr: collect('stderr'), decodeASCII: false, fetchProgress() {} };
  await llvm.runLLVM(null, {}, options);
  try {
    const { output } = (await llvm.runLLVM(args, files, options)) as { output?: Uint8Array };
    return { output, ...text };
  } catch {
    // The tool found an error, or the code was too much for it. Either way, `stderr` has all there is to say.
    return { output: undefined, ...text };
  }
}
