import type { Subject } from "../core/context";

export const searchSubject: Subject = () => {};
