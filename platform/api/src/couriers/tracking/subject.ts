import type { Subject } from "../../kernel/context";
import { COURIERS } from "../couriers";
import { askCourier } from "./ask-courier";
import { MINUTE } from "./pace";
import { placeEarlyNews } from "./place-early-news";
import { webhookRoutes } from "./webhook-routes";

export const trackingSubject: Subject = (app, context) => {
  webhookRoutes(app, context);
  context.jobs.add({
    name: "follow-parcels",
    everyMs: MINUTE,
    async work() {
      await placeEarlyNews(context);
      const rounds = COURIERS.map((courier) => askCourier(context, courier));
      // One courier's failure is thrown only once the other has finished.
      await Promise.allSettled(rounds);
      await Promise.all(rounds);
    },
  });
};
