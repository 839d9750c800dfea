// Just enough WebDriver to play in the browsers that Playwright cannot drive as they are packaged.
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Calls `attempt` until it gives something. */
async function until(what, attempt) {
  for (let tries = 0; tries < 600; tries++) {
    const value = await attempt();
    if (value) return value;
    await sleep(100);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export async function launch(command, capabilities) {
  const port = await freePort();
  const driver = spawn(command, [`--port=${port}`], { stdio: "ignore" });
  // A browser that fails to start must not leave the run waiting on its driver.
  driver.unref();
  process.on("exit", () => driver.kill());
  const call = async (path, body, method = "POST") => {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message || value.error}`);
    return value;
  };
  await until(command, () => call("/status", undefined, "GET").catch(() => false));
  const session = `/session/${(await call("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  const run = (work, ...args) => call(`${session}/execute/sync`, { script: `return (${work})(...arguments)`, args });
  const mouse = (...actions) => call(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
  await call(`${session}/window/rect`, { width: 600, height: 1000 });

  const find = (selector) =>
    until(selector, () =>
      run((selector) => {
        const element = document.querySelector(selector);
        element?.closest(".dial")?.getAnimations().forEach((animation) => animation.finish());
        const box = element?.getBoundingClientRect();
        return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
      }, selector),
    );

  return {
    run,
    find,
    open: (url) => call(`${session}/url`, { url }),
    screenshot: () => call(`${session}/screenshot`, undefined, "GET"),
    /** Presses on the first element, moves through the others, and lets go. */
    async drag(first, ...others) {
      await mouse({ type: "pointerMove", duration: 0, ...(await find(first)) }, { type: "pointerDown", button: 0 });
      for (const selector of others) await mouse({ type: "pointerMove", duration: 0, ...(await find(selector)) });
      await mouse({ type: "pointerUp", button: 0 });
    },
    /** Clicks a button that has one of the names, and gives that name. */
    async click(...names) {
      // The app drops a press that could be the second half of a double tap.
      await sleep(450);
      const { name, x, y } = await until(names.join(" or "), () =>
        run((names) => {
          const button = [...document.querySelectorAll("button")].find((button) => names.includes(button.textContent));
          const box = button?.getBoundingClientRect();
          return box && { name: button.textContent, x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
        }, names),
      );
      await mouse({ type: "pointerMove", duration: 0, x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 });
      return name;
    },
    press(...keys) {
      const actions = keys.flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
      return call(`${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    close: () => call(session, undefined, "DELETE").finally(() => driver.kill()),
  };
}
