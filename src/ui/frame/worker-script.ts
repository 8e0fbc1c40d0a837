/** The element in which the built page has its worker's script. */
export const WORKER_SCRIPT = '#worker-script';

let blobAddress: string | undefined;

/** @param served where the development server has the script, as a module */
export function newWorker(served: string): Worker {
  const element = document.querySelector(WORKER_SCRIPT);
  if (!element) return new Worker(served, { type: 'module' });
  blobAddress ??= URL.createObjectURL(new Blob([JSON.parse(element.textContent)], { type: 'text/javascript' }));
  return new Worker(blobAddress);
}
