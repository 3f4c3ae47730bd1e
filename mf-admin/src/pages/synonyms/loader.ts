import { type Synonyms, synonymsSchema } from "@poshak/admin-contracts/synonyms";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";

export const loader: AdminLoader<{ synonyms: Synonyms }> = adminLoader(async () => ({
  synonyms: await adminCall({ path: "/api/v1/admin/synonyms" }, synonymsSchema),
}));
