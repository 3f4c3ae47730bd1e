import type { Subject } from "../core/context";

export const shopSubject: Subject = () => {};
