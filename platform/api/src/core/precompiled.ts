import { isPostgres } from "@poshak/storage/database";
import type { Compilable, CompiledQuery } from "kysely";
import { LRUCache } from "lru-cache";
import type { Database } from "./tables";

/** Values for a query, alone or in lists and rows. */
type Argument = string | number | null | undefined | Arguments | readonly Argument[];
type Arguments = { readonly [name: string]: Argument };

/** Stands where a value will go, and knows where in the arguments to find it. */
class Slot {
  constructor(private readonly path: string[]) {}

  read(args: Arguments): Argument {
    return this.path.reduce<Argument>((within, name) => (within as Arguments)[name], args);
  }
}

/**
 * For the queries of every order, which cost more to build than to run. `build` is called once for
 * each shape of arguments, with stand-ins, so it must only place its values in the query and never
 * compute or branch on them.
 */
export function precompiled<Args extends Arguments, Row>(
  build: (db: Database, args: Args) => Compilable<Row>,
): (db: Database, args: Args) => Promise<Row[]> {
  const queries = new LRUCache<string, CompiledQuery<Row>>({ max: 20 });
  return async (db, args) => {
    const key = `${isPostgres(db)} ${shapeOf(args)}`;
    let query = queries.get(key);
    if (!query) {
      query = build(db, slotsFor(args, []) as Args).compile();
      queries.set(key, query);
    }
    const parameters = query.parameters.map((one) => (one instanceof Slot ? one.read(args) : one));
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

function isNested(value: Argument): value is Arguments | readonly Argument[] {
  return typeof value === "object" && value !== null;
}

/** An undefined value changes the shape, since an insert leaves its column out. */
function shapeOf(value: Argument): string {
  if (!isNested(value)) return value === undefined ? "-" : "";
  return `(${Object.entries(value).map(([name, item]) => name + shapeOf(item))})`;
}

function slotsFor(value: Argument, path: string[]): unknown {
  if (!isNested(value)) return value === undefined ? undefined : new Slot(path);
  const slots = Object.entries(value).map(([name, item]) => [
    name,
    slotsFor(item, [...path, name]),
  ]);
  return Array.isArray(value) ? slots.map(([, slot]) => slot) : Object.fromEntries(slots);
}
