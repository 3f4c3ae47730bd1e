import fc from "fast-check";

/** How often each thing happens, out of the times that it could. */
const CHANCES = {
  "order from a campaign": 0.5,
  "order with a coupon": 0.3,
  "order to pay online": 0.18,
  "online order left unpaid": 0.12,
  "gateway fee untold": 0.05,
  "call unanswered": 0.1,
  "order cancelled": 0.07,
  "piece added": 0.06,
  "item dropped": 0.08,
  "district changed": 0.03,
  "advance paid": 0.12,
  "booking refused": 0.03,
  "booking's reply lost": 0.04,
  "booking's call lost": 0.02,
  "order cancelled after booking": 0.02,
  "piece added after booking": 0.03,
  "hand-over left to the courier": 0.2,
  "parcel refused": 0.12,
  "parcel delivered in part": 0.12,
  "less paid at the door": 0.02,
  "piece damaged": 0.15,
  "piece exchanged": 0.1,
  "exchange for another product": 0.3,
  "piece returned": 0.05,
  "webhook lost": 0.12,
  "webhook repeated": 0.12,
  "webhook overtaken": 0.12,
};
type Chance = keyof typeof CHANCES;

/** What follows from the chances, or is on the calendar. */
const ALSO = [
  "free delivery earned",
  "parcel delivered",
  "delivery learnt by asking",
  "booking found in the panel",
  "refund by wallet",
  "refund by gateway",
  "payout accepted",
  "payout undone",
  "statement loaded",
  "parcel paid short",
  "stranger's parcel paid",
  "cost price changed",
  "customer erased",
] as const;

/** The month's seeded luck, and a count of all that has happened. */
export function rollDice(seed: number) {
  const rolls = fc.sample(fc.noBias(fc.nat(999_999)), { seed, numRuns: 300_000 }).values();
  const roll = () => rolls.next().value! / 1_000_000;
  const names = [...Object.keys(CHANCES), ...ALSO];
  const counts = Object.fromEntries(names.map((name) => [name, 0]));
  const note = (name: Chance | (typeof ALSO)[number]) => void counts[name]!++;

  return {
    counts,
    note,
    between: (least: number, most: number) => least + Math.floor(roll() * (most - least + 1)),
    pick: <One>(all: readonly One[]) => all[Math.floor(roll() * all.length)]!,
    /** Everything happens at its first chance, so that a small month has it too. */
    happens(name: Chance) {
      const does = roll() < CHANCES[name] || counts[name] === 0;
      if (does) note(name);
      return does;
    },
  };
}
