import { eraseCourierWords } from "../couriers/erase-courier-words";
import { eraseCorrespondence } from "../inbox/erase-correspondence";
import { eraseFromReplies } from "../kernel/erasure";
import type { Listeners } from "../kernel/facts";
import { eraseBuyers } from "../marketing/erase-buyers";
import { eraseNotices } from "../notices/erase-notices";
import { eraseRequests } from "../order-desk/requests/erase-requests";
import { eraseErrandErrors } from "../outbox/erase-errands";
import { eraseMail } from "../outbox/erase-mail";
import { erasePayers } from "../payments/erase-payers";
import { eraseReviews } from "../reviews/erase-reviews";

/** Every subject that keeps anything about a person. */
export const ERASERS: Listeners["customer-erased"] = [
  eraseRequests,
  erasePayers,
  eraseCourierWords,
  eraseNotices,
  eraseCorrespondence,
  eraseBuyers,
  eraseMail,
  eraseErrandErrors,
  eraseFromReplies,
  // Last, since it takes the catalogue's lock.
  eraseReviews,
];
