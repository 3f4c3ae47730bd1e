import { MISSING_COSTS, type MissingCosts } from "@poshak/admin-contracts/missing-costs";
import { costSchema } from "@poshak/admin-contracts/product-draft";
import { toPoisha } from "poshak/shared/contracts/money";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { adminCall } from "../../kit/admin-call";
import { counted } from "../../kit/counted";
import { MoneyField } from "../../kit/fields";
import { Form } from "../../kit/form";
import { Item, ItemList } from "../../kit/item-list";
import { Muted, Panel } from "../../kit/layout";
import { useSaved } from "../../kit/use-action";
import { useAdminForm } from "../../kit/use-admin-form";
import { taka } from "../../orders/wording";
import { ProductSummary } from "../product-summary";
import styles from "./costs-form.module.css";

type Product = MissingCosts["items"][number];

const schema = z.object({
  costs: z.array(z.object({ productId: z.int(), cost: z.nullable(costSchema) })),
});

/** Its fields go by position, so another list of products needs a new `key`. */
export function CostsForm({
  products,
  total,
}: {
  products: Product[];
  total: number;
}): ReactElement {
  const saved = useSaved();
  const form = useAdminForm({
    schema,
    defaultValues: { costs: products.map(({ id }) => ({ productId: id, cost: null })) },
    async onSubmit(values): Promise<void> {
      const costs = values.costs.filter(({ cost }) => cost !== null);
      if (costs.length === 0) {
        return form.setError("root", { message: "Type a cost beside at least one product." });
      }
      await adminCall({ method: "POST", path: MISSING_COSTS, body: { costs } });
      await saved(`${counted(costs.length, "cost")} saved`);
    },
  });
  return (
    <Form form={form} submitLabel="Save costs" long>
      <Panel
        title={`${counted(total, "product")} without a cost`}
        text="Type those that you know. If the cost differs by size, open the product."
      >
        <ItemList>
          {products.map((product, index) => (
            <Item
              key={product.id}
              buttons={
                <MoneyField
                  form={form}
                  name={`costs.${index}.cost`}
                  label={`Cost of ${product.name}`}
                  hideLabel
                  aside={undefined}
                  placeholder="Cost, Tk"
                  className={styles.cost}
                />
              }
            >
              <ProductSummary product={product} linked />
              <Muted className={styles.facts}>{factsOf(product)}</Muted>
            </Item>
          ))}
        </ItemList>
      </Panel>
    </Form>
  );
}

function factsOf({ lowestPrice, highestPrice, piecesSold, isPartly }: Product): string {
  const facts = [
    `Sells ${lowestPrice === highestPrice ? "at" : "from"} ${taka(toPoisha(lowestPrice))}`,
    piecesSold > 0 && `${counted(piecesSold, "piece")} sold`,
    isPartly && "Some sizes have a cost, and keep it",
  ];
  return facts.filter(Boolean).join(" · ");
}
