import { ONLY_COLOUR } from "@poshak/admin-contracts/product-draft";
import type { AdminProduct } from "@poshak/admin-contracts/products";
import { Plus, Trash2 } from "lucide-react";
import { Button } from "poshak/shared/ui/button";
import { TextField } from "poshak/shared/ui/field";
import { IconButton } from "poshak/shared/ui/icon-button";
import type { ReactElement } from "react";
import { useFieldArray } from "react-hook-form";
import { Panel } from "../../kit/layout";
import { MoveButtons } from "../../kit/move-buttons";
import type { ProductFormApi } from "./form-schema";
import { newSize } from "./form-values";
import { PhotoGallery } from "./photo-gallery";
import { SizeRows } from "./size-rows";
import styles from "./variants.module.css";

interface ColourPanelsProps {
  form: ProductFormApi;
  product: AdminProduct | null;
  /** Told how many uploads have started, or when negative ended. */
  onUploads(change: number): void;
}

export function ColourPanels({ form, product, onUploads }: ColourPanelsProps): ReactElement {
  const { fields, append, remove, move } = useFieldArray({
    control: form.control,
    name: "colours",
  });
  const storedSizes = product?.colours.flatMap((colour) => colour.sizes) ?? [];
  const stock = new Map(storedSizes.map((size) => [size.id, size.stock]));
  const count = fields.length;

  function addColour(): void {
    const sizes = form.getValues(`colours.${count - 1}.sizes`);
    append({ name: "", pictures: [], sizes: sizes.map((size) => newSize(size.name, size)) });
  }

  function buttons(index: number): ReactElement {
    return (
      <div className={styles.buttons}>
        <MoveButtons name="colour" index={index} count={count} onMove={move} />
        <IconButton label="Remove colour" onClick={() => remove(index)}>
          <Trash2 size={18} />
        </IconButton>
      </div>
    );
  }

  return (
    <>
      {fields.map(({ id }, index) => (
        <Panel
          key={id}
          title={count > 1 ? `Colour ${index + 1}` : "Colour, photos and sizes"}
          actions={count > 1 && buttons(index)}
        >
          <TextField
            label="Colour"
            autoComplete="off"
            hint={count === 1 && `Use “${ONLY_COLOUR}” when there is no colour to choose.`}
            {...form.field(`colours.${index}.name`)}
          />
          <PhotoGallery form={form} colour={index} onUploads={onUploads} />
          <SizeRows form={form} colour={index} stock={stock} />
        </Panel>
      ))}
      <Button variant="secondary" onClick={addColour}>
        <Plus size={18} />
        Add colour
      </Button>
    </>
  );
}
