import type { Subject } from "../core/context";

export const catalogSubject: Subject = () => {};
