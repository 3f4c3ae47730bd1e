import type { Crop } from "@poshak/admin-contracts/photo-crop";
import type { Generated } from "kysely";

export interface PhotosTables {
  /** Encoding that is still to do. A row goes when its files are stored. */
  photoQueue: {
    photoId: string;
    /** An index into `ENCODING_STAGES`. */
    stage: number;
    /** Moved into the future by the instance that takes the row. */
    dueAt: number;
  };
  /** Stored photos that nothing has used since a sweep first found them so. */
  unusedPhotos: {
    photoId: string;
    since: number;
    /** In the future while an instance is deleting its files. */
    removingUntil: Generated<number>;
  };
  /** A photo with no row here is whole. */
  photoCrops: Crop & { url: string; wholeUrl: string };
}
