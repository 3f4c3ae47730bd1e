import type { TrackedOrder } from "poshak/shared/api/orders";
import { pastOrders } from "poshak/shared/cart/past-orders";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { useStore } from "poshak/shared/runtime/stored";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";

/** The server never draws the list, so only a browser that has orders loads its code. */
export function RememberedOrders({ shown }: { shown: TrackedOrder | null }): ReactElement | null {
  const t = useMessages().past;
  const hasAny = useStore(pastOrders).length > 0;
  const { value, failed, refetch } = useFetched(hasAny || undefined, () => import("./past-orders"));
  if (value) return <value.PastOrders shown={shown} />;
  return failed ? (
    <Button variant="secondary" onClick={refetch}>
      {t.heading}
    </Button>
  ) : null;
}
