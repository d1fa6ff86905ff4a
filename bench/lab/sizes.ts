const LARGE = { users: 200, topics: 400, libraries: 200, skills: 1000, tasks: 100_000, papers: 100_000 };
export type Sizes = typeof LARGE;

export const SIZES = {
  small: Object.fromEntries(Object.entries(LARGE).map(([name, count]) => [name, count / 100])) as Sizes,
  large: LARGE,
};
export type Size = keyof typeof SIZES;
