import type { ShopData } from "../kernel/context";
import type { Block, Letter } from "./letter";
import { FOR_DIGEST, OWNERS, queueMail, settleHeldMail } from "./queue-mail";

const GATHER_MS = 15 * 60_000;
const MOST_LISTED = 200;

/** Tells the owners, in one mail, of the notices that were held back from them. */
export async function queueDigest({ db, now }: ShopData): Promise<void> {
  const ripe = await db
    .selectFrom("mails")
    .select("id")
    .where("heldFor", "=", FOR_DIGEST)
    .where("createdAt", "<=", now() - GATHER_MS)
    .limit(1)
    .executeTakeFirst();
  if (!ripe) return;
  await db.transaction().execute(async (trx) => {
    const subjects = await settleHeldMail(trx, FOR_DIGEST);
    if (subjects.length > 0) await queueMail(trx, OWNERS, digest(subjects), now());
  });
}

function digest(subjects: string[]): Letter {
  const heading = `${subjects.length} more ${subjects.length === 1 ? "notice" : "notices"}`;
  const lines = [
    "So many orders or messages came that these were not mailed one by one.",
    ...subjects.slice(0, MOST_LISTED),
    ...(subjects.length > MOST_LISTED ? ["The rest are in the back office."] : []),
  ];
  return {
    locale: "en",
    subject: `${heading} from your shop`,
    heading,
    blocks: [
      ...lines.map((text): Block => ({ kind: "paragraph", text })),
      { kind: "button", label: "Open the back office", path: "/admin" },
    ],
  };
}
