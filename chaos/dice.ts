import { hash } from 'node:crypto';

/** Each roll depends only on the seed and its name, so the order in which things happen changes none of them. */
export class Dice {
  readonly #seed: string;

  constructor(seed: number | string) {
    this.#seed = String(seed);
  }

  of(name: number | string): Dice {
    return new Dice(`${this.#seed}/${name}`);
  }

  between(name: string, least: number, most: number): number {
    return least + ((most - least) * hash('sha256', `${this.#seed}/${name}`, 'buffer').readUInt32BE()) / 2 ** 32;
  }

  chance(name: string, probability: number): boolean {
    return this.between(name, 0, 1) < probability;
  }

  pick<Choice>(name: string, choices: readonly Choice[]): Choice {
    return choices[Math.floor(this.between(name, 0, choices.length))]!;
  }
}
