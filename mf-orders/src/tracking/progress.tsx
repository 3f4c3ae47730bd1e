import clsx from "clsx";
import { Check, ClipboardList, House, Package, Truck } from "lucide-react";
import { ORDER_STEPS } from "poshak/shared/contracts/order-states";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./progress.module.css";

const ICONS = {
  Pending: ClipboardList,
  Processing: Package,
  Shipped: Truck,
  Delivered: House,
  Completed: Check,
};

/** A status that is none of the five counts as the first. */
export function Progress({ status }: { status: string }): ReactElement {
  const t = useMessages();
  const known = ORDER_STEPS.findIndex((step) => step.toLowerCase() === status.toLowerCase());
  const current = Math.max(known, 0);
  return (
    <ol aria-label={t.tracking.progress} className={styles.steps}>
      {ORDER_STEPS.map((step, position) => {
        const Icon = ICONS[step];
        return (
          <li
            key={step}
            aria-current={position === current ? "step" : undefined}
            className={clsx(styles.step, position <= current && styles.reached)}
          >
            <span className={styles.mark}>
              <Icon size={18} />
            </span>
            <span>{t.status(step)}</span>
          </li>
        );
      })}
    </ol>
  );
}
