/** Announced when the draft is published, and when an earlier version is restored. */
export interface VersionPublished {
  /** The number of the version that shoppers saw until now. */
  previous: number;
  at: number;
}

declare module "../kernel/facts" {
  interface Facts {
    "version-published": VersionPublished;
  }
}
