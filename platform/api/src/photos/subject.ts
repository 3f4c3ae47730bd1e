import type { Subject } from "../core/context";

export const photosSubject: Subject = () => {};
