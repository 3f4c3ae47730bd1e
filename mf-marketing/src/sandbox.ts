// The tags run here and not in the page, so they can read neither its address nor its fields.
import { portToPage } from "poshak/shared/page/sandbox";
import { ga4 } from "./sandboxed/ga4";
import { pixel } from "./sandboxed/pixel";
import { showAddress, standInForPage, takeCookies } from "./sandboxed/surroundings";
import { loadScript, type Vendor } from "./sandboxed/vendor";
import { type FromSandbox, TAGS, type Tag, type ToSandbox } from "./tags/protocol";

const vendors: Partial<Record<Tag, Vendor>> = {};

function obey(message: ToSandbox, reply: (answer: FromSandbox) => void): void {
  switch (message.kind) {
    case "load":
      standInForPage((cookie) => reply({ kind: "cookie", ...cookie }));
      showAddress(message.landing);
      for (const tag of TAGS.filter((one) => message.accounts[one].id)) {
        const vendor = { pixel, ga4 }[tag](message.accounts[tag], message);
        vendors[tag] = vendor;
        loadScript(vendor.script, () => reply({ kind: "loaded", tag }));
      }
      break;
    case "cookies":
      takeCookies(message.cookies);
      break;
    case "tell":
      showAddress(message.address);
      vendors[message.tag]?.tell(message.call, message.address);
      break;
    case "stop":
      for (const vendor of Object.values(vendors)) vendor.silence();
      reply({ kind: "stopped" });
  }
}

void portToPage().then((port) => {
  port.onmessage = ({ data }) => obey(data, (answer) => port.postMessage(answer));
});
