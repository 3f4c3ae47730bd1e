import { STANDARD_PROMISES } from "poshak/shared/contracts/promises";

const HOUR_MS = 60 * 60_000;
export const FAULT_HOURS = 48;

export interface ReturnPeriods {
  days: number;
  /** For any reason. With no days promised, it is the moment of delivery. */
  endsAt: number;
  /** For a defective or wrong item. */
  faultsEndAt: number;
}

/** The periods that an order was promised, which run from its first delivery. */
export function returnPeriods(deliveredAt: number, promised?: number | null): ReturnPeriods {
  const days = promised ?? STANDARD_PROMISES.returnDays;
  return {
    days,
    endsAt: deliveredAt + days * 24 * HOUR_MS,
    faultsEndAt: deliveredAt + FAULT_HOURS * HOUR_MS,
  };
}
