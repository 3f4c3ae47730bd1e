import type { Subject } from "../core/context";

export const messagesSubject: Subject = () => {};
