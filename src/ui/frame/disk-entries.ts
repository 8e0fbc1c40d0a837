// One interface for the several ways in which browsers provide files and folders.

/** A file or a folder. It can be read again and again, and then gives what is on the disk. */
export type DiskEntry = { readonly name: string; file(): Promise<File> } | DiskFolder;

export interface DiskFolder {
  readonly name: string;
  children(): Promise<DiskEntry[]>;
}

type Handle = FileSystemDirectoryHandle | FileSystemFileHandle;

const { showDirectoryPicker } = window as { showDirectoryPicker?(): Promise<FileSystemDirectoryHandle> };

/** Undefined in a browser without such a picker. It rejects if the user picks nothing. */
export const pickFolder =
  showDirectoryPicker && (async () => ofHandle(await showDirectoryPicker.call(window)) as DiskFolder);

export function ofFile(file: File): DiskEntry {
  return { name: file.name, file: async () => file };
}

/** Call it while the drop's event is being handled. */
export function droppedFolders({ items }: DataTransfer): DiskFolder[] {
  return [...items].flatMap((item: DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle | null> }) => {
    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return [];
    // In a page that is a file, Chrome can read a folder only through a handle.
    const handle = item.getAsFileSystemHandle?.().catch(() => null);
    const children = async (): Promise<DiskEntry[]> => {
      const known = await handle;
      return ((known ? ofHandle(known) : ofEntry(entry)) as DiskFolder).children();
    };
    return { name: entry.name, children };
  });
}

function ofHandle(handle: Handle): DiskEntry {
  if (handle.kind === 'file') return { name: handle.name, file: () => handle.getFile() };
  const children = async (): Promise<DiskEntry[]> => {
    const all: DiskEntry[] = [];
    for await (const child of handle.values()) all.push(ofHandle(child));
    return all;
  };
  return { name: handle.name, children };
}

function ofEntry(entry: FileSystemEntry): DiskEntry {
  const { name } = entry;
  if (entry.isFile)
    return { name, file: () => new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)) };
  const children = async (): Promise<DiskEntry[]> => {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const all: FileSystemEntry[] = [];
    // They come in batches, and an empty one is the end.
    for (let before = -1; all.length > before; ) {
      before = all.length;
      all.push(...(await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject))));
    }
    return all.map(ofEntry);
  };
  return { name, children };
}
