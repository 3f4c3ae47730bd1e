import type { Subject } from "../kernel/context";
import { accountRoutes } from "./account/routes";

export const couriersSubject: Subject = (app, context) => {
  accountRoutes(app, context);
};
