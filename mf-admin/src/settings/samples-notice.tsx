import { withoutSamples } from "@poshak/admin-contracts/sample-settings";
import type { ShopSettings } from "poshak/shared/contracts/shop";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";

const PANELS = { contacts: "Contacts", social: "Social links" };

/** An upgraded shop may have samples, and no demo to remove them with. */
export function SamplesNotice({ settings }: { settings: ShopSettings }): ReactElement | null {
  const sampled = withoutSamples(settings);
  const panels = Object.entries(PANELS).flatMap(([group, title]) =>
    group in sampled ? title : [],
  );
  if (panels.length === 0) return null;
  return (
    <Notice tone="warning">
      {`Shoppers still see samples. Replace or empty them under: ${panels.join(", ")}.`}
    </Notice>
  );
}
