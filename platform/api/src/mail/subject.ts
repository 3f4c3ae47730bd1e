import type { Subject } from "../core/context";

export const mailSubject: Subject = () => {};
