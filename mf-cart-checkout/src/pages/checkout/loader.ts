import { type City, fetchCities } from "poshak/shared/api/cities";
import type { SendMoneyOffer } from "poshak/shared/contracts/send-money";
import type { LoaderArgs } from "poshak/shared/page/loader";
import { loadOffer } from "../../send-money/load-offer";

export async function loader(
  args: LoaderArgs,
): Promise<{ cities: City[]; wallets: SendMoneyOffer | null }> {
  const [cities, wallets] = await Promise.all([
    fetchCities(args.api, args.locale),
    loadOffer(args),
  ]);
  return { cities, wallets };
}
