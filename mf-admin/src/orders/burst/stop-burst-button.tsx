import {
  type BurstReport,
  burstReportSchema,
  NETWORK_PAUSE_HOURS,
  ORDER_BURST,
} from "@poshak/admin-contracts/order-bursts";
import { Button } from "poshak/shared/ui/button";
import { Checkbox } from "poshak/shared/ui/choice";
import { type ReactElement, useState } from "react";
import { toast } from "react-hot-toast";
import * as z from "zod/mini";
import { adminCall } from "../../kit/admin-call";
import { counted } from "../../kit/counted";
import { FormDialog } from "../../kit/form";
import { useAdminForm } from "../../kit/use-admin-form";
import { useReload } from "../../kit/use-reload";

const schema = z.object({ pauseNetworks: z.boolean() });

interface StopBurstProps {
  orders: { id: number }[];
  onDone(report: BurstReport): void;
}

export function StopBurstButton(props: StopBurstProps): ReactElement {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button variant="danger" size="small" onClick={() => setAsking(true)}>
        Cancel and block
      </Button>
      {asking && <StopBurstDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}

function StopBurstDialog(props: StopBurstProps & { onClose(): void }): ReactElement {
  const { orders, onDone, onClose } = props;
  const reload = useReload();
  const what = counted(orders.length, "order");
  const form = useAdminForm({
    schema,
    defaultValues: { pauseNetworks: false },
    async onSubmit(choice): Promise<void> {
      const body = { ids: orders.map(({ id }) => id), ...choice };
      const request = { method: "POST", path: `${ORDER_BURST}/stop`, body } as const;
      const report = await adminCall(request, burstReportSchema);
      await reload(() => onDone(report));
      if (report.accepted === 0) return;
      const blocked = counted(report.blockedPhones, "phone");
      toast.success(`${counted(report.accepted, "order")} cancelled, ${blocked} blocked`);
    },
  });
  return (
    <FormDialog
      form={form}
      title={`Cancel and block ${what}?`}
      submitLabel={`Cancel and block ${what}`}
      onClose={onClose}
    >
      <p>
        Their pieces and coupons come back, their phone numbers can no longer order, and nobody is
        sent an e-mail. An order that has shipped or been paid for stays as it is.
      </p>
      <Checkbox
        label={`Also block their networks for ${NETWORK_PAUSE_HOURS} hours`}
        hint="For a prank that keeps changing its number. Real shoppers on the same mobile network may be refused too."
        {...form.field("pauseNetworks")}
      />
    </FormDialog>
  );
}
