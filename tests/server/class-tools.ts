import { spendSignInLink } from "#server/accounts/spend-link.ts";
import { createClass } from "#server/classes/create-class.ts";
import { listMembers } from "#server/classes/list-members.ts";
import { importRoster } from "#server/rosters/import-roster.ts";
import { PASSWORD } from "../site/client.ts";
import type { useOpenSite } from "./use-open-site.ts";

export const tokenOf = ({ path }) => path.split("=")[1];

export function classTools({ newCaller, visitor }: ReturnType<typeof useOpenSite>) {
  async function newClass() {
    const teacher = await newCaller("instructor");
    const { id } = await createClass(teacher, "Algorithms");
    const enrol = async (text, chosen = {}) =>
      (await importRoster(teacher, id, { file: Buffer.from(text), preview: false, ...chosen }))
        .learners;
    const learners = async () =>
      (await listMembers(teacher, id)).filter(({ role }) => role === "learner");
    return { teacher, id, enrol, learners };
  }
  const spend = (link) => spendSignInLink(visitor, { token: tokenOf(link), password: PASSWORD });
  return { newClass, spend };
}
