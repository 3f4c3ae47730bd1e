import type { Machine } from "@poshak/api/kernel/context";
import type { Settings } from "../settings";

export function machineOf({ DATA_DIR, DATABASE_URL, S3_BUCKET, TRUST_PROXY }: Settings): Machine {
  return {
    dataDir: DATABASE_URL && S3_BUCKET ? undefined : DATA_DIR,
    trustedProxies: TRUST_PROXY?.toString(),
  };
}
