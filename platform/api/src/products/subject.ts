import type { Subject } from "../core/context";

export const productsSubject: Subject = () => {};
