import type { OnlineMethod, Shop } from "poshak/shared/contracts/shop";
import type { ApiSettings } from "../kernel/settings";
import { PROVIDERS } from "./providers";

/** What browsers are told about paying online. */
export function paymentFeatures(settings: ApiSettings): Partial<Shop["features"]> {
  const onlineMethods = PROVIDERS.map(
    (provider): OnlineMethod => ({
      id: provider.id,
      name: provider.name,
      flow: provider.flow,
      on: provider.isOn(settings),
      publicKey: provider.flow === "card" ? provider.publicKey(settings) : null,
      labels: provider.labels,
    }),
  );
  const released = PROVIDERS.map((provider) => provider.releasedFeatures?.(settings));
  return Object.assign({ onlineMethods }, ...released);
}
