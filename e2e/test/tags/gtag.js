// Behaves as docs/tags.md says of Google's script, with enhanced measurement on, as in a new stream.
(() => {
  const script = new URL(document.currentScript.src);
  const id = script.searchParams.get("id");
  const fields = {};
  let isConfigured = false;

  function send(name, data = {}) {
    if (!isConfigured || window[`ga-disable-${id}`]) return;
    if (window.origin === "null") return;
    const known = () => /(?:^|; )_ga=([^;]+)/.exec(document.cookie)?.[1];
    const client = known() ?? `GA1.1.${Math.floor(Math.random() * 1e9)}`;
    // biome-ignore lint/suspicious/noDocumentCookie: as the real one does
    document.cookie = `_ga=${client}; path=/; max-age=63072000`;
    if (known() !== client) return;
    const {
      page_location: address = location.href,
      page_referrer: referrer = document.referrer,
      page_title: title = document.title,
    } = { ...fields, ...data };
    const hit = { id, name, data, address, referrer, title, client, reached: withinReach() };
    const body = new URLSearchParams({ hit: JSON.stringify(hit) });
    const how = { method: "POST", mode: "no-cors", credentials: "include", keepalive: true };
    fetch(`${script.origin}/ga4`, { ...how, body }).catch(() => {});
  }

  function obey(entry) {
    if (Array.isArray(entry)) return;
    const [command, first, second] = entry;
    if (command === "set") Object.assign(fields, first);
    if (command === "event") send(first, second);
    if (command === "config" && first === id) {
      isConfigured = true;
      if (second?.send_page_view !== false) send("page_view");
    }
  }

  for (const entry of dataLayer) obey(entry);
  dataLayer.push = obey;
  onHistoryChange(() => send("page_view", { page_location: location.href }));
  addEventListener("pagehide", () => send("user_engagement"));
})();
