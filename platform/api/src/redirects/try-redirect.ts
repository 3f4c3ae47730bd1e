import type { Redirect } from "@poshak/admin-contracts/redirects";
import type { ApiContext } from "../kernel/context";
import type { Tables } from "../kernel/tables";
import { hrefOf, isLocal, parseAddress } from "./address";
import type { Destinations } from "./destinations";
import { targetOf } from "./typed-address";

const HIDDEN =
  "Your shop has a page at the old address, and visitors see that. This starts to work if the page goes.";
const CIRCLE = "It leads round in a circle, so visitors see Page Not Found.";
const DEAD_END = "There is no page at the new address, so visitors see Page Not Found.";
const OVERRULED = "An imported product had the old address, so visitors are sent to that product.";

/** Tries a stored redirect as a visitor would. */
export async function tryRedirect(
  { pageKind }: ApiContext,
  destinations: Destinations,
  { source, target, author }: Pick<Tables["redirects"], "source" | "target" | "author">,
): Promise<Pick<Redirect, "endsAt" | "fault">> {
  const from = parseAddress(source);
  if ((await pageKind(hrefOf(from))) === "page") return { fault: HIDDEN };
  if (author !== "owner" && (await destinations.isProductOnSale(from))) return { fault: OVERRULED };
  const end = await destinations.find(hrefOf(from));
  if (end === undefined) return { fault: CIRCLE };
  if (!isLocal(end)) return end === target ? {} : { endsAt: end };
  const shown = targetOf(parseAddress(end));
  const isDead = (await pageKind(end.replace(/#.*/, ""))) === "missing";
  return { ...(shown !== target && { endsAt: shown }), ...(isDead && { fault: DEAD_END }) };
}
