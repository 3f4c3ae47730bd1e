import { type Courier, couriersSchema } from "@poshak/admin-contracts/couriers";
import { type Fetched, useFetched } from "poshak/shared/hooks/use-fetched";
import { adminCall } from "../kit/admin-call";

/** The couriers that have an upload sheet. */
export function useCouriers(): Fetched<Courier[]> {
  return useFetched({ path: "/api/v1/admin/couriers" }, (request) =>
    adminCall(request, couriersSchema),
  );
}
