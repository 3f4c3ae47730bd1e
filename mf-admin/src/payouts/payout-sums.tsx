import {
  type LineFee,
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
  ["orders", "To your orders"],
  ["byHand", "Already recorded by hand"],
  ["repeated", "Already paid in another payout"],
  ["waiting", "Waiting for their parcels"],
  ["unknown", "Unknown parcels"],
  ["apart", "Reversed, or kept off its order"],
  ["unexplained", "Explained by no line"],
];

export function PayoutSums({ payout }: { payout: PayoutDetail }): ReactElement {
  const { collected, deliveryFees, cashFees, net, spread, accounts, isNetGiven } = payout;
  const [isBanking, setBanking] = useState(false);
  const gap = net - (collected - deliveryFees - cashFees);
  const fee = (label: string, name: LineFee, amount: number): Amount => {
    if (!payout.unsaid.includes(name)) return [label, 0 - amount];
    return amount === 0 ? [label, "Not given"] : [`${label}, so far`, -amount];
  };
  const expected = payout.unsaid.length > 0 ? "Expected, at most" : "Expected";
  const parts = ACCOUNTS.map(([name, label]): Amount | false =>
    name === "orders" || accounts[name] !== 0 ? [label, accounts[name]] : false,
  );
  return (
    <div className={styles.sums}>
      <Panel title="The payout">
        <Amounts
          rows={[
            ["Collected", collected],
            fee("Delivery fees", "deliveryFee", deliveryFees),
            fee("Cash fees", "cashFee", cashFees),
            gap !== 0 && [gap < 0 ? "Did not reach you" : "More than these give", gap],
            [isNetGiven ? "Reached you" : expected, net],
          ]}
        />
        {spread > 0 && (
          <Muted>{`${taka(spread)} of the fees was not given by parcel, and is shared among the lines.`}</Muted>
        )}
        <Button variant="secondary" size="small" onClick={() => setBanking(true)}>
          {isNetGiven ? "Correct what reached the bank" : "Enter what reached the bank"}
        </Button>
      </Panel>
      {parts.filter(Boolean).length > 1 && (
        <Panel title="Where it goes">
          <Amounts rows={[...parts, ["In all", net]]} />
        </Panel>
      )}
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
