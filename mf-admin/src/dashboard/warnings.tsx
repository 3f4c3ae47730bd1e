import type { Warning } from "@poshak/admin-contracts/safeguards";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { PROMISES_PAGE } from "../storefront/addresses";
import styles from "./dashboard.module.css";

const SAFETY = "/admin/settings?tab=safeguards";

/** What an owner can do about a warning. */
const WAYS_OUT: Record<string, { to: string; label: string }> = {
  "cash-limits": { to: SAFETY, label: "Set limits, or choose none" },
  adverts: { to: "/admin/adverts", label: "See what to do" },
  backup: { to: SAFETY, label: "We back up another way" },
  couriers: { to: "/admin/settings?tab=couriers", label: "See the couriers" },
  sms: { to: "/admin/sms", label: "See the SMS log, or send a test" },
  promises: { to: PROMISES_PAGE, label: "Check your promises" },
};

export function Warnings(props: { warnings: Warning[]; isOwner: boolean }): ReactElement[] {
  return props.warnings.map(({ kind, text }) => (
    <Notice key={text} tone={kind === "disk" ? "danger" : "warning"}>
      <p>{text}</p>
      {props.isOwner && WAYS_OUT[kind] && (
        <Link className={styles.wayOut} to={WAYS_OUT[kind].to}>
          {WAYS_OUT[kind].label}
        </Link>
      )}
    </Notice>
  ));
}
