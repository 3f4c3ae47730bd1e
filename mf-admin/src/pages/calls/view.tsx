import type { ViewProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { CallCard } from "../../calls/call-card";
import { NoCall } from "../../calls/no-call";
import { useCallQueue } from "../../calls/use-call-queue";
import { AdminPage } from "../../frame/admin-page";
import { Muted } from "../../kit/layout";
import { useJustChanged } from "../../kit/use-just-changed";
import type { loader } from "./loader";

export default function CallsPage({ data }: ViewProps<typeof loader>): ReactElement {
  const queue = useCallQueue();
  const call = queue.isAway ? null : queue.turn?.call;
  const isNew = useJustChanged(call?.order.id);
  const left = call && <Muted>{`${queue.turn?.counts.waiting} to call`}</Muted>;
  return (
    <AdminPage staff={data.staff} title="Calls" actions={left} narrow>
      {call ? (
        <CallCard
          key={call.order.id}
          call={call}
          isNew={isNew}
          queue={queue}
          cities={data.cities}
        />
      ) : (
        <NoCall queue={queue} />
      )}
    </AdminPage>
  );
}
