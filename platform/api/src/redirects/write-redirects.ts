import { REDIRECT_LIMITS, type RedirectInput } from "@poshak/admin-contracts/redirects";
import { fieldRefusal, notFound, Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { isLocal, keyOf, parseAddress, pathKeyOf } from "./address";
import { type Destinations, MOST_HOPS } from "./destinations";
import { asOldAddress, hostOf, type NewRedirect, readRedirect, targetOf } from "./typed-address";

type TargetAt = (key: string) => Promise<string | undefined> | string | undefined;

/** The shop's own address, or an old shop's that names an imported product, is made a path. */
export async function understand(
  typed: RedirectInput,
  ownUrls: string[],
  destinations: Destinations,
): Promise<NewRedirect> {
  const redirect = readRedirect(typed, ownUrls.map(hostOf));
  const old = isLocal(redirect.target) ? undefined : asOldAddress(redirect.target);
  const isOurs = old && (await destinations.isProductOnSale(old));
  return isOurs ? { ...redirect, target: targetOf(old) } : redirect;
}

/** `targetAt` reads the other redirects. */
export async function refuseLoop(redirect: NewRedirect, targetAt: TargetAt): Promise<void> {
  const steps = [redirect.source];
  for (let target: string | undefined = redirect.target; target && isLocal(target); ) {
    steps.push(target);
    const address = parseAddress(target);
    if ([keyOf(address), pathKeyOf(address)].includes(redirect.key)) {
      throw fieldRefusal("loop", "to", `This would go round in a circle: ${steps.join(" → ")}.`);
    }
    if (steps.length > MOST_HOPS) {
      throw fieldRefusal("loop", "to", "This leads through too many other redirects.");
    }
    target = (await targetAt(keyOf(address))) ?? (await targetAt(pathKeyOf(address)));
  }
}

export function tooManyRedirects(): Refusal {
  const most = REDIRECT_LIMITS.redirects.toLocaleString("en");
  return new Refusal("too-many", `A shop can have at most ${most} redirects.`);
}

/** Adds a redirect, or with `id` replaces one. Gives its id. */
export async function saveRedirect(
  trx: Database,
  redirect: NewRedirect,
  id?: number,
): Promise<number> {
  const targetAt = async (key: string): Promise<string | undefined> => {
    const others = trx.selectFrom("redirects").where("id", "!=", id ?? 0);
    return (await others.select("target").where("key", "=", key).executeTakeFirst())?.target;
  };
  const taken = await targetAt(redirect.key);
  if (taken) throw alreadyRedirected(taken);
  await refuseLoop(redirect, targetAt);

  const values = { ...redirect, author: "owner" as const };
  if (id !== undefined) {
    const changed = trx.updateTable("redirects").set(values).where("id", "=", id);
    if (!(await changed.returning("id").executeTakeFirst())) throw notFound("This redirect");
    return id;
  }
  const { count } = await trx
    .selectFrom("redirects")
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .executeTakeFirstOrThrow();
  if (count >= REDIRECT_LIMITS.redirects) throw tooManyRedirects();
  const added = await trx
    .insertInto("redirects")
    .values(values)
    .onConflict((conflict) => conflict.column("key").doNothing())
    .returning("id")
    .executeTakeFirst();
  if (!added) throw alreadyRedirected("another page");
  return added.id;
}

function alreadyRedirected(target: string): Refusal {
  const message = `This address already leads to ${target}. Edit that redirect instead.`;
  return fieldRefusal("address-taken", "from", message);
}
