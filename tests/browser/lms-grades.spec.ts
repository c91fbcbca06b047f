import { expect, test } from "@playwright/test";
import { freePort } from "../../scripts/local-servers.ts";
import { startPlatform } from "../lti/platform.ts";
import { GRADE_SCOPES, startServices } from "../lti/services.ts";
import { startSite } from "../site/running-site.ts";
import { button, expectAccessible, heading } from "./site.ts";

const SPEC = "https://purl.imsglobal.org/spec";

test("a launch brings the roster, and a grade outlasts an outage and a crash", async ({ page }) => {
  const port = await freePort();
  const url = `http://localhost:${port}`;
  const env = { MIZAN_PUBLIC_URL: url };
  await using site = await startSite({ port, env });
  await using platform = await startPlatform("moodle");
  const toolKeys = async () => (await fetch(`${url}/lti/jwks`)).json();
  await using lms = await startServices({ style: "moodle", clientId: platform.clientId, toolKeys });
  platform.tokenUrl = lms.tokenUrl;
  const { path } = await (await site.staff("admin")).ok("POST /api/v1/lti/registration-links");
  await fetch(platform.registering(site.url + path));

  lms.members = [
    { id: "2", role: "Instructor" },
    { id: "3", name: "Ada" },
    { id: "4", name: "Bob" },
  ];
  const column = lms.addColumn("");
  const claims = {
    [`${SPEC}/lti-ags/claim/endpoint`]: { scope: GRADE_SCOPES, lineitem: column.url },
    [`${SPEC}/lti-nrps/claim/namesroleservice`]: { context_memberships_url: lms.rosterUrl("2") },
  };
  const activity = { id: "1", title: "Week 1", custom: {} };
  await page.goto(platform.start({ sub: "2", roles: ["Instructor"], activity, claims }));
  await page.getByRole("checkbox", { name: "Valid Sudoku", exact: true }).check();
  await button(page, "Make the assignment").click();
  await page.waitForURL(/rounds/);
  const round = `/rounds/${page.url().split("/").at(-1)}`;
  const teacher = site.visitor();
  const cookies = await page.context().cookies();
  teacher.cookie = cookies.map(({ name, value }) => `${name}=${value}`).join("; ");
  const { classId } = await teacher.ok(`GET /api/v1${round}`);

  await page.goto(`${url}/en/classes/${classId}/members`);
  await expect(heading(page, "2 learners")).toBeVisible();
  lms.members[2].suspended = true;
  await expect(async () => {
    await button(page, "Sync now").click({ timeout: 5000 });
    await expect(heading(page, "1 learner")).toBeVisible({ timeout: 5000 });
  }).toPass();

  lms.interfere = () => ({ status: 503, statusText: "Maintenance" });
  const [ada] = (await teacher.ok(`GET /api/v1/classes/${classId}/gradebook`)).learners;
  const given = { score: 80, comment: "Nearly" };
  await teacher.ok(`PUT /api/v1${round}/overrides/${ada.userId}/valid-sudoku`, given);
  await page.goto(`${url}/en${round}/grades`);
  await expect(page.getByText("The LMS answered with status 503. Maintenance")).toBeVisible();
  await expectAccessible(page);

  await site.stop("SIGKILL");
  lms.interfere = undefined;
  await using _restarted = await startSite({ port, env, data: site.data });
  await teacher.ok(`POST /api/v1${round}/lms-grades`, {});
  await page.reload();
  await expect(page.getByText("1 sent")).toBeVisible();
  expect(column.gradeOf("3")).toBe(80);
});
