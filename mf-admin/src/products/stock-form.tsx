import { type AdminProduct, stockQuantitySchema } from "@poshak/admin-contracts/products";
import type { WantedSize } from "@poshak/admin-contracts/stock-alerts";
import { Fragment, type ReactElement } from "react";
import * as z from "zod/mini";
import { adminCall } from "../kit/admin-call";
import { NumberField } from "../kit/fields";
import { Form } from "../kit/form";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import { PRODUCTS_API } from "./calls";
import styles from "./stock-form.module.css";

const schema = z.object({
  moves: z.array(z.object({ sizeId: z.int(), quantity: z.nullable(stockQuantitySchema) })),
});

interface StockFormProps {
  product: AdminProduct;
  wanted: WantedSize[];
}

export function StockForm({ product, wanted }: StockFormProps): ReactElement {
  const sizeIds = product.colours.flatMap((colour) => colour.sizes.map((size) => size.id));
  const saved = useSaved();
  const form = useAdminForm({
    schema,
    defaultValues: { moves: sizeIds.map((sizeId) => ({ sizeId, quantity: null })) },
    async onSubmit(values) {
      const moves = values.moves.map(({ sizeId, quantity }) => ({
        sizeId,
        quantity: quantity ?? 0,
      }));
      if (moves.every((move) => move.quantity === 0)) {
        form.setError("root", { message: "Type a number beside at least one size." });
        return;
      }
      const path = `${PRODUCTS_API}/${product.id}/stock-movements`;
      await adminCall({ method: "POST", path, body: { moves } });
      await saved("Stock adjusted");
      form.reset();
    },
  });

  return (
    <Form form={form} submitLabel="Adjust stock">
      {product.colours.map((colour) => (
        <Fragment key={colour.id}>
          <h3>{colour.name}</h3>
          <fieldset aria-label={colour.name} className={styles.sizes}>
            {colour.sizes.map(({ id, name, stock }) => (
              <NumberField
                key={id}
                form={form}
                name={`moves.${sizeIds.indexOf(id)}.quantity`}
                label={name}
                hint={hintFor(
                  stock,
                  wanted.find(({ sizeId }) => sizeId === id),
                )}
                placeholder="+ or -"
                // The number pad of an iPhone has no minus.
                inputMode="text"
              />
            ))}
          </fieldset>
        </Fragment>
      ))}
    </Form>
  );
}

function hintFor(stock: number, wanted: WantedSize | undefined): string {
  const state = stock === 0 ? "Sold out" : `${stock} in stock`;
  return wanted ? `${state}, ${wanted.waiting} waiting` : state;
}
