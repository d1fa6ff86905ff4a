import { upperFirst } from 'es-toolkit';

/** For a name from the server that has no text of ours: `compute_budget` becomes "Compute budget". */
export const inWords = (name: string): string => upperFirst(name.replaceAll(/[_.]+/g, ' ').trim());

export const isKeyOf = <Texts extends object>(texts: Texts, key: string): key is keyof Texts & string =>
  Object.hasOwn(texts, key);
