import { type BlockedPhone, blockedPhonesSchema } from "@poshak/admin-contracts/orders";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { BLOCKED_PHONES } from "../../orders/order-calls";

export const loader: AdminLoader<{ phones: BlockedPhone[] }> = adminLoader(async () => ({
  phones: await adminCall({ path: BLOCKED_PHONES }, blockedPhonesSchema),
}));
