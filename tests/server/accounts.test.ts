import { describe, expect, it } from "vitest";
import { editUser } from "#server/accounts/edit-user.ts";
import { getUser } from "#server/accounts/get-user.ts";
import { inspectLink } from "#server/accounts/spend-link.ts";
import { changeRole } from "#server/admin/change-role.ts";
import { inviteUser } from "#server/admin/invite-user.ts";
import { listMembers } from "#server/classes/list-members.ts";
import { setMember } from "#server/classes/set-member.ts";
import { exportGrades } from "#server/gradebook/export-grades.ts";
import { setAlias } from "#server/leaderboard/set-alias.ts";
import { importRoster } from "#server/rosters/import-roster.ts";
import { refusal } from "../rounds/fixtures.ts";
import { classTools, tokenOf } from "./class-tools.ts";
import { useOpenSite } from "./use-open-site.ts";

const open = useOpenSite();
const { site, newCaller, visitor } = open;
const { newClass, spend } = classTools(open);
const emailOf = ({ actor }) => `${actor.id}@example.org`;

describe("an instructor who is made a learner", () => {
  it("loses the class and its powers to the successor whom the admin names", async () => {
    const [admin, heir] = [await newCaller("admin"), await newCaller("instructor", "Heir")];
    const { teacher, id } = await newClass();
    expect((await getUser(admin, teacher.actor.id)).duties.classes).toEqual(["Algorithms"]);
    await changeRole(admin, teacher.actor.id, "learner", { successor: emailOf(heir) });

    const former = { ...teacher, actor: { ...teacher.actor, role: "learner" } };
    const roster = { file: Buffer.from("email\nnew@example.edu"), preview: false };
    await expect(exportGrades(former, id, "csv")).rejects.toMatchObject(refusal("noSuchClass"));
    await expect(importRoster(former, id, roster)).rejects.toMatchObject(refusal("noSuchClass"));
    expect(await listMembers(heir, id)).toMatchObject([{ name: "Heir", role: "instructor" }]);
  });

  it("stays one if the successor is wrong, and with none leaves the class to the admin", async () => {
    const admin = await newCaller("admin");
    const { teacher, id } = await newClass();
    const demote = (options) => changeRole(admin, teacher.actor.id, "learner", options);
    await expect(demote({ successor: emailOf(teacher) })).rejects.toThrow("No instructor here");
    expect((await getUser(admin, teacher.actor.id)).role).toBe("instructor");
    await demote({});
    expect(await listMembers(admin, id)).toMatchObject([{ id: admin.actor.id }]);
  });
});

describe("a sign-in link", () => {
  it("still works after its admin corrects the role", async () => {
    const admin = await newCaller("admin");
    const email = "invited@example.edu";
    const link = await inviteUser(admin, { name: "Invited", email, role: "learner" });
    const { id } = await site.db.user.findUnique({ where: { email } });
    await changeRole(admin, id, "instructor");
    expect((await spend(link)).response.user.name).toBe("Invited");
  });

  it("that an instructor holds doesn't open an account that has gained power", async () => {
    const { enrol, learners } = await newClass();
    const [{ link }] = await enrol("name,username\nRisen,risen");
    await changeRole(await newCaller("admin"), (await learners())[0].id, "admin");
    await expect(spend(link)).rejects.toThrow("withdrawn when your role");
  });

  it("says that it has expired, and whom to ask", async () => {
    const { teacher, enrol, learners } = await newClass();
    await editUser(teacher, teacher.actor.id, { name: "Dr Haddad" });
    const [{ link }] = await enrol("name,username\nSlow,slow");
    const where = { userId: (await learners())[0].id };
    await site.db.signInLink.update({ where, data: { expiresAt: new Date(Date.now() - 1) } });
    expect((await inspectLink(visitor, tokenOf(link))).fault).toMatch(/expired.*Ask Dr Haddad/);
  });
});

describe("correcting an account", () => {
  it("is for its instructor, who can't change how it signs in once it is in use", async () => {
    const { teacher, enrol, learners } = await newClass();
    const [{ link }] = await enrol("name,email\nAmy Marhc,amy@exmaple.edu");
    const [{ id }] = await learners();
    await editUser(teacher, id, { name: "Amy March", email: "amy@example.edu" });
    expect((await spend(link)).response.user).toMatchObject({ email: "amy@example.edu" });
    await expect(editUser(teacher, id, { email: "mine@example.edu" })).rejects.toMatchObject(
      refusal("addressNotYours"),
    );
    const stranger = await newCaller("instructor");
    await expect(editUser(stranger, id, { name: "X" })).rejects.toMatchObject(
      refusal("noSuchUser"),
    );
  });

  it("refuses another's address, and an edit of what has changed since it was read", async () => {
    const [admin, learner] = [await newCaller("admin"), await newCaller()];
    const { id, revision } = await getUser(admin, learner.actor.id);
    await expect(editUser(admin, id, { email: emailOf(admin) })).rejects.toMatchObject(
      refusal("emailTaken"),
    );
    await editUser(learner, id, { name: "Beth" });
    const stale = refusal("editedMeanwhile");
    await expect(editUser(admin, id, { name: "Liz", revision })).rejects.toMatchObject(stale);
    await expect(changeRole(admin, id, "admin", { revision })).rejects.toMatchObject(stale);
  });
});

it("doesn't change the role of a member who is added again as a newcomer", async () => {
  const { teacher, id } = await newClass();
  const email = emailOf(await newCaller());
  await setMember(teacher, id, { email, role: "assistant" });
  await expect(
    setMember(teacher, id, { email, role: "learner", previousRole: null }),
  ).rejects.toThrow("already, with the role of assistant");
});

it("gives nobody another's name or alias as an alias", async () => {
  const [owner, other] = [await newCaller("learner", "Zoé Karimi"), await newCaller()];
  await setAlias(owner, "Night owl", "");
  await expect(setAlias(owner, "Lark", "")).rejects.toMatchObject(refusal("aliasChanged"));
  for (const alias of ["zoe  KARIMI", "night owl"]) {
    await expect(setAlias(other, alias)).rejects.toMatchObject(refusal("aliasTaken"));
  }
});
