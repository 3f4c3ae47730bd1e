import type { NewBookings } from "@poshak/admin-contracts/dispatch";
import type { OrderReport } from "@poshak/admin-contracts/orders";
import { useState } from "react";
import { useAction } from "../kit/use-action";
import { bookParcels } from "./calls";

export interface Booker {
  busy: boolean;
  /** Of the last tap. It names the parcels that a colleague booked first, or that were held. */
  report: OrderReport | undefined;
  book(courier: string, parcels: NewBookings["parcels"]): Promise<boolean>;
}

export function useBooking(): Booker {
  const { run, busy } = useAction();
  const [report, setReport] = useState<OrderReport>();
  return {
    busy,
    report,
    book: (courier, parcels) => run(async () => setReport(await bookParcels(courier, parcels))),
  };
}
