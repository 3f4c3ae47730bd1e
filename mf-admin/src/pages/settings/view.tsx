import type { ViewProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { CourierPanel } from "../../couriers/courier-panel";
import { AdminPage } from "../../frame/admin-page";
import { FilterTabs } from "../../kit/filters";
import { SendMoneyForm } from "../../send-money/settings-form";
import { DeliveryCharges } from "../../settings/delivery-charges";
import { BackupReminder, CashLimitsForm } from "../../settings/safeguards";
import { ShopForm } from "../../settings/shop-form";
import { ThanaCharges } from "../../settings/thana-charges";
import { VatForm } from "../../settings/vat-form";
import type { loader } from "./loader";

const TABS = [
  { value: "", label: "Shop" },
  { value: "delivery", label: "Delivery charges" },
  { value: "couriers", label: "Couriers" },
  { value: "send-money", label: "Send Money" },
  { value: "vat", label: "VAT" },
  { value: "safeguards", label: "Safety" },
];

export default function SettingsPage({ data }: ViewProps<typeof loader>): ReactElement {
  return (
    <AdminPage staff={data.staff} title="Settings" narrow>
      <FilterTabs label="Settings" name="tab" options={TABS} />
      {data.tab === "shop" && <ShopForm settings={data.settings} />}
      {data.tab === "delivery" && (
        <>
          <DeliveryCharges cities={data.cities} />
          <ThanaCharges cities={data.cities} />
        </>
      )}
      {data.tab === "couriers" &&
        data.couriers.map((one) => <CourierPanel key={one.id} courier={one} />)}
      {data.tab === "send-money" && <SendMoneyForm {...data} />}
      {data.tab === "vat" && <VatForm vat={data.vat} />}
      {data.tab === "safeguards" && (
        <>
          <CashLimitsForm limits={data.limits} />
          <BackupReminder on={data.reminder.on} />
        </>
      )}
    </AdminPage>
  );
}
