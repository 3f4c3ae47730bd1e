import type { Subject } from "../core/context";

export const dashboardSubject: Subject = () => {};
