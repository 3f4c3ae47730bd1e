import type { Subject } from "../core/context";

export const reviewsSubject: Subject = () => {};
