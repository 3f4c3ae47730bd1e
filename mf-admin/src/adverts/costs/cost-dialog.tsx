import {
  CAMPAIGN_COST_LIMITS,
  CAMPAIGN_COSTS,
  type CampaignCost,
  campaignCostInputSchema,
} from "@poshak/admin-contracts/campaign-costs";
import { toTaka } from "poshak/shared/contracts/money";
import { TextField } from "poshak/shared/ui/field";
import { type ReactElement, useId } from "react";
import * as z from "zod/mini";
import { MoneyField } from "../../kit/fields";
import { FieldRow, FormDialog } from "../../kit/form";
import { toDhakaInput } from "../../kit/typed-values";
import { useSaved } from "../../kit/use-action";
import { useAdminForm } from "../../kit/use-admin-form";
import { useReload } from "../../kit/use-reload";
import { useSaveRow } from "../../kit/use-save-row";

interface CostDialogProps {
  cost: CampaignCost | undefined;
  suggestions: string[];
  onClose(): void;
}

export function CostDialog({ cost, suggestions, onClose }: CostDialogProps): ReactElement {
  const list = useId();
  const saved = useSaved(onClose);
  const reload = useReload();
  const save = useSaveRow(CAMPAIGN_COSTS, cost?.id);
  const form = useAdminForm({
    schema: campaignCostInputSchema,
    defaultValues: {
      campaign: cost?.campaign ?? "",
      firstDay: cost?.firstDay ?? toDhakaInput(Date.now()).slice(0, 10),
      lastDay: cost && cost.lastDay !== cost.firstDay ? cost.lastDay : null,
      amount: cost && toTaka(cost.amount),
      note: cost?.note ?? "",
      version: cost?.version,
    },
    async onSubmit(input) {
      await save(z.encode(campaignCostInputSchema, input)).catch(async (error: unknown) => {
        // Another owner's correction is then in the list, for when this is opened again.
        if (cost) await reload();
        throw error;
      });
      await saved("Cost saved");
    },
  });

  return (
    <FormDialog
      title={cost ? "Edit cost" : "Add a cost"}
      form={form}
      submitLabel="Save cost"
      onClose={onClose}
    >
      <TextField
        label="Campaign"
        hint="As in your link's utm_campaign. Leave it empty for spending that has none."
        list={list}
        autoComplete="off"
        autoCapitalize="none"
        {...form.field("campaign")}
      />
      <datalist id={list}>
        {suggestions.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <FieldRow>
        <TextField type="date" label="First day" {...form.field("firstDay")} />
        <TextField
          type="date"
          label="Last day"
          hint="Empty: one day only."
          {...form.field("lastDay", { setValueAs: (day) => day || null })}
        />
      </FieldRow>
      <MoneyField
        form={form}
        name="amount"
        label="Cost"
        hint="For all the days together. It is spread evenly over them."
      />
      <TextField
        label="Note"
        aside="Optional"
        maxLength={CAMPAIGN_COST_LIMITS.note}
        {...form.field("note")}
      />
    </FormDialog>
  );
}
