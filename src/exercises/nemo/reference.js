// A list, stack or queue that is known to work, to tell a bug in the search from a bug in what it uses.
// Each name that begins with NEMO_ stands for one of the student's, or for a fact about their class.

function NEMO_CLASS() {
  const items = [];
  const put = (index, item) => void items.splice(Math.max(index, 0), 0, item);
  const has = (index) => index >= 0 && index < items.length;
  const drop = (index) => has(index) && items.splice(index, 1).length > 0;
  const itemAt = (index) => {
    if (!has(index)) throw new RangeError('There is no such item.');
    return items[index];
  };
  const take = (index, returnsItem) => (returnsItem ? items.splice(index, 1)[0] : drop(index));

  // A stack may extend the list, so these go on the object that `new` has made.
  return Object.assign(new.target ? this : {}, {
    NEMO_isEmpty: () => items.length === 0,
    NEMO_size: () => items.length,
    NEMO_print: () => console.log(items.join(' ')),
    NEMO_push: (item) => put(NEMO_IS_STACK ? 0 : items.length, item),
    NEMO_peek: () => itemAt(0),
    NEMO_pop: () => take(0, NEMO_RETURNS_ITEM.pop),
    NEMO_addFront: (item) => put(0, item),
    NEMO_addRear: (item) => put(items.length, item),
    NEMO_addAt: (index, item) => put(index, item),
    NEMO_getFront: () => itemAt(0),
    NEMO_getRear: () => itemAt(items.length - 1),
    NEMO_getAt: (index) => itemAt(index),
    NEMO_deleteFront: () => take(0, NEMO_RETURNS_ITEM.deleteFront),
    NEMO_deleteRear: () => take(items.length - 1, NEMO_RETURNS_ITEM.deleteRear),
    NEMO_deleteAt: (index) => take(index, NEMO_RETURNS_ITEM.deleteAt),
    NEMO_find: (item) => (items.includes(item) ? items.indexOf(item) : NEMO_MISS),
  });
}

// However the student's file exported its class, that way works.
module.exports = Object.assign(NEMO_CLASS, { NEMO_CLASS });
