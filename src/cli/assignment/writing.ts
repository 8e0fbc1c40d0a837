import { FileError } from '../input.ts';

const REASONS: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EBUSY: 'another program has it open',
  EEXIST: 'a file with that name already exists',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is a file',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your disk quota is used up',
  EFBIG: 'the file is larger than the system allows',
  EROFS: 'the disk is read-only',
};

/** Does something to `path`, and turns what the system throws into a message. */
export async function writing<T>(path: string, action: () => Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** What to throw in place of the system's error. */
export function cannotWrite(path: string, error: unknown, outcome = ''): unknown {
  const { code } = error as NodeJS.ErrnoException;
  return code === undefined ? error : new FileError(path, `Cannot write here: ${REASONS[code] ?? code}.${outcome}`);
}
