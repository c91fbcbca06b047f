import { expect, test, type Page } from "@playwright/test";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { startPlatform } from "../lti/platform.ts";
import { startSite } from "../site/running-site.ts";
import { button, editor, expectAccessible, heading, openDialog } from "./site.ts";

async function freePort() {
  await using server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

async function popupOf(page: Page, press: () => Promise<void>) {
  const [popup] = await Promise.all([page.context().waitForEvent("page"), press()]);
  return popup;
}

// To a browser, localhost and 127.0.0.1 are different sites, so the frame's cookies are a third party's.
test("an LMS registers, an instructor links, and learners get out of its frame", async ({
  page,
  context,
}) => {
  const port = await freePort();
  const url = `http://localhost:${port}`;
  await using site = await startSite({ port, env: { MIZAN_PUBLIC_URL: url } });
  await using moodle = await startPlatform("moodle");
  await using canvas = await startPlatform("canvas");
  const admin = await site.staff("admin");
  const [name, value] = admin.cookie.split("=");
  await context.addCookies([{ name, value, url }]);
  const frame = page.frameLocator("iframe");
  const inFrame = (text: string) => frame.getByRole("button", { name: text, exact: true });

  await page.goto(`${url}/en/admin/connections`);
  const dialog = await openDialog(page, "Register by a link");
  await button(page, "Make a link").click();
  const address = await dialog.getByLabel("Registration link").inputValue();
  page.on("dialog", (question) => void question.accept());
  await page.goto(moodle.framing(moodle.registering(address)));
  await expect(inFrame("Finish")).toBeVisible();
  await page.goto(`${url}/en/admin/connections`);
  await openDialog(page, `Edit ${new URL(moodle.origin).host}`);
  await dialog.getByLabel("Name").fill("Our Moodle");
  await button(page, "Save").click();
  await page
    .getByRole("listitem")
    .filter({ hasText: "Our Moodle" })
    .getByRole("button", { name: "Test" })
    .click();
  await expect(page.getByText(/^Permission to send grades: .*404/)).toBeVisible();
  const { path } = await admin.ok("POST /api/v1/lti/registration-links");
  await fetch(canvas.registering(site.url + path));
  await context.clearCookies();

  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.setCookieControls", {
    enableThirdPartyCookieRestriction: true,
  } as never);

  async function addAssignment(lms: typeof moodle) {
    await page.goto(lms.framing(lms.start({ sub: "2", name: "Teacher", roles: ["Instructor"] })));
    await frame.getByLabel("Title").fill("Week 1");
    await frame.getByRole("searchbox").fill("valid sud");
    await frame.getByRole("checkbox").first().check();
    await inFrame("Make the assignment").dblclick();
    await expect(frame.getByText("The activity was added")).toBeVisible();
    return lms.activities[0];
  }
  async function expectWorkspace(tab: Page, learner: string) {
    await expect(tab).toHaveURL(`${url}/en/problems/valid-sudoku`);
    await expect(editor(tab)).toBeVisible();
    await expect(tab.getByRole("banner")).toContainText(learner);
    await tab.close();
  }
  const activity = await addAssignment(moodle);
  await page.goto(moodle.framing(moodle.start({ sub: "3", name: "Ada", activity })));
  await expectWorkspace(await popupOf(page, () => inFrame("Open in a new window").click()), "Ada");

  // A browser that keeps no cookie at all in a frame.
  await context.clearCookies();
  await page.route(`${url}/lti/login`, async (route) => {
    const again = `${url}/lti/login?${route.request().postData()}&probed`;
    await route.fulfill({ status: 303, headers: { location: again } });
  });
  await page.goto(moodle.framing(moodle.start({ sub: "4", name: "Bob", activity })));
  const restart = frame.getByRole("link", { name: "Open in a new window" });
  await expectWorkspace(await popupOf(page, () => restart.click()), "Bob");
  await context.clearCookies();
  const stored = await addAssignment(canvas);
  expect(await context.cookies()).toEqual([]);

  await page.goto(canvas.start({ sub: "2", roles: ["Instructor"] }));
  await expect(heading(page, "An assignment for Course 2")).toBeVisible();
  await expect(page.getByRole("radio", { name: stored.title })).toBeVisible();
  await expectAccessible(page);
});
