import type { Subject } from "../core/context";

export const stockSubject: Subject = () => {};
