import { fetchMenus } from "poshak/shared/api/catalog";
import type { LoaderArgs } from "poshak/shared/page/loader";

export async function loader({ api }: LoaderArgs): Promise<{ menus: string[] }> {
  const menus = await fetchMenus({ api });
  return { menus: menus.map(({ name }) => name) };
}
