export { List } from './collections/list.ts';
export { Queue } from './collections/queue.ts';
export { Stack } from './collections/stack.ts';
