import { Printer } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { Button, LinkButton } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { idList } from "../../orders/order-calls";
import { Invoice } from "../../orders/papers/invoice";
import { PackingSlips } from "../../orders/papers/packing-slip";
import styles from "../../orders/papers/paper.module.css";
import { PaperLook } from "../../orders/papers/paper-look";
import type { loader } from "./loader";

const KINDS = {
  invoice: { Paper: Invoice, title: "Invoices", path: "/admin/orders/invoices" },
  slip: { Paper: PackingSlips, title: "Packing slips", path: "/admin/orders/packing-slips" },
};

export default function OrderPapersPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, isInvoice, orders, look } = data;
  const [shown, other] = isInvoice ? [KINDS.invoice, KINDS.slip] : [KINDS.slip, KINDS.invoice];
  const only = orders.length === 1 ? orders[0] : undefined;
  const back = only
    ? { to: `/admin/orders/${only.id}`, label: `Order ${only.number}` }
    : { to: "/admin/orders", label: "Orders" };
  const actions = (
    <>
      <LinkButton
        variant="secondary"
        size="small"
        replace
        to={`${other.path}?ids=${idList(orders)}`}
      >
        {other.title}
      </LinkButton>
      <Button size="small" onClick={() => print()}>
        <Printer size={16} />
        Print
      </Button>
    </>
  );
  return (
    <div className={styles.page}>
      <AdminPage staff={staff} title={shown.title} back={back} actions={actions} narrow>
        <PaperLook value={look}>
          <div>
            {orders.map((order) => (
              <shown.Paper key={order.id} order={order} />
            ))}
          </div>
        </PaperLook>
      </AdminPage>
    </div>
  );
}
