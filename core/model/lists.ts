/** For the lists that each node or edge has, most of which stay very short. */

/** `push` would make room for 16 more items. */
const SHORT = 4;

/** The list with one more item. A short one is copied, and a long one is changed. */
export function appended<Item>(list: Item[], item: Item): Item[] {
  if (list.length === 0) return [item];
  if (list.length < SHORT) return list.concat([item]);
  list.push(item);
  return list;
}

/** V8 allocates about a kilobyte to sort a list, however short. */
export function sortIfNeeded<Item>(list: Item[], compare: (a: Item, b: Item) => number): void {
  for (let i = 1; i < list.length; i++) {
    if (compare(list[i - 1], list[i]) > 0) return void list.sort(compare);
  }
}
