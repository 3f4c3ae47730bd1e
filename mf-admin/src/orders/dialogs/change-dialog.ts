import type { OrderChangeInput } from "@poshak/admin-contracts/order-changes";

/** A dialog collects a change. Whoever opened it sends that, to one order or to several. */
export interface ChangeDialogProps {
  /** Closes the dialog once the change is made. If it rejects, the dialog keeps what was typed. */
  onSend(change: OrderChangeInput): Promise<void>;
  onClose(): void;
}
