import { fetchReportSchema, PAYOUTS_API } from "@poshak/admin-contracts/payouts";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { toast } from "react-hot-toast";
import { adminCall } from "../kit/admin-call";
import { counted } from "../kit/counted";
import { useAction } from "../kit/use-action";
import { LONG_MS } from "./calls";

async function fetchPayouts(): Promise<void> {
  const request = { method: "POST", path: `${PAYOUTS_API}/fetch`, timeoutMs: LONG_MS } as const;
  const { added, problems } = await adminCall(request, fetchReportSchema);
  for (const problem of problems) toast.error(problem);
  if (added > 0) toast.success(counted(added, "new payout"));
  else if (problems.length === 0) toast.success("No new payouts");
}

export function FetchButton(): ReactElement {
  const { run, busy } = useAction();
  return (
    <Button variant="secondary" size="small" busy={busy} onClick={() => run(fetchPayouts)}>
      Ask couriers now
    </Button>
  );
}
