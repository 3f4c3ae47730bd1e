import type { Subject } from "../core/context";

export const couponsSubject: Subject = () => {};
