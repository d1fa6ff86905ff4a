// Who meets whom, and what a result is worth. Nothing here does I/O.
import { range, sortBy, sum } from 'es-toolkit';
import type { Debate, Idea } from '#contract';

const K = 32;
const POINTS = { pro: 1, draw: 0.5, con: 0 };

export type Entrant = Pick<Idea, 'id' | 'depth' | 'rating'>;
export type Pair = [pro: Entrant, con: Entrant];

/** What pro gains and con loses, by Elo's rule. */
export const ratingShift = (pro: number, con: number, outcome: Debate['outcome']): number =>
  K * (POINTS[outcome] - 1 / (1 + 10 ** ((con - pro) / 400)));

const divisionsOf = (entrants: Entrant[]): Entrant[][] => [...Map.groupBy(entrants, ({ depth }) => depth).values()];

/** The matches in each round of one division. An odd number of ideas needs more rounds, since one always sits out. */
function roundsOf(size: number, matches_per_idea: number): number[] {
  if (size < 2) return [];
  const total = Math.floor((size * Math.min(matches_per_idea, size - 1)) / 2);
  const most = Math.floor(size / 2);
  return range(Math.ceil(total / most)).map((round) => Math.min(most, total - round * most));
}

/** The number of matches in each round. */
export function schedule(entrants: Entrant[], matches_per_idea: number): number[] {
  const divisions = divisionsOf(entrants).map(({ length }) => roundsOf(length, matches_per_idea));
  const rounds = Math.max(0, ...divisions.map(({ length }) => length));
  return range(rounds).map((round) => sum(divisions.map((matches) => matches[round] ?? 0)));
}

/** Pairs each, from the top, with the nearest below that it has not met, and steps back from a dead end. */
function pairUp(ranked: Entrant[], haveMet: (a: Entrant, b: Entrant) => boolean): Pair[] {
  const deadEnds = new Set<string>();
  function search(waiting: Entrant[], wanted: number): Pair[] | undefined {
    if (wanted === 0) return [];
    const state = `${wanted}/${waiting.map(({ id }) => id).join()}`;
    if (waiting.length < 2 * wanted || deadEnds.has(state)) return undefined;
    const [first, ...others] = waiting as [Entrant, ...Entrant[]];
    for (const [index, rival] of others.entries()) {
      const rest = haveMet(first, rival) ? undefined : search(others.toSpliced(index, 1), wanted - 1);
      if (rest) return [[first, rival], ...rest];
    }
    deadEnds.add(state);
    return search(others, wanted);
  }
  for (let wanted = Math.floor(ranked.length / 2); ; wanted--) {
    const pairs = search(ranked, wanted);
    if (pairs) return pairs;
  }
}

/** The pairs of the next round. They are fewer than scheduled only where the rest would be rematches. */
export function pairRound(entrants: Entrant[], earlier: Pair[], matches_per_idea: number): Pair[] {
  const opponents = new Map(entrants.map(({ id }) => [id, new Set<string>()]));
  for (const [pro, con] of earlier) {
    opponents.get(pro.id)?.add(con.id);
    opponents.get(con.id)?.add(pro.id);
  }
  const played = ({ id }: Entrant): number => opponents.get(id)!.size;
  const haveMet = (a: Entrant, b: Entrant): boolean => opponents.get(a.id)!.has(b.id);
  return divisionsOf(entrants).flatMap((division) => {
    const ranked = sortBy(division, [({ rating }) => -rating, 'id']).filter((one) => played(one) < matches_per_idea);
    const due = ranked.filter((one) => ranked.some((other) => other !== one && !haveMet(one, other)));
    // Of an odd number, the one that has played most sits out.
    const resting = due.length % 2 === 1 && sortBy(due, [played]).at(-1);
    return pairUp(
      due.filter((one) => one !== resting),
      haveMet,
    );
  });
}
