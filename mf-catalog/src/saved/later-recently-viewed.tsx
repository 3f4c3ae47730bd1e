import { useFetched } from "poshak/shared/hooks/use-fetched";
import { useStore } from "poshak/shared/runtime/stored";
import type { ReactNode } from "react";
import { recentlyViewed } from "./viewed-products";

/** For under a product: its code is fetched only once there is another product to show. */
export function LaterRecentlyViewed({ exceptSku }: { exceptSku: string | undefined }): ReactNode {
  const hasOthers = useStore(recentlyViewed).some(({ sku }) => sku !== exceptSku);
  const code = useFetched(hasOthers || undefined, () => import("./recently-viewed")).value;
  return code && <code.RecentlyViewed exceptSku={exceptSku} />;
}
