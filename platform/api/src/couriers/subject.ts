import { couriersSchema } from "@poshak/admin-contracts/couriers";
import type { Subject } from "../kernel/context";
import { COURIERS } from "./couriers";

export const couriersSubject: Subject = (app) => {
  app.get(
    "/api/v1/admin/couriers",
    {
      schema: {
        summary: "The couriers that have an upload sheet",
        response: { 200: couriersSchema },
      },
    },
    async () => COURIERS,
  );
};
