export { Heap } from '../../../collections/heap.ts';
export { Queue } from '../../../collections/queue.ts';
export { Stack } from '../../../collections/stack.ts';
