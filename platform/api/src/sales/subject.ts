import type { Subject } from "../core/context";

export const salesSubject: Subject = () => {};
