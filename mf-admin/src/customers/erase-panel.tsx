import { CUSTOMERS_API, type CustomerDetail } from "@poshak/admin-contracts/customers";
import { normalisePhone } from "poshak/shared/contracts/phone";
import { Button } from "poshak/shared/ui/button";
import { TextField } from "poshak/shared/ui/field";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import { toast } from "react-hot-toast";
import { useNavigate } from "react-router-dom";
import * as z from "zod/mini";
import { adminCall } from "../kit/admin-call";
import { FormDialog } from "../kit/form";
import { Panel } from "../kit/layout";
import { useAdminForm } from "../kit/use-admin-form";
import styles from "./customers.module.css";

export function ErasePanel({ customer }: { customer: CustomerDetail }): ReactElement {
  const [asking, setAsking] = useState(false);
  return (
    <Panel title="Erase" text="Removes their personal details, and keeps the books.">
      {customer.unfinished.length > 0 ? (
        <Notice className={styles.words}>
          {["They cannot be erased yet.", ...customer.unfinished].join("\n")}
        </Notice>
      ) : (
        <Button variant="danger" onClick={() => setAsking(true)}>
          Erase customer
        </Button>
      )}
      {asking && <EraseDialog customer={customer} onClose={() => setAsking(false)} />}
    </Panel>
  );
}

function EraseDialog(props: { customer: CustomerDetail; onClose(): void }): ReactElement {
  const { customer, onClose } = props;
  const navigate = useNavigate();
  const isTheirs = (typed: string): boolean => normalisePhone(typed) === customer.phone;
  const form = useAdminForm({
    schema: z.object({ phone: z.string().check(z.refine(isTheirs, "This is not their number")) }),
    defaultValues: { phone: "" },
    async onSubmit(): Promise<void> {
      await adminCall({ method: "DELETE", path: `${CUSTOMERS_API}/${customer.id}` });
      toast.success("Customer erased");
      navigate("/admin/customers", { replace: true });
    },
  });
  return (
    <FormDialog
      form={form}
      title="Erase this customer?"
      submitLabel="Erase for good"
      onClose={onClose}
      disposable
      leaves
    >
      <p>
        Their name, phone, addresses, notes, messages, subscription and the words of their reviews
        are removed. Their orders keep their goods and money. This cannot be undone.
      </p>
      {(customer.isBlocked || customer.refused > 0) && (
        <Notice tone="warning">
          The shop also forgets this number's refusals and any block, so it can order as a new
          customer.
        </Notice>
      )}
      <TextField
        label={`Type ${customer.phone} to confirm`}
        type="tel"
        autoComplete="off"
        {...form.field("phone")}
      />
    </FormDialog>
  );
}
