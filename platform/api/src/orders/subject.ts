import type { Subject } from "../core/context";

export const ordersSubject: Subject = () => {};
