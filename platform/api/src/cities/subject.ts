import type { Subject } from "../core/context";

export const citiesSubject: Subject = () => {};
