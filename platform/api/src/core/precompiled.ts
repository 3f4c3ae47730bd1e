import { isPostgres } from "@poshak/storage/database";
import type { Compilable, CompiledQuery } from "kysely";
import { LRUCache } from "lru-cache";
import type { Database } from "./tables";

type Value = string | number | null;
type Values = Record<string, Value | undefined | readonly Value[]>;

/** Stands where a value will go: one of the arguments, or one item of a list. */
class Slot {
  constructor(readonly read: (values: Values) => unknown) {}
}

/**
 * For the queries of every order, which cost more to build than to run. `build` is called once for
 * each set of names and list lengths, with stand-ins, so it must only place its values in the
 * query and never compute or branch on them.
 */
export function precompiled<Args extends Values, Row>(
  build: (db: Database, args: Args) => Compilable<Row>,
): (db: Database, args: Args) => Promise<Row[]> {
  const queries = new LRUCache<string, CompiledQuery<Row>>({ max: 20 });
  return async (db, args) => {
    const names = Object.keys(args).filter((name) => args[name] !== undefined);
    const shape = `${isPostgres(db)} ${names.map((name) => name + lengthOf(args[name]))}`;
    const query = queries.get(shape) ?? build(db, slotsFor(args, names)).compile();
    queries.set(shape, query);
    const parameters = query.parameters.map((one) => (one instanceof Slot ? one.read(args) : one));
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

function lengthOf(value: Values[string]): string {
  return Array.isArray(value) ? `[${value.length}]` : "";
}

function slotsFor<Args extends Values>(args: Args, names: string[]): Args {
  const slots = names.map((name) => {
    const value = args[name];
    if (!Array.isArray(value)) return [name, new Slot((values) => values[name])];
    return [name, value.map((_, index) => new Slot((values) => (values[name] as Value[])[index]))];
  });
  return Object.fromEntries(slots);
}
