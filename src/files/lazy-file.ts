/** Something that was handed in, from a disk, a zip or a drop. It is read only if it turns out to be needed. */
export interface LazyFile {
  /** With `/` between folders. A zip that has been opened counts as a folder. An empty folder ends in `/`. */
  readonly path: string;
  /** In bytes, unpacked. */
  readonly size: number;
  /** @throws InputError that says why it cannot be read. */
  read(): Promise<Uint8Array>;
  /** Set if it is known not to be usable, as in `It is a link`. */
  readonly obstacle?: string;
}

export function fileOfText(path: string, text: string): LazyFile {
  const bytes = new TextEncoder().encode(text);
  return { path, size: bytes.length, read: async () => bytes };
}

/** Stands for what cannot be used, so that a note can tell of it, or for an empty folder. */
export function placeholder(path: string, obstacle?: string): LazyFile {
  return { path, size: 0, read: async () => new Uint8Array(), obstacle };
}
