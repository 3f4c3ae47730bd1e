import { fetchSendMoneyOffer } from "poshak/shared/api/send-money";
import type { SendMoneyOffer } from "poshak/shared/contracts/send-money";
import type { LoaderArgs } from "poshak/shared/page/loader";

/** The checkout can sell without it. If an advance is due, the refusal loads it again. */
export async function loadOffer({ api, shop }: LoaderArgs): Promise<SendMoneyOffer | null> {
  return shop.features.extras ? fetchSendMoneyOffer(api).catch(() => null) : null;
}
