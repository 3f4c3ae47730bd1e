import type { Subject } from "../core/context";

export const feedsSubject: Subject = () => {};
