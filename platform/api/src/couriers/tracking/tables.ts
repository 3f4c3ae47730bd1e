import type { Generated, Selectable } from "kysely";
import type { Poisha } from "poshak/shared/contracts/money";
import type { ParcelNews } from "../service";
import type { Outcome } from "./story";

export interface TrackingTables {
  /** One parcel's way under one consignment number, and what the shop has done about its news. */
  trails: {
    id: Generated<number>;
    parcelId: number;
    /** A descriptor's id. */
    courier: string;
    /** In lower case. Empty while the courier has spoken of it only by its reference. */
    consignment: string;
    outcome: Outcome | null;
    outcomeAt: number | null;
    /** The courier says that it has handed the goods back. */
    isBack: Generated<number>;
    /** The courier's figure that the ledger was last brought to. */
    collected: Poisha | null;
    /** The concerns that have gone before staff, with spaces between, so that none goes twice. */
    raised: Generated<string>;
    /** Staff have said that nothing is coming back, whatever the courier says. */
    isDismissed: Generated<number>;
    startedAt: number;
    /** When to ask the courier next. Null once there is nothing more to learn. */
    askAt: number | null;
  };
  parcelNews: ParcelNews & {
    id: Generated<number>;
    /** The same for a repeat. */
    fingerprint: string;
    /** Null until some parcel has its consignment number. */
    trailId: number | null;
    courier: string;
    heardAt: number;
  };
}

export type Trail = Selectable<TrackingTables["trails"]>;
export type StoredNews = Selectable<TrackingTables["parcelNews"]>;
