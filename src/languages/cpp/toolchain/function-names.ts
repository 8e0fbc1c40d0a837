/** The symbol of each function that a module imports, with its name as the linker has demangled it. */
export function importedFunctions(module: WebAssembly.Module): Map<string, string> {
  const imports = WebAssembly.Module.imports(module).filter(({ kind }) => kind === 'function');
  const bytes = new Uint8Array(WebAssembly.Module.customSections(module, 'name')[0] ?? new ArrayBuffer(0));
  let at = 0;
  /** In LEB128: seven bits a byte, the lowest first. */
  const number = (): number => {
    const byte = bytes[at++] ?? 0;
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * number();
  };
  const text = (length = number()): string => {
    at += length;
    return new TextDecoder().decode(bytes.subarray(at - length, at));
  };
  // Subsection 1 has the names of the functions, and imports come first.
  while (at < bytes.length && number() !== 1) text();
  const [, count] = [number(), number()];
  const names = new Map(Array.from({ length: Math.min(count, imports.length) }, () => [number(), text()]));
  return new Map(imports.map(({ name }, index) => [name, names.get(index) ?? name]));
}
