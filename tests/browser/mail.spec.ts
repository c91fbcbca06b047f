import { expect, test } from "@playwright/test";
import { PASSWORD } from "../site/client.ts";
import { smtpError, startMailServer } from "../site/mail-server.ts";
import { startSite } from "../site/running-site.ts";
import { button, expectAccessible, link } from "./site.ts";

test("an admin resets a password by mail, confirms the address, and tests the server", async ({
  page,
}) => {
  await using smtp = await startMailServer();
  await using site = await startSite({ env: smtp.env });
  const admin = await site.staff("admin");
  const { email } = admin.user;
  async function mail(count: number) {
    await expect.poll(() => smtp.inboxOf(email).length).toBeGreaterThanOrEqual(count);
    return smtp.inboxOf(email)[count - 1].link.href;
  }

  await page.goto(await mail(1));
  await link(page, "Forgot your password?").click();
  await expect(button(page, "Send the link")).toBeEnabled();
  await page.getByLabel("Email or login").fill(email);
  await button(page, "Send the link").click();
  await expect(page.getByText("a link is on its way")).toBeVisible();
  await expectAccessible(page);

  expect(await mail(2)).toContain(`${site.url}/en/welcome?token=`);
  await page.goto(await mail(2));
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page, "Save and sign in").click();
  await page.waitForURL(/problems/);
  await page.goto(await mail(1));
  await button(page, "Confirm").click();
  await expect(page.getByText("Your address is confirmed.")).toBeVisible();

  await link(page, "Your account").click();
  await page.getByLabel("Tell me when staff change a grade").uncheck();
  await admin.signIn(email);
  await expect
    .poll(() => admin.ok("GET /api/v1/mail/preferences"))
    .toMatchObject({ emailVerified: true, notifyAnswers: true, notifyGrades: false });

  smtp.refusals.set("gone@example.org", smtpError(550, "No such mailbox"));
  await admin.ok("POST /api/v1/users", {
    name: "Gone",
    email: "gone@example.org",
    role: "learner",
  });
  await page.goto(`${site.url}/en/admin/connections`);
  await expect(async () => {
    await button(page, "Send me a test mail").click();
    await expect(page.getByText("The server took a mail")).toBeVisible({ timeout: 2000 });
  }).toPass();
  await expect(page.getByRole("listitem").filter({ hasText: "gone@" })).toContainText(
    "550 No such",
  );
  await expectAccessible(page);
});
