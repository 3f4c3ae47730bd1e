import type { Doubt } from "@poshak/admin-contracts/promises";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { Panel } from "../kit/layout";

export function Doubts({ doubts }: { doubts: Doubt[] }): ReactElement {
  return (
    <Panel
      title="Check your own words"
      text="These seem to promise something else. Write {deliveryPromise}, {returnPromise} or {freeDeliveryPromise} there instead, and the sentence will follow this page. Product descriptions, pictures and numbers written as words are not checked."
    >
      {doubts.map(({ place, sentence, reason }) => (
        <Notice key={`${place} ${sentence}`} tone="warning">
          <p>
            <strong>{place}:</strong> “{sentence}”
          </p>
          <p>{reason}</p>
        </Notice>
      ))}
    </Panel>
  );
}
