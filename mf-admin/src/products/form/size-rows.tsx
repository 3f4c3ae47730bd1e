import { ONLY_SIZE } from "@poshak/admin-contracts/product-draft";
import clsx from "clsx";
import { ArrowUp, Plus, X } from "lucide-react";
import { Button } from "poshak/shared/ui/button";
import { TextField } from "poshak/shared/ui/field";
import { IconButton } from "poshak/shared/ui/icon-button";
import { type ReactElement, useState } from "react";
import { useFieldArray, useWatch } from "react-hook-form";
import { MoneyField, NumberField } from "../../kit/fields";
import { Actions, Muted } from "../../kit/layout";
import type { ProductFormApi } from "./form-schema";
import { newSize } from "./form-values";
import styles from "./variants.module.css";

const SIZE_RUNS = [
  ["S", "M", "L", "XL", "XXL"],
  ["38", "40", "42", "44", "46"],
  ["28", "30", "32", "34", "36"],
];

interface SizeRowsProps {
  form: ProductFormApi;
  colour: number;
  /** What each stored size has now, by id. */
  stock: Map<number, number>;
}

export function SizeRows({ form, colour, stock }: SizeRowsProps): ReactElement {
  const { control } = form;
  const name = `colours.${colour}.sizes` as const;
  const { fields, append, remove, move, replace } = useFieldArray({ control, name });
  const pricePerSize = useWatch({ control, name: "pricePerSize" });
  const costPerSize = useWatch({ control, name: "costPerSize" });
  const sizes = useWatch({ control, name }) ?? [];
  const [hasSkus, setHasSkus] = useState(sizes.some((size) => size.sku));
  const last = sizes[sizes.length - 1];
  const isUntouched = sizes.length === 1 && last?.name === ONLY_SIZE && !last.id;

  return (
    <div className={styles.sizes}>
      {isUntouched && (
        <Actions>
          <Muted>Use sizes</Muted>
          {SIZE_RUNS.map((run) => (
            <Button
              key={run[0]}
              variant="quiet"
              size="small"
              onClick={() => replace(run.map((size) => newSize(size, last)))}
            >
              {`${run[0]}–${run[run.length - 1]}`}
            </Button>
          ))}
        </Actions>
      )}
      {fields.map(({ id }, index) => {
        const path = `${name}.${index}` as const;
        const inStock = stock.get(form.getValues(`${path}.id`) ?? 0);
        return (
          <fieldset
            key={id}
            aria-label={`Size ${index + 1}`}
            className={clsx(
              styles.size,
              (pricePerSize || costPerSize || hasSkus) && styles.detailed,
            )}
          >
            <TextField label="Size" autoComplete="off" {...form.field(`${path}.name`)} />
            {inStock === undefined ? (
              <NumberField form={form} name={`${path}.stock`} label="Stock" placeholder="0" />
            ) : (
              <TextField key="stored" label="Stock" value={inStock} disabled />
            )}
            {hasSkus && <TextField label="SKU" autoComplete="off" {...form.field(`${path}.sku`)} />}
            {pricePerSize && (
              <>
                <MoneyField form={form} name={`${path}.price`} label="Price" />
                <MoneyField form={form} name={`${path}.earlierPrice`} label="Earlier" />
              </>
            )}
            {costPerSize && <MoneyField form={form} name={`${path}.cost`} label="Cost" />}
            <div className={styles.buttons}>
              <IconButton
                label="Move size earlier"
                disabled={index === 0}
                onClick={() => move(index, index - 1)}
              >
                <ArrowUp size={18} />
              </IconButton>
              <IconButton
                label="Remove size"
                disabled={fields.length === 1}
                onClick={() => remove(index)}
              >
                <X size={18} />
              </IconButton>
            </div>
          </fieldset>
        );
      })}
      <Actions>
        <Button variant="secondary" size="small" onClick={() => append(newSize("", last))}>
          <Plus size={16} />
          Add size
        </Button>
        {!hasSkus && (
          <Button variant="quiet" size="small" onClick={() => setHasSkus(true)}>
            Give each size a SKU
          </Button>
        )}
      </Actions>
    </div>
  );
}
