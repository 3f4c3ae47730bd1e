import { FileSpreadsheet } from "lucide-react";
import { isApiError } from "poshak/shared/api/api-error";
import type { AdminMenu } from "poshak/shared/contracts/admin-groups";
import {
  DEFAULT_STOCK,
  IMPORT_LIMITS,
  type ImportPreview,
  importOptionsSchema,
} from "poshak/shared/contracts/import";
import { SelectField } from "poshak/shared/ui/field";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import { counted } from "../kit/counted";
import { NumberField } from "../kit/fields";
import { FieldRow, Form } from "../kit/form";
import { Panel } from "../kit/layout";
import { PhotoInput } from "../kit/photo-input";
import { useAdminForm } from "../kit/use-admin-form";
import { previewImport, type Upload } from "./calls";
import styles from "./import.module.css";

interface ChooseFilesProps {
  menus: AdminMenu[];
  /** What was chosen before going back from a preview. */
  earlier: Upload | undefined;
  onChecked(upload: Upload, preview: ImportPreview): void;
}

export function ChooseFiles({ menus, earlier, onChecked }: ChooseFilesProps): ReactElement {
  const [file, setFile] = useState(earlier?.file);
  const [photos, setPhotos] = useState(earlier?.photos ?? []);
  const [problems, setProblems] = useState<string[]>([]);
  const form = useAdminForm({
    schema: importOptionsSchema,
    defaultValues: { menu: earlier?.menu, defaultStock: earlier?.defaultStock ?? DEFAULT_STOCK },
    async onSubmit(options) {
      if (!file) return setProblems(["Choose a product file first."]);
      const upload = { ...options, file, photos };
      try {
        onChecked(upload, await previewImport(upload));
      } catch (error) {
        const refusal = isApiError(error) ? error.problem : undefined;
        if (refusal?.code !== "file-refused") throw error;
        setProblems(refusal.problems.map((problem) => problem.message));
      }
    },
  });

  async function chooseFile([chosen]: File[]): Promise<void> {
    setFile(undefined);
    if (!chosen || chosen.size > IMPORT_LIMITS.megabytes * 1024 * 1024) {
      return setProblems([`A file may be at most ${IMPORT_LIMITS.megabytes} MB. Split this one.`]);
    }
    // A copy, so that what is imported is what was previewed, even if the file is saved again.
    const bytes = await chosen.arrayBuffer().catch(() => undefined);
    setProblems(bytes ? [] : ["This file could not be read."]);
    setFile(bytes && new File([bytes], chosen.name));
  }

  function addPhotos(chosen: File[]): void {
    const all = new Map([...photos, ...chosen].map((photo) => [photo.name, photo]));
    if (all.size <= IMPORT_LIMITS.uploadedPictures) setPhotos([...all.values()]);
    else setProblems([`Choose at most ${counted(IMPORT_LIMITS.uploadedPictures, "photo")}.`]);
  }

  return (
    <Panel
      title="Choose a file"
      text={`A Shopify or WooCommerce export, or your own sheet: CSV or .xlsx, up to ${IMPORT_LIMITS.megabytes} MB. Add the photos too, if the file names them.`}
    >
      <Form form={form} submitLabel="Preview">
        <FieldRow>
          <PhotoInput
            label={file?.name ?? "Product file"}
            accept=".csv,.tsv,.txt,.xlsx,text/csv,text/comma-separated-values"
            icon={FileSpreadsheet}
            className={file && styles.chosen}
            onChoose={chooseFile}
          />
          <PhotoInput
            label={photos.length > 0 ? counted(photos.length, "photo") : "Photos (optional)"}
            multiple
            className={photos[0] && styles.chosen}
            onChoose={addPhotos}
          />
        </FieldRow>
        <FieldRow>
          <SelectField
            label="Menu"
            hint="A Menu column in the file comes first."
            {...form.field("menu", { setValueAs: (name?: string) => name || undefined })}
          >
            <option value="">Decide from the file</option>
            {menus.map(({ id, name }) => (
              <option key={id}>{name}</option>
            ))}
          </SelectField>
          <NumberField
            form={form}
            name="defaultStock"
            label="Default stock"
            hint="For new sizes that have no figure."
          />
        </FieldRow>
        {problems.length > 0 && (
          <Notice tone="danger" role="alert" className={styles.problems}>
            {file && <strong>Nothing was imported. Correct the file, then choose it again.</strong>}
            {problems.map((problem) => (
              <p key={problem}>{problem}</p>
            ))}
          </Notice>
        )}
      </Form>
    </Panel>
  );
}
