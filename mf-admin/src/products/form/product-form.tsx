import { isApiError } from "poshak/shared/api/api-error";
import type { AdminMenu, AdminSection } from "poshak/shared/contracts/admin-groups";
import {
  type AdminProduct,
  adminProductSchema,
  type ProductChange,
} from "poshak/shared/contracts/admin-products";
import { TextField } from "poshak/shared/ui/field";
import { type ReactElement, useState } from "react";
import { toast } from "react-hot-toast";
import { useNavigate } from "react-router-dom";
import { adminCall } from "../../kit/admin-call";
import { FieldRow, Form } from "../../kit/form";
import { Columns, Panel } from "../../kit/layout";
import { useSaved } from "../../kit/use-action";
import { useAdminForm } from "../../kit/use-admin-form";
import { useRequestKey } from "../../kit/use-request-key";
import { PRODUCTS_API } from "../calls";
import { ColourPanels } from "./colour-panels";
import { DescriptionEditor } from "./description-editor";
import { type ProductValues, productFormSchema } from "./form-schema";
import { storedValues, toChange } from "./form-values";
import { MeasurementsPanel } from "./measurements-panel";
import { PlacementPanels } from "./placement-panels";
import { PricePanel } from "./price-panel";

const CHANGED_MEANWHILE =
  "This product has been changed since you opened it. Save again to replace that change with yours, or reload the page to see it.";

interface ProductFormProps {
  product: AdminProduct | null;
  initial: ProductValues;
  menus: AdminMenu[];
  sections: AdminSection[];
}

export function ProductForm({ product, initial, menus, sections }: ProductFormProps): ReactElement {
  const navigate = useNavigate();
  const saved = useSaved();
  const { headers } = useRequestKey();
  const [uploads, setUploads] = useState(0);
  const form = useAdminForm({
    schema: productFormSchema,
    defaultValues: initial,
    async onSubmit(values) {
      if (uploads > 0) return refuse("Photos are still uploading. Save once they are here.");
      const body = toChange(values, initial);
      await (product ? change(product.id, body) : add(body));
    },
  });

  function refuse(message: string): void {
    form.setError("root", { message });
  }

  async function add(body: ProductChange): Promise<void> {
    const { id } = await adminCall(
      { method: "POST", path: PRODUCTS_API, headers, body },
      adminProductSchema,
    );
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
      form.setValue("revision", undefined);
      refuse(CHANGED_MEANWHILE);
    }
  }

  return (
    <Form form={form} submitLabel="Save product" long>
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
        <ColourPanels
          form={form}
          product={product}
          onUploads={(change) => setUploads((count) => count + change)}
        />
        <MeasurementsPanel form={form} initial={initial} />
      </Columns>
    </Form>
  );
}
