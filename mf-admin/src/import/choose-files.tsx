import type { AdminMenu } from "@poshak/admin-contracts/groups";
import { DEFAULT_STOCK, IMPORT_LIMITS, importOptionsSchema } from "@poshak/admin-contracts/import";
import type { ImportJob } from "@poshak/admin-contracts/import-jobs";
import { FileSpreadsheet } from "lucide-react";
import { Checkbox } from "poshak/shared/ui/choice";
import { SelectField } from "poshak/shared/ui/field";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { useNavigate } from "react-router-dom";
import { counted } from "../kit/counted";
import { NumberField } from "../kit/fields";
import { FieldRow, Form } from "../kit/form";
import { Panel } from "../kit/layout";
import { PhotoInput } from "../kit/photo-input";
import { useAdminForm } from "../kit/use-admin-form";
import { useLeaveWarning } from "../kit/use-leave-warning";
import { jobPath } from "./calls";
import styles from "./import.module.css";
import { inThisTab, sentHere } from "./in-this-tab";
import { ProgressBar } from "./progress-bar";
import { sendFile } from "./send-file";
import { SHEET_TYPES } from "./sheet-types";

interface ChooseFilesProps {
  menus: AdminMenu[];
  /** The file that was sent last, if its check found faults. */
  refused: ImportJob | undefined;
}

export function ChooseFiles({ menus, refused }: ChooseFilesProps): ReactElement {
  const navigate = useNavigate();
  const earlier = refused ? sentHere(refused.id) : inThisTab.earlier;
  const {
    menu,
    defaultStock = DEFAULT_STOCK,
    overwrite = false,
  } = refused?.options ?? earlier ?? {};
  const [file, setFile] = useState(earlier?.file);
  const [photos, setPhotos] = useState(earlier?.photos ?? []);
  const [problems, setProblems] = useState(refused?.problems ?? []);
  const [sent, setSent] = useState<number>();
  const [jobId, setJobId] = useState<number>();
  const form = useAdminForm({
    schema: importOptionsSchema,
    defaultValues: { menu, defaultStock, overwrite },
    async onSubmit(options) {
      if (!file) return setProblems(["Choose a product file first."]);
      const upload = { ...options, file, photos };
      const id = await sendFile(upload, setSent).finally(() => setSent(undefined));
      Object.assign(inThisTab, { sent: { jobId: id, upload }, earlier: undefined });
      setJobId(id);
    },
  });
  useLeaveWarning(sent !== undefined);
  // Only once that warning is off, and not if the person has gone to another page meanwhile.
  const follow = useEffectEvent((id: number) => void navigate(jobPath(id)));
  useEffect(() => {
    if (jobId) follow(jobId);
  }, [jobId]);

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
      <Form form={form} submitLabel="Preview" disposable leaves={jobId !== undefined}>
        <FieldRow>
          <PhotoInput
            label={file?.name ?? "Product file"}
            accept={SHEET_TYPES}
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
        <Checkbox
          label="Let the file win"
          hint="Replaces edits made here and counts that sales have lowered, even where the file has not changed."
          {...form.field("overwrite")}
        />
        {sent !== undefined && (
          <ProgressBar label={`Sending the file: ${Math.round(sent * 100)}%`} share={sent} />
        )}
        {problems.length > 0 && (
          <Notice tone="danger" role="alert" className={styles.problems}>
            {problems === refused?.problems && (
              <strong>Nothing was imported. Correct the file, then choose it again.</strong>
            )}
            {problems.map((problem) => (
              <p key={problem}>{problem}</p>
            ))}
          </Notice>
        )}
      </Form>
    </Panel>
  );
}
