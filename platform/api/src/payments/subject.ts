import type { Subject } from "../core/context";

export const paymentsSubject: Subject = () => {};
