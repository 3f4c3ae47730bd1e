export type Counts = Record<string, number>;

/** Arithmetic on records of these fields. It ignores whatever else a record holds. */
export class Adder<Tally extends Counts> {
  readonly #fields: (keyof Tally)[];
  readonly #empty: Tally;

  constructor({ shape }: { shape: Record<keyof Tally, unknown> }) {
    this.#fields = Object.keys(shape);
    this.#empty = Object.fromEntries(this.#fields.map((field) => [field, 0])) as Tally;
  }

  add(tally: Tally, more: Partial<Tally>, sign: 1 | -1 = 1): Tally {
    for (const field in more) {
      const amount = more[field];
      if (amount && field in this.#empty) (tally[field] as number) += sign * amount;
    }
    return tally;
  }

  sum(parts: Partial<Tally>[]): Tally {
    return parts.reduce<Tally>((sum, part) => this.add(sum, part), { ...this.#empty });
  }

  isEmpty(tally: Tally): boolean {
    return this.#fields.every((field) => tally[field] === 0);
  }
}
