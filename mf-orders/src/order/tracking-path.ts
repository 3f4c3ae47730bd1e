export function trackingPath(trackingId: string): string {
  return `/order-tracking${trackingId && `?${new URLSearchParams({ trackingId })}`}`;
}
