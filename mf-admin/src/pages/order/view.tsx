import type { ViewProps } from "poshak/shared/page/loader";
import { formatDateTime } from "poshak/shared/text/date";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { OrderBadges } from "../../orders/badges";
import { OrderPanels } from "../../orders/detail/order-panels";
import { SOURCE_NAMES } from "../../orders/wording";
import type { loader } from "./loader";

export default function OrderPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, order } = data;
  return (
    <AdminPage
      staff={staff}
      title={`Order ${order.number}`}
      text={`${formatDateTime(order.placedAt, "en")} · ${SOURCE_NAMES[order.source]}`}
      back={{ to: "/admin/orders", label: "Orders" }}
      actions={<OrderBadges order={order} />}
    >
      <OrderPanels key={order.id} {...data} />
    </AdminPage>
  );
}
