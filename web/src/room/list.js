// A list that changes while it is being used.

/** @type {WeakMap<Element, Map<string, Element>>} */
const drawn = new WeakMap();

/**
 * An item that is as it was keeps its element, and so the focus or a finger that is on it.
 * @template Item
 * @param {HTMLElement} list
 * @param {Item[]} items No two are alike.
 * @param {(item: Item) => Element} draw
 */
export function keepInStep(list, items, draw) {
  const known = drawn.get(list);
  const now = new Map(
    items.map((item) => {
      const key = JSON.stringify(item);
      return [key, known?.get(key) ?? draw(item)];
    }),
  );
  for (const [key, element] of known ?? []) if (!now.has(key)) element.remove();
  let next = list.firstElementChild;
  for (const element of now.values()) {
    if (element === next) next = element.nextElementSibling;
    else list.insertBefore(element, next);
  }
  drawn.set(list, now);
}
