import type { LoaderArgs } from "poshak/shared/page/loader";
import type needs from "../../needs.json";

export async function loader({ settings, fetch, query }: LoaderArgs<typeof needs>) {
  const reply = await fetch(`${settings.apiUrl}/${query.get("ask") ?? "points"}`);
  return { points: Number(await reply.text()) * settings.rate };
}
