const BUILD_TOOLS = "@rsbuild/core @rsbuild/plugin-react @module-federation/enhanced";

/** Running a shop needs no bundler, so the kit is loaded only by the commands that build. */
export async function loadKit<Module>(importing: Promise<Module>): Promise<Module> {
  try {
    return await importing;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw cause;
    throw new Error(`This command needs the build tools: npm install -D ${BUILD_TOOLS}`, { cause });
  }
}
