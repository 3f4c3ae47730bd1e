import type { LoaderArgs } from "poshak/shared/page/loader";
import type needs from "../../needs.json";

export async function loader({ settings, fetch, params }: LoaderArgs<typeof needs>) {
  return (await fetch(`${settings.apiUrl}/earn/${params.sku}`)).text();
}
