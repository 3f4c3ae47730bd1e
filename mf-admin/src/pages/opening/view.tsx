import type { ViewProps } from "poshak/shared/page/loader";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { BackupStep, MailStep, PaymentStep } from "../../opening/server-steps";
import { DeliveryStep, NameStep, PoliciesStep } from "../../opening/standard-steps";
import { STEP_TITLES } from "../../opening/steps";
import { TestOrderStep } from "../../opening/test-order-step";
import type { loader } from "./loader";

const BACK = { to: "/admin", label: "Dashboard" };

export default function OpeningStepPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { step, lack } = data;
  const isDone = lack === null;
  return (
    <AdminPage staff={data.staff} title={STEP_TITLES[step]} back={BACK} narrow>
      <Notice role="status" tone={isDone ? "success" : "warning"}>
        {lack ?? "This step is done."}
      </Notice>
      {step === "name" && <NameStep name={data.name} isDone={isDone} />}
      {step === "delivery" && <DeliveryStep cities={data.cities} isDone={isDone} />}
      {step === "policies" && <PoliciesStep isDone={isDone} />}
      {step === "mail" && <MailStep hasServer={data.hasServer} />}
      {step === "payment" && <PaymentStep hasWallet={data.hasWallet} isDone={isDone} />}
      {step === "test-order" && <TestOrderStep />}
      {step === "backup" && <BackupStep />}
    </AdminPage>
  );
}
