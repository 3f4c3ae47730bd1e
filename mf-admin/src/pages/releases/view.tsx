import type { ViewProps } from "poshak/shared/page/loader";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import { AdminPage } from "../../frame/admin-page";
import { useAction } from "../../kit/use-action";
import { ChangeDialog } from "../../releases/change-dialog";
import type { Change } from "../../releases/changes";
import { PartPanel } from "../../releases/part-panel";
import type { loader } from "./loader";

export default function ReleasesPage({ data }: ViewProps<typeof loader>): ReactElement {
  const [asked, setAsked] = useState<Change>();
  const { run, busy } = useAction();
  return (
    <AdminPage
      staff={data.staff}
      title="Releases"
      text="Each part of the shop has one live release. A canary is a newer one, on trial with some visitors."
      actions={
        <Button variant="secondary" size="small" busy={busy} onClick={() => run(async () => {})}>
          Refresh
        </Button>
      }
    >
      {data.unavailable && <Notice>{data.unavailable}</Notice>}
      {data.parts.map((part) => (
        <PartPanel key={part.name} part={part} onAsk={setAsked} />
      ))}
      {asked && <ChangeDialog change={asked} onClose={() => setAsked(undefined)} />}
    </AdminPage>
  );
}
