import type { AdminMenu } from "@poshak/admin-contracts/groups";
import type { ProductRow } from "@poshak/admin-contracts/products";
import { type Sale, type SaleInput, saleInputSchema } from "@poshak/admin-contracts/sales";
import { X } from "lucide-react";
import { Button } from "poshak/shared/ui/button";
import { TextField } from "poshak/shared/ui/field";
import { IconButton } from "poshak/shared/ui/icon-button";
import { type ReactElement, useState } from "react";
import { toast } from "react-hot-toast";
import { useNavigate } from "react-router-dom";
import { DhakaTimeField, NumberField } from "../kit/fields";
import { FieldRow, Form } from "../kit/form";
import { Item, ItemList } from "../kit/item-list";
import { Panel } from "../kit/layout";
import { useAdminForm } from "../kit/use-admin-form";
import { useSaveRow } from "../kit/use-save-row";
import { ProductPicker } from "../products/product-picker";
import { ProductSummary } from "../products/product-summary";
import { SALES_API } from "./calls";
import { CategoryChoices } from "./category-choices";

const MINUTE_MS = 60_000;
const WEEK_MS = 7 * 24 * 60 * MINUTE_MS;

function initialValues(sale: Sale | null): Partial<SaleInput> {
  if (sale) return { ...sale, productIds: sale.products.map((product) => product.id) };
  const startsAt = Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS;
  return { name: "", startsAt, endsAt: startsAt + WEEK_MS, categoryIds: [], productIds: [] };
}

export function SaleForm({ sale, menus }: { sale: Sale | null; menus: AdminMenu[] }): ReactElement {
  const navigate = useNavigate();
  const [products, setProducts] = useState(sale?.products ?? []);
  const [picking, setPicking] = useState(false);
  const save = useSaveRow(SALES_API, sale?.id);
  const form = useAdminForm({
    schema: saleInputSchema,
    defaultValues: initialValues(sale),
    async onSubmit(values) {
      await save(values);
      toast.success("Sale saved");
      await navigate("/admin/sales");
    },
  });

  function choose(name: "categoryIds" | "productIds", ids: number[]): void {
    form.setValue(name, ids, { shouldDirty: true });
    form.clearErrors("productIds");
    form.clearErrors("root");
  }

  function chooseProducts(chosen: ProductRow[]): void {
    setProducts(chosen);
    choose(
      "productIds",
      chosen.map((product) => product.id),
    );
  }

  function line(product: ProductRow): ReactElement {
    const remove = (): void => chooseProducts(products.filter((other) => other !== product));
    const button = (
      <IconButton label={`Take out ${product.name}`} onClick={remove}>
        <X size={18} />
      </IconButton>
    );
    return (
      <Item key={product.id} buttons={button}>
        <ProductSummary product={product} />
      </Item>
    );
  }

  return (
    <Form form={form} submitLabel="Save sale" long leaves>
      <Panel
        title="Discount"
        text="Sale prices are rounded down to whole taka. Where sales overlap, the deepest applies."
      >
        <FieldRow>
          <TextField label="Name" hint="Only staff see it." {...form.field("name")} />
          <NumberField
            form={form}
            name="percent"
            unit="percent"
            label="Percent off"
            hint="Shoppers see it as a tag."
          />
        </FieldRow>
        <FieldRow>
          <DhakaTimeField form={form} name="startsAt" label="Starts" />
          <DhakaTimeField form={form} name="endsAt" label="Ends" />
        </FieldRow>
      </Panel>
      <Panel title="Categories" text="Every product in them, also those added later.">
        <CategoryChoices
          menus={menus}
          chosen={form.watch("categoryIds")}
          onChange={(ids) => choose("categoryIds", ids)}
        />
      </Panel>
      <Panel
        title="Products"
        text="From any other category."
        actions={
          <Button variant="secondary" size="small" onClick={() => setPicking(true)}>
            Add products
          </Button>
        }
      >
        {products.length > 0 && <ItemList>{products.map(line)}</ItemList>}
      </Panel>
      {picking && (
        <ProductPicker
          chosenIds={products.map((product) => product.id)}
          onPick={(product) => chooseProducts([...products, product])}
          onClose={() => setPicking(false)}
        />
      )}
    </Form>
  );
}
