const REACH = 200;

/** What a list of choices offers of up to 10,000 steps, which a browser would take seconds to lay out. */
export const nearby = <Item>(items: Item[], place: number): Item[] =>
  items.slice(Math.max(0, place - REACH), place + REACH);
