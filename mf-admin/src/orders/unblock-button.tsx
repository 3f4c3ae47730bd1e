import type { ReactElement } from "react";
import { adminCall } from "../kit/admin-call";
import { ConfirmButton } from "../kit/confirm";
import { BLOCKED_PHONES } from "./order-calls";

export function UnblockButton({ phone }: { phone: string }): ReactElement {
  return (
    <ConfirmButton
      variant="quiet"
      title={`Unblock ${phone}?`}
      text="The number can order on the website again."
      confirmLabel="Unblock phone"
      doneMessage="Phone unblocked"
      onConfirm={() => adminCall({ method: "DELETE", path: `${BLOCKED_PHONES}/${phone}` })}
    >
      Unblock
    </ConfirmButton>
  );
}
