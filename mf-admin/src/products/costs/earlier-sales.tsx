import { EARLIER_SALES } from "@poshak/admin-contracts/missing-costs";
import type { ReactElement } from "react";
import { adminCall } from "../../kit/admin-call";
import { ConfirmButton } from "../../kit/confirm";
import { counted } from "../../kit/counted";
import { Actions, Panel } from "../../kit/layout";

/** Years of orders may be filled in one go. */
const FILL_TIMEOUT_MS = 60_000;

export function EarlierSales({ pieces }: { pieces: number }): ReactElement {
  const sold = counted(pieces, "piece");
  return (
    <Panel
      title="Earlier sales"
      text={`You sold ${sold} before you entered a cost. Reports show that cost as missing.`}
    >
      <Actions>
        <ConfirmButton
          variant="secondary"
          title={`Use today's costs for ${sold}?`}
          text="Each sale that has no cost gets its size's cost of today. A sale that has a cost keeps it. This changes the profit of past months, and cannot be undone."
          confirmLabel="Use today's costs"
          doneMessage="Earlier sales now have today's costs"
          onConfirm={() =>
            adminCall({ method: "POST", path: EARLIER_SALES, timeoutMs: FILL_TIMEOUT_MS })
          }
        >
          Use today's costs for them
        </ConfirmButton>
      </Actions>
    </Panel>
  );
}
