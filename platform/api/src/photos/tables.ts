export interface PhotosTables {
  /** Encoding that is still to do. A row goes when its files are stored. */
  photoQueue: {
    photoId: string;
    /** An index into `ENCODING_STAGES`. */
    stage: number;
    /** Moved into the future by the instance that takes the row. */
    dueAt: number;
  };
}
