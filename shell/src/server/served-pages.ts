import type { Shop } from "poshak/shared/contracts/shop";
import type { Remote } from "../screen/directory";

/** The footer links to the owner's pages only while a live remote can show them. */
export function withServedPages(shop: Shop, remotes: Remote[]): Shop {
  const routes = remotes.flatMap((remote) => remote.routes);
  const isServed = routes.some(({ path }) => path.startsWith("/pages/:"));
  return isServed ? shop : { ...shop, pages: undefined };
}
