import { type KeptStep, OPENING } from "@poshak/admin-contracts/opening";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { adminCall } from "../kit/admin-call";
import { useAction } from "../kit/use-action";

/** Records that the owner has seen what the shop came with, and wants it. */
export function KeepButton({ step, children }: { step: KeptStep; children: string }): ReactElement {
  const { run, busy } = useAction();
  const keep = (): Promise<unknown> =>
    adminCall({ method: "PUT", path: `${OPENING}/kept/${step}` });
  return (
    <Button busy={busy} onClick={() => run(keep, "Saved")}>
      {children}
    </Button>
  );
}
