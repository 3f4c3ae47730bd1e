import { type AdminLoader, adminLoader } from "../../kit/admin-loader";

export const loader: AdminLoader = adminLoader();
