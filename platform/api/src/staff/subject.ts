import type { Subject } from "../core/context";

export const staffSubject: Subject = () => {};
