import { describe, expect, it } from "vitest";
import { emailOrLoginSchema } from "#core/accounts/account.ts";
import { signIn } from "#server/accounts/sessions.ts";
import { listMembers } from "#server/classes/list-members.ts";
import { reissueLink, reissueLinks } from "#server/classes/reissue-links.ts";
import { setMember } from "#server/classes/set-member.ts";
import { PASSWORD } from "../site/client.ts";
import { classTools } from "./class-tools.ts";
import { useOpenSite } from "./use-open-site.ts";

const open = useOpenSite();
const { site, visitor } = open;
const { newClass, spend } = classTools(open);
const signInAs = async (typed) =>
  (await signIn(visitor, { email: emailOrLoginSchema.parse(typed), password: PASSWORD })).response
    .user.name;

describe("importing a roster", () => {
  it("previews without a change, and duplicates nobody, by email or by login", async () => {
    const { teacher, id, enrol } = await newClass();
    const roster = "name,email\nOne,r1@example.edu\nTwo,r2@example.edu";
    expect(await enrol(roster, { preview: true })).toMatchObject(
      Array(2).fill({ outcome: "new_account" }),
    );
    expect(await listMembers(teacher, id)).toHaveLength(1);
    await enrol(roster);
    const again = [...(await enrol(roster)), ...(await enrol("name,username\nOne,R1"))];
    expect(again).toMatchObject(Array(3).fill({ outcome: "already_member", link: undefined }));
    expect(await listMembers(teacher, id)).toHaveLength(3);
  });

  it("gives a learner with only a login a link that works once", async () => {
    const [{ link }] = await (await newClass()).enrol("name,username\nThree,r3");
    await spend(link);
    await expect(spend(link)).rejects.toThrow("has been used");
    const { response } = await signIn(visitor, { email: "r3@login.invalid", password: PASSWORD });
    expect(response.user.name).toBe("Three");
  });

  it("gives no instructor a way into an account that another made", async () => {
    const [first, second] = [await newClass(), await newClass()];
    const roster = "name,email\nFour,r4@example.edu";
    await first.enrol(roster);
    const { id } = (await listMembers(first.teacher, first.id)).at(-1);
    expect(await reissueLink(first.teacher, first.id, id)).toHaveProperty("path");
    expect(await second.enrol(roster)).toMatchObject([{ outcome: "joins", link: undefined }]);
    await expect(reissueLink(second.teacher, second.id, id)).rejects.toThrow(/only an admin/i);
  });
});

describe("a row that only resembles someone", () => {
  it("is not the instructor whose address begins with its login", async () => {
    const { teacher, enrol, learners } = await newClass();
    const where = { id: teacher.actor.id };
    await site.db.user.update({ where, data: { email: "sam@staff.example.edu" } });
    expect(await enrol("name,username\nSam Lee,sam")).toMatchObject([
      { outcome: "new_account", maybe: { signInName: "sam@staff.example.edu" } },
    ]);
    expect(await learners()).toMatchObject([{ name: "Sam Lee", signInName: "sam" }]);
  });

  it("is not another class's learner with that login, until the instructor says so", async () => {
    await (await newClass()).enrol("name,username\nAmal Nasser,s900");
    const roster = "name,username\nBilal Saleh,s900";
    const [line] = await (await newClass()).enrol(roster);
    expect(line).toMatchObject({
      outcome: "new_account",
      maybe: { name: "Amal Nasser" },
      notes: ["Can't sign in as s900."],
    });
    await spend(line.link);
    expect(await signInAs(line.signInName)).toBe("Bilal Saleh");

    const confirmed = await (await newClass()).enrol(roster, { samePerson: [2] });
    expect(confirmed).toMatchObject([{ outcome: "joins", name: "Amal Nasser", link: undefined }]);
  });

  it("gets one account however often it is imported", async () => {
    await (await newClass()).enrol("name,username\nAmal Nasser,s901");
    const { enrol, learners } = await newClass();
    await enrol("name,username\nBilal Saleh,s901");
    expect(await enrol("name,username\nBilal Saleh,s901")).toMatchObject([
      { outcome: "already_member", name: "Bilal Saleh" },
    ]);
    expect(await learners()).toHaveLength(1);
  });
});

it.each([
  ["name,username,email\nJo,jo7,jo.march@example.edu", ["jo7", "Jo.March@example.edu"]],
  ["name,username\nJo,UNI\\jo8", ["uni\\jo8", "UNI\\JO8"]],
])("signs in and is added by each name that the roster gives: %#", async (roster, names) => {
  const [{ link }] = await (await newClass()).enrol(roster);
  await spend(link);
  for (const typed of names) {
    expect(await signInAs(typed)).toBe("Jo");
    const { teacher, id, learners } = await newClass();
    await setMember(teacher, id, { email: emailOrLoginSchema.parse(typed), role: "learner" });
    expect(await learners()).toMatchObject([{ name: "Jo" }]);
  }
});

it("takes a corrected name, unless another instructor has the learner too", async () => {
  const [first, second] = [await newClass(), await newClass()];
  const named = (name) => `name,email\n${name},meg@example.edu`;
  await first.enrol(named("Meg Marhc"));
  expect(await first.enrol(named("Meg March"))).toMatchObject([
    { outcome: "already_member", notes: ["Renamed from Meg Marhc."] },
  ]);
  await second.enrol(named("Someone Else"));
  await second.enrol(named("Someone Else"));
  expect(await first.learners()).toMatchObject([{ name: "Meg March" }]);
});

it("makes new links for all who haven't signed in, which voids the old ones", async () => {
  const { teacher, id, enrol } = await newClass();
  const [early, late] = await enrol("name,username\nEarly,e1\nLate,l1\nShared,sh1");
  await spend(early.link);
  await (await newClass()).enrol("name,username\nShared,sh1");
  const rows = await reissueLinks(teacher, id);
  expect(rows).toMatchObject([{ name: "Late" }, { name: "Shared", link: undefined }]);
  await expect(spend(late.link)).rejects.toThrow("a newer one has replaced it");
  await spend(rows[0].link);
  expect(await signInAs("l1")).toBe("Late");
});

it("keeps the zeros that Excel dropped, and tells of an ID that changes or is shared", async () => {
  const { enrol, learners } = await newClass();
  await enrol(
    "name,email,student id\nA,i1@example.edu,007\nB,i2@example.edu,008\nC,i3@example.edu,009",
  );
  expect(await enrol("email,student id\ni1@example.edu,7\ni2@example.edu,009")).toMatchObject([
    { studentId: "007", notes: [] },
    { notes: ["The ID or login 008 is replaced.", expect.stringContaining("C has 009 too")] },
  ]);
  expect((await learners()).map(({ studentId }) => studentId)).toEqual(["007", "009", "009"]);
});
