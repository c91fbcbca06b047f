import { expect, test } from "@playwright/test";
import { freePort } from "../../scripts/local-servers.ts";
import { CLIENT, newPerson, startProvider } from "../sign-on/provider.ts";
import { PASSWORD } from "../site/client.ts";
import { startSite } from "../site/running-site.ts";
import { button, expectAccessible, heading, link, openDialog, shareSession } from "./site.ts";

test("an admin sets up single sign-on, and a learner joins their old account", async ({ page }) => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  await using site = await startSite({ port, env: { MIZAN_PUBLIC_URL: url } });
  using provider = await startProvider(url);
  const learner = await site.learner("Old account");

  await shareSession(page, await site.staff("admin"));
  await page.goto(`${url}/en/admin/connections`);
  await openDialog(page, "Set up single sign-on");
  await page.getByLabel("Name on the button").fill("University");
  await page.getByLabel("Issuer").fill(provider.issuer);
  await page.getByLabel("Client ID").fill(CLIENT.clientId);
  await page.getByLabel("Client secret").fill(CLIENT.clientSecret);
  await page.getByLabel("Passwords are off").check();
  await button(page, "Save").click();
  await button(page, "Test single sign-on").click();
  await expect(page.getByText("The provider answers")).toBeVisible();

  await page.context().clearCookies();
  await page.goto(`${url}/en/account`);
  await button(page, "Continue with University").click();
  await expect(page.getByText("The sign-in was cancelled")).toBeVisible();
  await link(page, "Go back").click();
  provider.person = newPerson({ email: learner.user.email });
  await button(page, "Continue with University").click();
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Join and sign in").click();
  await expect(page.getByText("You can sign in to this account through University")).toBeVisible();
  await expect(heading(page, "Change password")).toBeHidden();
  await expectAccessible(page);
  expect(site.output()).not.toContain("canary");
});
