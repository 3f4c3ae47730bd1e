import { isErased } from "@poshak/admin-contracts/erased-order";
import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { Phone } from "lucide-react";
import { formatDateTime } from "poshak/shared/text/date";
import { Link } from "react-router-dom";
import type { Column } from "../../kit/data-table";
import { Muted } from "../../kit/layout";
import { OrderBadges, PhoneRecord } from "../badges";
import { taka } from "../wording";
import styles from "./queue.module.css";

export const QUEUE_COLUMNS: Column<AdminOrder>[] = [
  {
    header: "Order",
    cell: (order) => (
      <Link to={`/admin/orders/${order.id}`} className={styles.order}>
        <span className={styles.name}>{`${order.number} · ${order.name}`}</span>
        <Muted>{`${formatDateTime(order.placedAt, "en")} · ${order.city ?? "No city"}`}</Muted>
      </Link>
    ),
  },
  {
    header: "Phone",
    kind: "wide",
    cell: (order) =>
      !isErased(order) && (
        <div className={styles.phone}>
          <a href={`tel:${order.phone}`}>
            <Phone size={16} />
            {order.phone}
          </a>
          <PhoneRecord order={order} />
        </div>
      ),
  },
  { header: "Status", cell: (order) => <OrderBadges order={order} /> },
  { header: "Total", kind: "number", cell: (order) => taka(order.total) },
  { header: "To collect", kind: "number", cell: (order) => taka(order.amountDue) },
  { header: "Courier holds", kind: "number", cell: (order) => taka(order.withCourier) },
];
