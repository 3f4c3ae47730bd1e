import type { AdminMenu, AdminSection } from "@poshak/admin-contracts/groups";
import {
  type AdminProduct,
  adminProductSchema,
  type ProductChange,
} from "@poshak/admin-contracts/products";
import { isApiError } from "poshak/shared/api/api-error";
import { TextField } from "poshak/shared/ui/field";
import { type ReactElement, useState } from "react";
import { toast } from "react-hot-toast";
import { useNavigate } from "react-router-dom";
import { adminCall } from "../../kit/admin-call";
import { FieldRow, Form } from "../../kit/form";
import { Columns, Panel } from "../../kit/layout";
import { useSaved } from "../../kit/use-action";
import { useAdding } from "../../kit/use-adding";
import { useAdminForm } from "../../kit/use-admin-form";
import { fetchAdminProduct, PRODUCTS_API } from "../calls";
import { asCorrection } from "./as-correction";
import { ColourPanels } from "./colour-panels";
import { CostPanel } from "./cost-panel";
import { DescriptionEditor } from "./description-editor";
import { type ProductValues, productFormSchema } from "./form-schema";
import { PRICE_BY_SIZE, storedValues, toChange } from "./form-values";
import { MeasurementsPanel } from "./measurements-panel";
import { PlacementPanels } from "./placement-panels";
import { PricePanel } from "./price-panel";

interface ProductFormProps {
  product: AdminProduct | null;
  initial: ProductValues;
  menus: AdminMenu[];
  sections: AdminSection[];
}

export function ProductForm({ product, initial, menus, sections }: ProductFormProps): ReactElement {
  const navigate = useNavigate();
  const saved = useSaved();
  const adding = useAdding<ProductChange, AdminProduct>();
  const [uploads, setUploads] = useState(0);
  const form = useAdminForm({
    schema: productFormSchema,
    defaultValues: initial,
    spreading: PRICE_BY_SIZE,
    async onSubmit(values) {
      if (uploads > 0) return refuse("Photos are still uploading. Save once they are here.");
      const body = toChange(values);
      await (product ? change(product.id, body) : add(body));
    },
  });

  function refuse(message: string): void {
    form.setError("root", { message });
  }

  async function add(body: ProductChange): Promise<void> {
    const { id } = await adding(body, {
      add: (sent, headers) =>
        adminCall({ method: "POST", path: PRODUCTS_API, body: sent, headers }, adminProductSchema),
      correct: (made, first) =>
        adminCall({
          method: "PUT",
          path: `${PRODUCTS_API}/${made.id}`,
          body: asCorrection(body, first, made),
        }),
    });
    toast.success("Product added");
    navigate(`/admin/products/${id}`, { replace: true });
  }

  async function change(id: number, body: ProductChange): Promise<void> {
    try {
      const path = `${PRODUCTS_API}/${id}`;
      const stored = await adminCall({ method: "PUT", path, body }, adminProductSchema);
      await saved("Product saved");
      form.reset(storedValues(stored));
    } catch (error) {
      if (!isApiError(error) || error.problem?.code !== "changed-meanwhile") throw error;
      const latest = storedValues(await fetchAdminProduct(id));
      if (!form.catchUp(latest)) return;
      const both = productFormSchema.safeParse(form.getValues());
      if (both.success) return change(id, toChange(both.data));
      await form.trigger();
      refuse("A colleague's changes are now in the form, and do not fit with yours. Check both.");
    }
  }

  return (
    <Form form={form} submitLabel="Save product" long leaves={!product}>
      <Columns aside={<PlacementPanels form={form} menus={menus} sections={sections} />}>
        <Panel title="Details">
          <FieldRow>
            <TextField label="Name" autoComplete="off" {...form.field("name")} />
            <TextField
              label="Name in Bangla"
              aside="Optional"
              lang="bn"
              {...form.field("nameBn")}
            />
          </FieldRow>
          <DescriptionEditor form={form} />
        </Panel>
        <PricePanel form={form} />
        <CostPanel form={form} />
        <ColourPanels
          form={form}
          product={product}
          onUploads={(change) => setUploads((count) => count + change)}
        />
        <MeasurementsPanel form={form} menus={menus} />
      </Columns>
    </Form>
  );
}
