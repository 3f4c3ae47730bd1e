import type { Courier } from "@poshak/admin-contracts/couriers";
import type { Warning } from "@poshak/admin-contracts/safeguards";
import type { ApiContext } from "../../kernel/context";
import { connect } from "../connect";
import { COURIERS, webhookPath } from "../couriers";
import type { CourierDescriptor } from "../descriptor";
import { lineTo, readLine } from "./line";

export async function describeCourier(
  context: ApiContext,
  courier: CourierDescriptor,
): Promise<Courier> {
  const { id, name, needs, webhookSecret } = courier;
  const line = lineTo(context, courier);
  const state = line && (await readLine(line));
  const service = connect(context, courier);
  const setting = (name: typeof webhookSecret) => ({ name, isSet: !!context.settings[name] });
  const pausedUntil = state?.pausedUntil ?? 0;
  return {
    id,
    name,
    isConnected: !!service,
    isProven: !!state?.renewAt,
    stop: state?.stop ?? null,
    pausedUntil: pausedUntil > context.now() ? pausedUntil : null,
    can: {
      book: !!service && !state?.stop,
      findBookings: !!service?.findByReference,
      listAreas: !!service?.areas,
      fetchPayouts: !!service?.listPayouts,
      scorePhones: !!service?.score,
    },
    settings: needs.map(setting),
    webhook: { url: context.publicUrl() + webhookPath(id), secret: setting(webhookSecret) },
  };
}

export function describeCouriers(context: ApiContext): Promise<Courier[]> {
  return Promise.all(COURIERS.map((courier) => describeCourier(context, courier)));
}

export async function courierWarnings(context: ApiContext): Promise<Warning[]> {
  return (await describeCouriers(context)).flatMap(({ name, stop }) =>
    stop
      ? {
          kind: "couriers",
          text: `${stop} The shop sends ${name} nothing until this is put right.`,
        }
      : [],
  );
}
