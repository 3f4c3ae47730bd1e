import {
  netTaka,
  PAYOUTS_API,
  type PayoutAccounts,
  type PayoutDetail,
} from "@poshak/admin-contracts/payouts";
import { toTaka } from "poshak/shared/contracts/money";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import * as z from "zod/mini";
import { MoneyField } from "../kit/fields";
import { FormDialog } from "../kit/form";
import { Muted, Panel } from "../kit/layout";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import { type Amount, Amounts } from "../orders/amounts";
import { taka } from "../orders/wording";
import { send } from "./calls";
import styles from "./payouts.module.css";

const ACCOUNTS: [keyof PayoutAccounts, string][] = [
  ["orders", "Your orders' ledgers"],
  ["byHand", "Already recorded by hand"],
  ["repeated", "Already paid in another payout"],
  ["waiting", "Parcels that are waited for"],
  ["unknown", "Unknown parcels"],
  ["apart", "Reversed, or kept off its order"],
  ["unexplained", "Explained by no line"],
];

export function PayoutSums({ payout }: { payout: PayoutDetail }): ReactElement {
  const { collected, deliveryFees, cashFees, net, spread, accounts, isNetGiven } = payout;
  const [isBanking, setBanking] = useState(false);
  const gap = net - (collected - deliveryFees - cashFees);
  const parts = ACCOUNTS.map(([name, label]): Amount | false =>
    name === "orders" || accounts[name] !== 0 ? [label, accounts[name]] : false,
  );
  return (
    <div className={styles.sums}>
      <Panel title="The payout">
        <Amounts
          rows={[
            ["Collected", collected],
            ["Delivery fees", 0 - deliveryFees],
            ["Cash fees", 0 - cashFees],
            gap !== 0 && [gap < 0 ? "Missing" : "More than these give", gap],
            [isNetGiven ? "Reached you" : "Expected", net],
          ]}
        />
        {spread > 0 && (
          <Muted>{`${taka(spread)} of the fees was not given by parcel, and is shared among the lines.`}</Muted>
        )}
        <Button variant="secondary" size="small" onClick={() => setBanking(true)}>
          {isNetGiven ? "Correct what reached the bank" : "Enter what reached the bank"}
        </Button>
      </Panel>
      <Panel title="Where it goes">
        <Amounts rows={[...parts, ["In all", net]]} />
      </Panel>
      {isBanking && <BankedDialog payout={payout} onClose={() => setBanking(false)} />}
    </div>
  );
}

const schema = z.object({ banked: z.nullable(netTaka) });

function BankedDialog(props: { payout: PayoutDetail; onClose(): void }): ReactElement {
  const { payout, onClose } = props;
  const saved = useSaved(onClose);
  const form = useAdminForm({
    schema,
    defaultValues: { banked: payout.banked === null ? null : toTaka(payout.banked) },
    async onSubmit(body) {
      await send("PUT", `${PAYOUTS_API}/${payout.id}/banked`, body);
      await saved("Saved");
    },
  });
  return (
    <FormDialog form={form} title="What reached the bank?" submitLabel="Save" onClose={onClose}>
      <MoneyField
        form={form}
        name="banked"
        label="Amount"
        hint="Fees that the courier left out are worked out from this. Leave it empty to go by the courier's figures."
      />
    </FormDialog>
  );
}
