import { Builder, type WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import remote from "selenium-webdriver/remote/index.js";

/** Nothing listens there, so whatever a browser asks of the outside fails on this machine. */
const NOWHERE = "127.0.0.1:1";
const proxy = {
  proxyType: "manual",
  httpProxy: NOWHERE,
  sslProxy: NOWHERE,
  noProxy: ["127.0.0.1"],
};

const ENGINES = {
  firefox: {
    service: () => new firefox.ServiceBuilder("geckodriver"),
    capabilities: { browserName: "firefox" },
  },
  webkit: {
    service: () => new WebKitService(),
    capabilities: { browserName: "MiniBrowser" },
  },
};

class WebKitService extends remote.DriverService.Builder {
  constructor() {
    super("WebKitWebDriver");
    // From the common C.UTF-8, WebKitGTK makes a `navigator.language` that `Intl` refuses.
    this.setLoopback(true).setEnvironment({ ...process.env, LC_ALL: "C" });
  }
}

/** A new browser with an empty profile. Its driver must be on `PATH`, and it needs a display. */
export async function openBrowser(engine): Promise<{ driver: WebDriver; close(): Promise<void> }> {
  const { service: describeService, capabilities } = ENGINES[engine];
  const service = describeService().build();
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities({ ...capabilities, proxy })
    .build();
  return { driver, close: () => driver.quit().finally(() => service.kill()) };
}
