import type { ImportJob } from "@poshak/admin-contracts/import-jobs";
import { isApiError } from "poshak/shared/api/api-error";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { toast } from "react-hot-toast";
import { useNavigate } from "react-router-dom";
import { failureMessage } from "../kit/admin-call";
import { discardJob } from "./calls";
import { inThisTab, sentHere } from "./in-this-tab";

/** Forgets a file that has not been imported, and goes back to the form as it was filled in. */
export function DiscardButton({ job, label }: { job: ImportJob; label: string }): ReactElement {
  const navigate = useNavigate();
  async function discard(): Promise<void> {
    await discardJob(job.id).catch((error: unknown) => {
      if (!isApiError(error) || error.status !== 404) toast.error(failureMessage(error));
    });
    inThisTab.earlier = sentHere(job.id);
    await navigate("/admin/import", { replace: true });
  }
  return (
    <Button variant="secondary" onClick={discard}>
      {label}
    </Button>
  );
}
