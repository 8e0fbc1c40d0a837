import { spellOrder } from '../../../searches/wording.ts';
import { someOf } from '../../../text/plain.ts';

/** As in `west, east, north, south (WENS)`. */
export function nameOrder(order: string): string {
  return `${spellOrder(order)} (${order})`;
}

/** What follows "neighbors tried", for all the orders that fit a trace. */
export function nameOrders(orders: readonly string[]): string {
  if (orders.length === 1) return nameOrder(orders[0] as string);
  return `in any of ${orders.length} orders, which all look the same in this maze (${someOf(orders, 12)})`;
}

/** A sentence to end a message with, space included, if one of the orders is the right one upside down. */
export function hintOnNorth(orders: readonly string[], right: string): string {
  const swapped = right.replace(/[NS]/g, (letter) => (letter === 'N' ? 'S' : 'N'));
  if (!orders.includes(swapped)) return '';
  const claim = orders.length === 1 ? 'North and south are swapped' : `In ${swapped}, north and south are swapped`;
  return ` ${claim}: north is y - 1, because rows are numbered from the top.`;
}
