import type { Subject } from "../core/context";

export const importSubject: Subject = () => {};
