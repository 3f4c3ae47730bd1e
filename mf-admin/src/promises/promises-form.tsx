import { PROMISES, promisesSchema } from "@poshak/admin-contracts/promises";
import {
  exceedsPrepaidLimits,
  PREPAID_LIMITS,
  type Promises,
} from "poshak/shared/contracts/promises";
import { deliveryPromise, freeDeliveryPromise, returnPromise } from "poshak/shared/text/promises";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { adminCall } from "../kit/admin-call";
import { MoneyField, NumberField } from "../kit/fields";
import { FieldRow, Form } from "../kit/form";
import { Panel } from "../kit/layout";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";

const PREPAID_RULE =
  `The Digital Commerce Operation Guidelines allow ${PREPAID_LIMITS.dhakaDays} days in your own ` +
  `city and ${PREPAID_LIMITS.outsideDays} elsewhere for an order that is paid in advance. Orders ` +
  "paid online are promised no longer than that, and the standard terms say so.";

export function PromisesForm({ promises }: { promises: Promises }): ReactElement {
  const saved = useSaved();
  const form = useAdminForm({
    schema: promisesSchema,
    defaultValues: promises,
    latest: promises,
    async onSubmit(values): Promise<void> {
      // Only what was changed here, so that saving undoes nothing from another tab.
      const changed = Object.entries(values).filter(
        ([name, value]) => value !== promises[name as keyof Promises],
      );
      await adminCall({ method: "PUT", path: PROMISES, body: Object.fromEntries(changed) });
      form.reset(values);
      await saved("Promises saved");
    },
  });
  const typed = promisesSchema.safeParse(form.watch()).data;
  return (
    <Form form={form} submitLabel="Save promises" long>
      <Panel
        title="Delivery times"
        text="The longest that a parcel takes, from the day of the order."
      >
        <FieldRow>
          <NumberField form={form} name="dhakaDays" label="Inside Dhaka" aside="Days" />
          <NumberField form={form} name="outsideDays" label="Outside Dhaka" aside="Days" />
        </FieldRow>
        {typed && exceedsPrepaidLimits(typed) && <Notice tone="warning">{PREPAID_RULE}</Notice>}
      </Panel>
      <Panel title="Returns">
        <NumberField
          form={form}
          name="returnDays"
          label="Days to return or exchange"
          hint="Counted from delivery. Enter 0 for no returns. A defective or wrong item can always be reported within 48 hours."
        />
      </Panel>
      <Panel title="Free delivery">
        <MoneyField
          form={form}
          name="freeDeliveryFrom"
          label="Free delivery from"
          hint="The Sub Total, before any coupon, to anywhere in Bangladesh. Leave it empty for none."
        />
      </Panel>
      {typed && (
        <Panel title="What shoppers read">
          {[deliveryPromise, returnPromise, freeDeliveryPromise]
            .map((word) => word(typed, "en"))
            .filter(Boolean)
            .map((sentence) => (
              <p key={sentence}>{sentence}</p>
            ))}
        </Panel>
      )}
    </Form>
  );
}
