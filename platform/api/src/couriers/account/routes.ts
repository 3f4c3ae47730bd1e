import { COURIERS_PATH, courierSchema, couriersSchema } from "@poshak/admin-contracts/couriers";
import * as z from "zod/mini";
import type { ApiApp, ApiContext } from "../../kernel/context";
import { COURIER_IDS, courierById } from "../couriers";
import { checkKeys } from "./check-keys";
import { describeCourier, describeCouriers } from "./describe-couriers";

export function accountRoutes(app: ApiApp, context: ApiContext): void {
  app.get(
    COURIERS_PATH,
    {
      schema: {
        summary: "The couriers, and what each can do now",
        response: { 200: couriersSchema },
      },
    },
    () => describeCouriers(context),
  );

  app.post(
    `${COURIERS_PATH}/:courier/check`,
    {
      config: { ownerOnly: true },
      schema: {
        summary: "Put the shop's keys to a courier, and end its stop if they are accepted",
        params: z.object({ courier: z.enum(COURIER_IDS) }),
        response: { 200: courierSchema },
      },
    },
    async ({ params }) => {
      const courier = courierById(params.courier);
      await checkKeys(context, courier);
      return describeCourier(context, courier);
    },
  );
}
