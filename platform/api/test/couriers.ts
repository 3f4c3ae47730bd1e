import { onTestFinished } from "vitest";
import { connect } from "../src/couriers/connect";
import { courierById } from "../src/couriers/couriers";
import type { CourierService, NewConsignment } from "../src/couriers/service";
import { startPathao } from "./stand-ins/pathao";
import { startSteadfast } from "./stand-ins/steadfast";
import { startApi } from "./start-api";

/** Both stand-ins, closed when the test ends. Start the API with `settings`, and then call `serve`. */
export async function startCouriers() {
  const [steadfast, pathao] = await Promise.all([startSteadfast(), startPathao()]);
  onTestFinished(async () => void (await Promise.all([steadfast.close(), pathao.close()])));
  return {
    steadfast,
    pathao,
    settings: { ...steadfast.settings, ...pathao.settings },
    serve(shop: Parameters<typeof steadfast.serve>[0]) {
      steadfast.serve(shop);
      pathao.serve(shop);
    },
  };
}

export const PARCEL: NewConsignment = {
  reference: "1001",
  name: "রহিম উদ্দিন",
  phone: "01712345678",
  address: "House 3, Road 7, Dhanmondi, Dhaka",
  toCollect: 128_000,
  contents: "1 × Shirt",
  note: "Call first",
};

/** A shop with keys for both couriers, and its client for each. */
export async function connectCouriers(settings: Record<string, string> = {}) {
  const couriers = await startCouriers();
  const api = await startApi({ ...couriers.settings, ...settings });
  couriers.serve(api);
  const client = (id: string) => connect(api, courierById(id)) as Required<CourierService>;
  return { ...couriers, api, client };
}

/** What a call threw: its message and, if the courier certainly did nothing, its cause. */
export async function failureOf(call: Promise<unknown>) {
  const { message, cause } = await call.then(
    () => Promise.reject(new Error("The call succeeded.")),
    (failure) => failure,
  );
  return { message, ...cause };
}
