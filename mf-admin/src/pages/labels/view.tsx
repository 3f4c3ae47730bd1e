import type { ViewProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { BACK_TO_DISPATCH } from "../../packing/addresses";
import { LabelPrinter } from "../../packing/labels/label-printer";
import styles from "../../packing/labels/labels.module.css";
import { NoBatch } from "../../packing/left-out";
import type { loader } from "./loader";

export default function LabelsPage({ data }: ViewProps<typeof loader>): ReactElement {
  return (
    <div className={styles.page}>
      <AdminPage staff={data.staff} title="Labels" back={BACK_TO_DISPATCH}>
        {data.batch ? <LabelPrinter {...data.batch} /> : <NoBatch />}
      </AdminPage>
    </div>
  );
}
