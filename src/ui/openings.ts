// Files that were picked or dropped take a while to reach their tab and to be read there.
const underWay = new Set<Promise<unknown>>();
let failures = 0;

/** Counts the work as an opening until it ends, and gives its result. */
export async function trackOpening<T>(work: Promise<T>): Promise<T> {
  underWay.add(work);
  try {
    return await work;
  } catch (error) {
    failures++;
    throw error;
  } finally {
    underWay.delete(work);
  }
}

/** Waits until no files are being opened. False if some could not be. */
export async function openingsSucceed(): Promise<boolean> {
  const before = failures;
  while (underWay.size > 0) await Promise.allSettled(underWay);
  return failures === before;
}
