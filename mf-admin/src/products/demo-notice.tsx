import type { Staff } from "@poshak/admin-contracts/staff";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { adminCall } from "../kit/admin-call";
import { ConfirmButton } from "../kit/confirm";
import styles from "./demo-notice.module.css";

export function DemoNotice({ staff }: { staff: Staff }): ReactElement {
  return (
    <Notice tone="warning" className={styles.notice}>
      <p>Shoppers can see and order the demo products. Remove them before you open.</p>
      {staff.role === "owner" && (
        <ConfirmButton
          variant="secondary"
          title="Remove the demo data?"
          text="The demo products, their categories and reviews, and the sample contacts, social links and video go for good. What you have added stays, and so do all real orders."
          confirmLabel="Remove"
          doneMessage="Demo data removed"
          onConfirm={() => adminCall({ method: "DELETE", path: "/api/v1/admin/demo-data" })}
        >
          Remove demo data
        </ConfirmButton>
      )}
    </Notice>
  );
}
