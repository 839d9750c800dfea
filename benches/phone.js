// What stands in for a slow phone.

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

/** @param {import("@playwright/test").Page} page */
export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return devtools;
}
