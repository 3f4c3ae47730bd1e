import type { Subject } from "../core/context";

export const guardAdminRoutes: Subject = () => {};
