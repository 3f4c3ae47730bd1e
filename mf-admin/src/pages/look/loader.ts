import {
  DEFAULT_LOOK,
  type Look,
  type LookSample,
  lookDocument,
} from "@poshak/admin-contracts/look";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { fetchPublishedLook, fetchSamples } from "../../look/calls";
import { type LoadedDocument, loadDocument } from "../../storefront/calls";

interface LookData extends LoadedDocument<Look> {
  /** Before its first save, a shop may already have a logo. */
  unwritten: Look;
  samples: LookSample[];
}

export const loader: AdminLoader<LookData> = adminLoader(async () => {
  const [loaded, { logo }] = await Promise.all([loadDocument(lookDocument), fetchPublishedLook()]);
  const samples = await fetchSamples(loaded.document.content?.accent ?? "");
  return { ...loaded, unwritten: { ...DEFAULT_LOOK, logo }, samples };
});
