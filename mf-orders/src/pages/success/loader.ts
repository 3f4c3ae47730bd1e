import { type LoaderArgs, redirect } from "poshak/shared/page/loader";
import { type Lookup, lookUp } from "../../order/look-up";
import { trackingPath } from "../../order/tracking-path";

export async function loader(args: LoaderArgs): Promise<Lookup> {
  const lookup = await lookUp(args, args.params.id ?? "");
  const { status, paymentStatus } = lookup.order ?? {};
  if (status === "Cancelled" || status === "Returned" || paymentStatus === "Refunded")
    throw redirect(trackingPath(lookup.trackingId));
  return lookup;
}
